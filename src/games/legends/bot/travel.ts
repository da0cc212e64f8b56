// Where the party's bot goes, and what it chooses there.
import { samePoint, type Point } from '../../../core/grid.ts';
import { pick } from '../../../core/random.ts';
import { ENCOUNTERS, type Choice, type EncounterId, type Outcome } from '../content/encounters.ts';
import { maxHp, topLevel } from '../rules/hero.ts';
import { whyNotOutfit } from '../rules/outfit.ts';
import { bossLevel } from '../rules/party/battle.ts';
import { choicesOf, whyNotChoose } from '../rules/party/encounters.ts';
import { cellAt, isLair, isTrodden, reachable, siteAt, stockAt, type Reach } from '../rules/party/map.ts';
import { mayAmbush } from '../rules/party/perform.ts';
import type { PartyCommand, PartyView } from '../rules/party/state.ts';
import type { Temper } from './search.ts';
import { chooseBoon } from './worth.ts';

/** The party's mean share of its health and of its mana. */
function fitness({ heroes }: PartyView): { health: number; mana: number } {
  const mean = (shares: number[]): number => shares.reduce((sum, share) => sum + share) / shares.length;
  return {
    health: mean(heroes.map((hero) => hero.hp / maxHp(hero))),
    mana: mean(heroes.map(({ mana, maxMana }) => (maxMana > 0 ? mana / maxMana : 1))),
  };
}

/** At face value, an outcome is only its gains. */
function worthOf(view: PartyView, outcome: Outcome, isAtFaceValue: boolean): number {
  const { gold = 0, health = 0, mana = 0, experience = 0, stat, find, revealsLand, fight } = outcome;
  const now = fitness(view);
  const parts = [
    gold / 40,
    Math.min(health / 100, 1 - now.health) * (health < 0 ? 2.5 / now.health : 4),
    Math.min(mana / 100, 1 - now.mana),
    experience / 5,
    stat ? stat[1] / (stat[0] === 'agility' ? 12 : 3) : 0,
    find ? (find === 'potion' ? 0.6 : 1.5) : 0,
    revealsLand ? 0.5 : 0,
    fight === 'elite' ? 3 : 0,
    fight ? (now.health - 1) * (fight === 'elite' ? 20 : 4) : 0,
  ];
  return parts.reduce((sum, part) => sum + (isAtFaceValue ? Math.max(0, part) : part), 0);
}

function worthOfChoice(view: PartyView, choice: Choice, isAtFaceValue = false): number {
  return (worthOf(view, choice, isAtFaceValue) + worthOf(view, choice.orElse ?? choice, isAtFaceValue)) / 2;
}

/** The place of a choice, or nothing to walk on. */
export function chooseAtSite(view: PartyView, temper: Temper): number | undefined {
  if (view.offers.length > 0) return chooseBoon(view.offers, temper);
  const open = choicesOf(view)
    .map((choice, place) => ({ place, worth: worthOfChoice(view, choice, temper.rung === 'casual') }))
    .filter(({ place }) => whyNotChoose(view, place) === undefined);
  if (temper.rung === 'mindless' && open.length > 0) return pick(temper.random, open).place;
  return open.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth)[0]?.place;
}

/** Explores until the party is a match for the boss, with a call at each site and market on the way. */
export function travel(view: PartyView): PartyCommand | undefined {
  const { heroes, at: here } = view;
  const isReady = view.lair !== null && topLevel(heroes) >= bossLevel(view);
  const isTired = fitness(view).health < (isReady ? 0.85 : 0.6);
  const isRich = heroes.some(({ gold, level }) => gold >= 120 * level);
  const isWorthACall = (at: Point): boolean => {
    const site = siteAt(view, at);
    if (cellAt(view, at) === 'market') {
      const stock = stockAt(view, at);
      return stock ? whyNotOutfit(heroes, stock) === undefined : isRich;
    }
    if (site === 'camp') return isTired;
    if (!site || isTrodden(view, at)) return false;
    const { choices } = ENCOUNTERS[site as EncounterId];
    return site !== 'elite' || (!isReady && worthOfChoice(view, choices[0]!) > 0);
  };
  const isRough = (at: Point): boolean => cellAt(view, at) === 'rough';
  // A way round rough ground is taken where there is one.
  const round = reachable(view, here, isRough);
  const ways = reachable(view, here)
    .slice(1)
    .map((way) => ({ way, detour: round.find(({ at }) => samePoint(at, way.at)) }))
    .map(({ way, detour }) => detour ?? { ...way, steps: way.steps + 100 })
    .sort((a, b) => a.steps - b.steps);
  const goals: ((way: Reach) => boolean)[] = [
    ({ at, steps }) => steps < 100 && isWorthACall(at),
    ({ at }) => isReady && isLair(view, at),
    ({ at }) => !isReady && (mayAmbush(view, at) || cellAt(view, at) === 'fog'),
    ({ at }) => isLair(view, at),
  ];
  const goal = goals.reduce<Reach | undefined>((found, isGoal) => found ?? ways.find(isGoal), undefined);
  const isTime = isLair(view, here) && (!goal || (isReady && !goals[0]!(goal)));
  return isTime ? { type: 'challenge' } : goal?.first && { type: 'move', direction: goal.first };
}
