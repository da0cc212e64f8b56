import { hashWords } from '../../../core/hash.ts';
import { UNCHANGED, swap, type Ramp } from '../../../glyphs/palette.ts';
import { figure, type Sprite } from '../../../glyphs/sprite.ts';
import type { Family, HeroClass } from '../rules/roster.ts';
import { BOSSES } from './bosses.ts';

/** A sprite in its colours. */
export interface Look {
  readonly sprite: Sprite;
  readonly ramp: Ramp;
}

const HEROES: Readonly<Record<HeroClass, Sprite>> = {
  warrior:
    figure(`" 8 3 19 | · 8 0 15 | · 8 6 15 | ▄ 7 2 4 | ▄ 7 3 4 | ■ 4 3 8 | ■ 4 4 8 | - 14 3 10 | ' 12 5 -4 | ~ 12 1 -5 |
  ▬ 7 2 -7 | ▬ 7 5 -7 | ▬ 15 3 -8 | ■ 7 1 -1 | ■ 7 6 -1 | ▬ 0 3 -3 | ▬ 0 4 -1 | ☻ 14 3 1 | ▬ 7 3 -7 |
  - 15 3 -5 | │ 15 11 0 | - 14 11 6 | - 14 12 6 | ∙ 6 11 7 | ∙ 6 11 9 | ▬ 14 -4 3 | ♥ 14 -4 9 | ♦ 4 -4 8`),
  sorcerer:
    figure(`▲ 5 1 12 | ▲ 5 6 12 | ▄ 5 2 5 | ▄ 5 3 6 | │ 13 3 7 | ▬ 0 3 -3 | ▬ 0 4 -1 | ☻ 14 3 1 | ▲ 5 2 -7 | ▲ 13 3 -9 |
  ▲ 5 5 -8 | - 13 0 -4 | - 13 7 -4 | ∙ 14 3 -7 | │ 6 12 7 | ♦ 11 12 -3 | ♦ 11 13 -3 | ∙ 15 12 -4 | ∙ 14 10 7`),
  paladin: figure(`" 7 3 19 | · 7 0 15 | · 7 6 15 | ▲ 9 -1 10 | ▲ 9 8 10 | ▄ 15 2 4 | ▄ 15 3 4 | + 9 3 9 | ■ 14 1 -2 |
  ■ 14 6 -2 | ▬ 0 3 -3 | ▬ 0 4 -1 | ☻ 6 3 1 | ▬ 14 3 -8 | ▬ 14 4 -8 | ' 15 -1 -2 | ' 15 10 -2 | ∙ 11 3 -6 |
  │ 6 12 4 | ▬ 7 13 -6 | ▬ 15 13 -7 | ∙ 6 10 6`),
};

const DRAKE = `▲ 4 11 -4 | ▲ 4 14 -1 | ► 4 15 8 | " 4 6 16 | ▄ 12 6 2 | ▬ 12 9 6 | ■ 14 4 7 | ' 15 5 -4 | ' 15 2 -4 |
  ▀ 12 2 1 | ▬ 12 -2 -4 | · 0 -4 -3 | - 0 -2 0 | · 15 -3 -1 | - 12 -1 1 | • 14 1 -4 | ∙ 0 0 -4`;
const PINCER = `" 3 2 14 | " 3 10 14 | v 11 -1 -5 | v 11 13 -5 | ∙ 3 -1 0 | ∙ 3 13 0 | ▬ 3 3 0 | ▬ 3 10 0 | ▬ 3 2 3 |
  ▬ 3 11 3 | ▀ 11 5 7 | ▀ 11 6 7 | - 15 6 0 | • 15 3 1 | • 15 9 1 | ∙ 0 3 1 | ∙ 0 9 1 | ~ 0 7 10`;
const WISP = `▼ 7 0 8 | ▼ 7 7 8 | ▼ 15 3 9 | ♠ 15 3 -5 | ▄ 15 1 -3 | ▄ 15 4 -3 | ▬ 15 2 -6 | ▬ 15 5 -6 | • 15 -4 2 |
  • 15 10 2 | • 5 0 -1 | • 5 6 -1 | · 13 0 -2 | · 13 6 -2 | • 0 3 4`;

const WINGS = `▲ 4 10 -9 | ▲ 4 15 -7 | ▲ 4 18 -3 | ▲ 12 19 8 | / 12 12 -8`;
const HORNS = `\\ 15 -1 -11 | / 15 7 -11 | ♦ 12 -9 -1 | ♦ 14 -7 -1 | ∙ 14 -12 -2`;
const SPINES = `▲ 3 2 -4 | ▲ 3 10 -4 | ▲ 15 6 -6 | / 3 -3 6 | \\ 3 15 6`;
const STING = `) 3 12 -11 | ▬ 3 9 -14 | ◄ 15 4 -13 | V 15 -3 -6 | V 15 15 -6`;
const ARMS = `\\ 7 -5 -3 | / 7 12 -3 | ▼ 7 -2 11 | ▼ 7 9 11 | ▼ 15 3 13`;
const FLAMES = `♦ 13 -6 -9 | ♦ 13 13 -9 | ∙ 15 -6 -9 | ∙ 15 13 -9 | ▲ 13 3 -11`;

/** Each family as it is young, grown and ancient. */
const MONSTERS: Readonly<Record<Family, readonly Sprite[]>> = {
  dragon: [figure(DRAKE), figure(WINGS, DRAKE), figure(WINGS, HORNS, DRAKE)],
  exoskeleton: [figure(PINCER), figure(SPINES, PINCER), figure(STING, SPINES, PINCER)],
  spirit: [figure(WISP), figure(ARMS, WISP), figure(FLAMES, ARMS, WISP)],
};

export const CROWN = figure(`▲ 14 0 0 | ▲ 14 4 -1 | ▲ 14 8 0 | ∙ 12 4 1`);
export const TOMBSTONE =
  figure(`☻ 8 6 -2 | ☻ 7 3 -2 | ☻ 7 5 -2 | ▄ 8 5 -2 | ▄ 7 3 -2 | ▄ 7 4 -2 | + 0 4 -2 | ↓ 0 4 0 | ▀ 7 4 9 | + 0 4 -2 |
  ▬ 8 1 4 | ▬ 8 10 4 | ▬ 8 5 4 | - 15 4 -7`);

/** Swaps a dark and a light colour for each of some other pairs. */
function liveries([dark, light]: [number, number], ...others: [number, number][]): Ramp[] {
  return [UNCHANGED, ...others.map(([newDark, newLight]) => swap({ [dark]: newDark, [light]: newLight }))];
}

const COLOURS: Readonly<Record<HeroClass | Family, readonly Ramp[]>> = {
  warrior: liveries([4, 12], [1, 9], [5, 13]),
  sorcerer: liveries([5, 13], [4, 12], [1, 9]),
  paladin: liveries([1, 9], [4, 4], [5, 5]),
  dragon: liveries([4, 12], [5, 13], [1, 9], [4, 6]),
  exoskeleton: liveries([3, 11], [6, 14], [5, 13], [7, 15]),
  spirit: liveries([7, 15], [3, 11], [9, 15], [13, 15]),
};

/** A name picks the colours, so that the heroes and monsters of any table are told apart. */
function coloursOf(kind: HeroClass | Family, name: string): Ramp {
  return COLOURS[kind][hashWords(name)[1] % COLOURS[kind].length]!;
}

export function heroLook(hero: { readonly class: HeroClass; readonly name: string }): Look {
  return { sprite: HEROES[hero.class], ramp: coloursOf(hero.class, hero.name) };
}

export function monsterLook(monster: { family: Family; name: string; level: number; isBoss?: boolean }): Look {
  const { family, name, level, isBoss } = monster;
  if (isBoss && Object.hasOwn(BOSSES, name)) return { sprite: BOSSES[name]!, ramp: UNCHANGED };
  return { sprite: MONSTERS[family][level < 4 ? 0 : level < 8 ? 1 : 2]!, ramp: coloursOf(family, name) };
}
