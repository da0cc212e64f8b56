import type { Dialog } from '../../../../core/game.ts';
import { samePoint } from '../../../../core/grid.ts';
import { happens } from '../../../../core/random.ts';
import { ENCOUNTERS, type Choice, type Outcome } from '../../content/encounters.ts';
import { reward } from '../actions.ts';
import { describeBoon, grantBoon } from '../boons.ts';
import { maxHp, restoreShare, topLevel, type Hero } from '../hero.ts';
import type { Turn } from '../state.ts';
import { beginBattle } from './battle.ts';
import { grantFind } from './finds.ts';
import { lookAround } from './map.ts';
import type { Journey, PartyCommand, PartyState } from './state.ts';

const FIGHTS = { pack: 'a battle', elite: 'a hard battle that wins a weapon and armor' };
const FINDS = { weapon: 'a weapon', armor: 'armor', potion: 'a potion', spell: 'a spell' };

export function choicesOf({ encounter }: Journey): readonly Choice[] {
  return encounter ? ENCOUNTERS[encounter.id].choices : [];
}

function goldOf({ encounter, heroes }: Journey, { gold = 0 }: Outcome): number {
  return Math.round((gold * topLevel(heroes) * encounter!.wage) / 100);
}

function describeOutcome(journey: Journey, outcome: Outcome): string {
  const { health, mana, experience, stat, find, revealsLand, fight } = outcome;
  const signed = (amount: number | undefined, unit: string): string | undefined =>
    amount ? `${amount > 0 ? '+' : ''}${amount}${unit}` : undefined;
  const parts = [
    signed(goldOf(journey, outcome), ' gold'),
    signed(health, '% health'),
    signed(mana, '% mana'),
    signed(experience && experience * topLevel(journey.heroes), ' experience'),
    stat && signed(stat[1], `% ${stat[0]} for good`),
    find && `find ${FINDS[find]}`,
    revealsLand && 'the fog lifts',
    fight && FIGHTS[fight],
  ];
  return parts.filter(Boolean).join(', ');
}

/** A price in gold or mana must be there to be paid. */
export function whyNotChoose(journey: Journey, place: number | undefined): string | undefined {
  const choices = choicesOf(journey);
  if (place !== undefined && place >= choices.length + journey.offers.length) return 'There is no such choice.';
  const choice = place === undefined ? undefined : choices[place];
  if (!choice) return undefined;
  const price = -Math.min(goldOf(journey, choice), goldOf(journey, choice.orElse ?? {}));
  if (journey.heroes.some(({ gold }) => gold < price)) return `Each hero needs ${price} gold.`;
  const isSpent = journey.heroes.some(({ mana, maxMana }) => 100 * mana < -(choice.mana ?? 0) * maxMana);
  return isSpent ? 'A hero has too little mana.' : undefined;
}

/** What a hero has to pay a price with. */
function describeMeans(hero: Hero): string {
  const share = (part: number, most: number): string => `${Math.floor((100 * part) / Math.max(1, most))}%`;
  return `${hero.name}: ${share(hero.hp, maxHp(hero))} health, ${share(hero.mana, hero.maxMana)} mana, ${hero.gold} gold.`;
}

export function encounterDialog(journey: Journey): Dialog<PartyCommand> {
  const { name, text } = ENCOUNTERS[journey.encounter!.id];
  const deeds = choicesOf(journey).map((choice) => {
    const gamble = choice.orElse ? `, or as likely ${describeOutcome(journey, choice.orElse)}` : '';
    return `${choice.label}: ${describeOutcome(journey, choice)}${gamble}.`;
  });
  const options = [...deeds, ...journey.offers.map(describeBoon)].map((label, choice) => ({
    label,
    command: { type: 'continue' as const, choice },
    disabled: whyNotChoose(journey, choice),
  }));
  return {
    title: name,
    lines: [text, ...journey.heroes.map(describeMeans)],
    options: [...options, { label: 'Walk on', command: { type: 'continue' } }],
  };
}

function befall(turn: Turn<PartyState>, choice: Choice): void {
  const { state, tell } = turn;
  const outcome = choice.orElse && happens(state.dice.land, 0.5) ? choice.orElse : choice;
  const { health = 0, mana = 0, experience = 0, stat, find, fight } = outcome;
  const [gold, level] = [goldOf(state, outcome), topLevel(state.heroes)];
  const news = [`${choice.label}: ${describeOutcome(state, outcome)}.`];
  tell({ type: 'noted', text: news[0] });
  for (const hero of state.heroes) {
    restoreShare(hero, health, mana);
    if (stat) hero[stat[0]] = Math.floor((hero[stat[0]] * (100 + stat[1])) / 100);
    reward(turn, hero, gold, experience * level);
  }
  if (outcome.revealsLand) lookAround(state, Infinity);
  if (find) news.push(grantFind(turn, find));
  if (fight) beginBattle(turn, fight);
  else if (find ?? choice.orElse) Object.assign(state, { phase: 'spoils', spoils: news });
}

/** A site is used up by any choice. Walking on leaves it for later. */
export function choose(turn: Turn<PartyState>, place: number | undefined): void {
  const { state } = turn;
  if (place !== undefined) {
    const choice = choicesOf(state)[place];
    state.sites = state.sites.filter(({ at }) => !samePoint(at, state.at));
    if (choice) befall(turn, choice);
    else grantBoon(turn, state.offers[place]!);
  }
  state.encounter = null;
  state.offers = [];
}
