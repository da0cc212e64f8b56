import { DIFFICULTIES, type SeededOptions } from '../../../core/game.ts';
import { OptionError, oneOf, quote } from '../../../core/options.ts';
import { pick, stream } from '../../../core/random.ts';
import { check } from '../../../core/schema.ts';
import { OUR_ROSTER } from '../content/roster.ts';
import { MOST_HEROES, createHero, type Hero } from './hero.ts';
import { HERO_CLASSES, idOf, rosterSchema, type HeroRow, type Roster } from './roster.ts';
import type { State } from './state.ts';

/** Reads the option `tables`. */
export function readRoster(tables: unknown): Roster {
  if (tables === undefined) return OUR_ROSTER;
  const result = check(rosterSchema, tables);
  if ('fault' in result) throw new OptionError(`The tables cannot be used: ${result.fault}.`);
  for (const part of ['heroes', 'monsters'] as const) {
    if (result.value[part].length === 0) throw new OptionError(`The tables have no ${part}.`);
  }
  return result.value;
}

/** One of each class, where the roster has them. */
function drawParty({ heroes }: Roster, seed: string): HeroRow[] {
  const random = stream(seed, 'party');
  return HERO_CLASSES.map((heroClass) => {
    const peers = heroes.filter((row) => row.class === heroClass);
    return pick(random, peers.length > 0 ? peers : heroes);
  });
}

function findHero({ heroes }: Roster, wanted: unknown): HeroRow {
  const row =
    typeof wanted === 'number'
      ? heroes[wanted]
      : heroes.find(({ name }) => typeof wanted === 'string' && idOf(name) === idOf(wanted));
  if (!row) throw new OptionError(`Unknown hero ${quote(wanted)}. The first in the roster is ${heroes[0]!.name}.`);
  return row;
}

/** Reads the option `heroes`: their names, or their places in the roster. */
export function musterHeroes(roster: Roster, { heroes, seed }: SeededOptions, fewest: number): Hero[] {
  if (heroes === undefined) return drawParty(roster, seed).map(createHero);
  if (!Array.isArray(heroes) || heroes.length < fewest || heroes.length > MOST_HEROES) {
    const count = fewest === MOST_HEROES ? fewest : `${fewest} to ${MOST_HEROES}`;
    throw new OptionError(`The option "heroes" must be a list of ${count} names.`);
  }
  const rows = Array.from(heroes, (wanted) => findHero(roster, wanted));
  if (new Set(rows).size < rows.length) throw new OptionError('No hero can join a party twice.');
  return rows.map(createHero);
}

export function diceFrom(seed: string): State['dice'] {
  return { combat: stream(seed, 'combat'), monsters: stream(seed, 'monsters'), land: stream(seed, 'land') };
}

/** How both games begin. */
export function opening({ seed, difficulty }: SeededOptions): Omit<State, 'heroes' | 'monsters'> {
  return {
    outcome: 'playing',
    round: 1,
    active: 0,
    isShopping: false,
    deaths: 0,
    difficulty: oneOf('difficulty', difficulty, DIFFICULTIES, 'normal'),
    offers: [],
    tried: [],
    log: [],
    dice: diceFrom(seed),
    nextId: MOST_HEROES,
  };
}
