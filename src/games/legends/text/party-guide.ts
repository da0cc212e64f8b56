import type { Point } from '../../../core/grid.ts';
import { capital } from '../../../core/words.ts';
import { ENCOUNTERS, EVENTS, type EncounterId } from '../content/encounters.ts';
import { describeMove, describeToll } from '../content/lairs.ts';
import { STALLS } from '../content/stalls.ts';
import { maxHp, topLevel } from '../rules/hero.ts';
import { chooseImprovement } from '../rules/outfit.ts';
import { bossLevel } from '../rules/party/battle.ts';
import { cellAt, isLair, lairOf, siteAt, stallAt } from '../rules/party/map.ts';
import { BATTLE_CHANCE, mayAmbush } from '../rules/party/perform.ts';
import { EXPEDITION_BATTLES, type PartyView } from '../rules/party/state.ts';
import { calmRoundsOf, rageOf } from '../rules/party/tactics.ts';
import type { Manual } from './manual.ts';

export const PARTY_MANUAL: Manual = {
  Goal:
    'Beat the boss in the lair of each of three lands. Win battles to grow strong enough first. An expedition from a ' +
    'tavern is won after five battles instead. If every hero faints, the game is over.',
  Travel:
    'Move [Arrows] takes the party a step, and lifts the fog. Open ground has a 30% chance of a battle, until it has ' +
    'been trodden. Drinking and changing gear are free on the road. In a lair, Challenge [X] wakes the boss.',
  Places:
    'A camp rests the party once, a shrine grants a boon, and an elite guards gear. You can always walk on. Shop [B] ' +
    'opens a market: a smithy, an apothecary and a scribe are cheaper than a bazaar.',
  Battles:
    'Each hero acts once, in any order, and then the monsters do what their tags show. After a few rounds they rage, ' +
    'and hit harder each round. A win before that pays more. A hero who faints gains nothing, but wakes afterwards.',
  Rows:
    'Plain blows fall on the front row. Weapons deal half from a back row or into one, and spells and skills reach ' +
    'anywhere. One hero a round may change Row [R], and still act.',
};

const LANDMARKS: Readonly<Record<string, string>> = {
  shrine: 'A shrine, which grants a boon.',
  camp: 'A camp, for one rest or one drill.',
  chest: 'A chest.',
  elite: 'An elite, asleep on a weapon and armor. It fights only if you wake it.',
};

/** How much harder the monsters hit, or how soon they will. */
export function describeRage(view: PartyView): string {
  return rageOf(view) > 0 ? `+${rageOf(view)}%` : `in ${calmRoundsOf(view) + 1 - view.round}`;
}

/** What a cell is, in a word or two. */
export function nameSite(view: PartyView, cell: Point): string | undefined {
  const site = siteAt(view, cell);
  if (cellAt(view, cell) === 'market') return STALLS[stallAt(view, cell)].name;
  return site && (site in EVENTS ? 'Signpost' : ENCOUNTERS[site as EncounterId].name);
}

export function describeCell(view: PartyView, cell: Point): string {
  const { boss, move, rough } = lairOf(view);
  if (isLair(view, cell)) return `The lair of ${boss.name}, level ${bossLevel(view)}. ${describeMove(move)}`;
  const kind = cellAt(view, cell);
  if (kind === 'inaccessible') return 'No way through.';
  if (kind === 'fog') return 'Fog. Come closer to see what is there.';
  if (kind === 'rough') {
    return `${capital(rough.name)}: a step here takes ${describeToll(rough)}.`;
  }
  if (kind === 'market') return `${nameSite(view, cell)!}: ${STALLS[stallAt(view, cell)].text}.`;
  const site = siteAt(view, cell);
  if (site) return LANDMARKS[site] ?? 'A signpost. Something waits here.';
  return mayAmbush(view, cell)
    ? `Open ground: a ${100 * BATTLE_CHANCE}% chance of a battle.`
    : 'Trodden ground, which is safe.';
}

/** One thing worth knowing just now. It has marks for keys, so it holds no name that a player wrote. */
export function tipOf(view: PartyView): string {
  const { heroes, at, isExpedition, battlesWon } = view;
  if (isLair(view, at)) return `${describeCell(view, at)} Challenge [X] begins the fight.`;
  const holder = heroes.find((hero) => chooseImprovement(hero)?.type === 'drink');
  if (holder)
    return `The ${['first', 'second', 'third'][holder.id]!} hero has a potion that lasts for good. Choose them [${holder.id + 1}], then Drink [Q]: it is free on the road.`;
  if (cellAt(view, at) === 'market') return `${describeCell(view, at)} Shop [B], and Outfit [O] buys for all.`;
  if (heroes.every(({ worn, pack }) => worn.length + pack.length === 0)) {
    return 'The party has no gear. Walk [Arrows] to a market stall, and Shop [B].';
  }
  if (heroes.some((hero) => hero.hp < maxHp(hero) / 2)) return 'The party is hurt. A camp or a potion will mend it.';
  if (isExpedition) return `Walk on open ground to find battles: ${EXPEDITION_BATTLES - battlesWon} to go.`;
  const { name } = lairOf(view).boss;
  return topLevel(heroes) < bossLevel(view)
    ? `${name}, in the lair, is level ${bossLevel(view)}. Explore, and win battles to grow.`
    : `The party is a match for ${name}. Shop, rest, and go to the lair.`;
}
