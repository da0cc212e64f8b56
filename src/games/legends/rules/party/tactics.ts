// What the monsters of a party's battle will do, and how the rows bear on a blow.
import { pick, type Stream } from '../../../../core/random.ts';
import { MARKED_ATTACKS, hasTrait } from '../../content/families.ts';
import type { Bearings } from '../actions.ts';
import { LEVEL_GROUND, monsterBlow, strayDamage } from '../combat.ts';
import { ROWS, isStanding, type Row } from '../hero.ts';
import { foreseeEach } from '../intents.ts';
import { copy } from '../sketch.ts';
import type { Intent } from '../state.ts';
import { lairOf } from './map.ts';
import type { Foe, Journey, Traveller } from './state.ts';

/** What the monsters' damage gains with each round of their rage, in percent. */
export const RAGE_PERCENT = 15;

/** The rounds of this battle before its monsters rage. A boss's patience lasts twice as long. */
export function calmRoundsOf(journey: Journey): number {
  return lairOf(journey).calmRounds * (journey.monsters.some(({ isBoss }) => isBoss) ? 2 : 1);
}

/** How much harder the monsters hit this round, in percent. */
export function rageOf(journey: Journey): number {
  return RAGE_PERCENT * Math.max(0, journey.round - calmRoundsOf(journey));
}

/** A back row counts only while someone stands in front of it. */
export function isCovered(unit: Traveller | Foe, side: readonly (Traveller | Foe)[]): boolean {
  return unit.row === 'back' && side.some((other) => other.row === 'front' && isStanding(other));
}

export function bearingsOf({ heroes, monsters }: Journey, hero: Traveller, foe: Foe): Bearings {
  const others = monsters.filter((other) => other !== foe && isStanding(other));
  return {
    footing: { ...LEVEL_GROUND, isFar: isCovered(hero, heroes) || isCovered(foe, monsters) },
    neighbour: others.find(({ row }) => row === foe.row) ?? others[0],
  };
}

function rowsMarkedBy(journey: Journey, foe: Foe): readonly Row[] {
  const standing = journey.heroes.filter(isStanding);
  const count = (row: Row): number => standing.filter((hero) => hero.row === row).length;
  const fuller = count('back') > count('front') ? 'back' : 'front';
  if (foe.isBoss) {
    const { move } = lairOf(journey);
    return journey.round % move.every === 0 ? (move.hitsAll ? ROWS : ['front']) : [];
  }
  if (foe.chilled > 0 || (journey.round + foe.id) % 2 === 1) return [];
  const row = { dragon: fuller, exoskeleton: 'front', spirit: 'back' }[foe.family] as Row;
  return count(row) > 0 ? [row] : [];
}

/** As a round begins, each monster picks a hero of the front row, and every other round marks a row instead. */
export function planRound(journey: Journey, random: Stream): void {
  const standing = journey.heroes.filter(isStanding);
  const exposed = standing.filter((hero) => !isCovered(hero, standing));
  const weakest = standing.reduce((least, hero) => (hero.hp < least.hp ? hero : least));
  for (const foe of journey.monsters.filter(isStanding)) {
    foe.prey = (hasTrait(foe, 'wings') ? weakest : pick(random, exposed)).id;
    foe.marks = rowsMarkedBy(journey, foe);
    foe.isBeguiled = false;
  }
}

/** A hero who has stepped behind another is out of reach, and the one in front is struck instead. */
function preyOf({ heroes }: Journey, foe: Foe): Traveller[] {
  const inReach = heroes.filter((hero) => isStanding(hero) && (hasTrait(foe, 'wings') || !isCovered(hero, heroes)));
  return [heroes.find((hero) => hero.id === foe.prey && inReach.includes(hero)) ?? inReach[0] ?? []].flat();
}

function intentOf(journey: Journey, foes: readonly Foe[], foe: Foe): Intent {
  const isMarked = foe.marks.length > 0 && !foe.isStunned;
  const special = foe.isBoss ? lairOf(journey).move : MARKED_ATTACKS[foe.family];
  const percent = ((isMarked ? special.percent : 100) * (100 + rageOf(journey))) / 100;
  const [monster, move] = [foe.id, isMarked ? special.name : undefined];
  if (foe.isBeguiled) {
    const others = foes.filter((other) => other !== foe && isStanding(other)).slice(0, isMarked ? undefined : 1);
    const strays = others.map((other) => ({ monster: other.id, damage: strayDamage(foe, other, percent) }));
    return { monster, action: 'attack', move, blows: [], strays };
  }
  const victims = isMarked
    ? journey.heroes.filter((hero) => isStanding(hero) && foe.marks.includes(hero.row))
    : preyOf(journey, foe);
  const blows = victims.map((hero) => monsterBlow(foe, hero, LEVEL_GROUND, percent, isMarked));
  const drainsMana = isMarked && ('drainsMana' in special ? special.drainsMana : hasTrait(foe, 'drain'));
  return { monster, action: 'attack', move, blows, rows: isMarked ? foe.marks : undefined, drainsMana };
}

export function foresee(journey: Journey): Intent[] {
  const foes = journey.monsters.map(copy);
  return foreseeEach(foes, (foe) => intentOf(journey, foes, foe));
}
