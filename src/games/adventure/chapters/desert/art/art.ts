import { figure, flat, together } from '../../../../../glyphs/sprite.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { looping, plain, type PropLook } from '../../../scene/sprites/props.ts';
import { flame } from '../../../scene/sprites/scenery-look.ts';
import { frameOf } from '../../../scene/tile.ts';
import { PROP_LOOKS } from '../../base/art/props.ts';
import { ADOBE } from './adobe.ts';
import { DESERT_CREATURES, DESERT_FOLK } from './creatures.ts';
import { DESERT_GROUNDS, DESERT_SCENERY } from './terrain.ts';

const BLAZES = [
  '▲ 12 1 -9 | ▲ 12 9 -10 | ▲ 12 5 -15 | ▲ 14 5 -9 | ♦ 14 5 -12 | • 15 5 -8',
  '▲ 12 1 -11 | ▲ 12 9 -9 | ▲ 12 4 -14 | ▲ 14 5 -9 | ♦ 14 6 -12 | • 15 5 -8 | ∙ 14 9 -20',
  '▲ 12 2 -9 | ▲ 12 8 -12 | ♦ 12 6 -16 | ▲ 14 5 -10 | • 15 5 -9 | ∙ 12 1 -19',
];

/** A stand that is cold until it is opened, and then blazes. */
function brazier(stand: string, isAlwaysLit = false): PropLook {
  const cold = figure(stand);
  const lit = BLAZES.map((blaze) => together(cold, figure(blaze)));
  return { sprite: ({ isOpen }, time) => (isOpen || isAlwaysLit ? frameOf(lit, time, 7) : cold), glow: 2 };
}

const MIRRORS = ['/', '\\'].map((lean) => {
  const up = lean === '/' ? -1 : 1;
  const pane = (colour: number, dx: number): string =>
    `${lean} ${colour} ${2 + dx} ${-2 - 3 * up} | ${lean} ${colour} ${8 + dx} ${-2 + 3 * up}`;
  return figure('▬ 6 5 4 | ■ 6 5 2', pane(14, 2), pane(11, 1), pane(15, 0), pane(11, -1));
});

const EMBERS = flame(5, 2);

export const DESERT_ART: Partial<Art> = {
  grounds: DESERT_GROUNDS,
  scenery: DESERT_SCENERY,
  creatures: DESERT_CREATURES,
  folk: DESERT_FOLK,
  houses: { adobe: ADOBE },
  props: {
    'fire-gate': PROP_LOOKS.gate!,
    mirror: { sprite: ({ isOpen }) => MIRRORS[Number(isOpen)]!, glow: 1 },
    sunstone: {
      ...looping(
        3,
        ['☼ 14 5 -7 | • 15 5 -7', '☼ 15 5 -7 | • 14 5 -7'].map((sun) =>
          figure('▬ 6 2 4 | ▬ 6 9 4 | ▲ 6 5 3 | ☻ 12 3 -6 | ☻ 12 7 -6 | ☻ 12 5 -8 | ■ 12 5 -6', sun),
        ),
      ),
      glow: 3,
    },
    beacon: brazier(
      '▬ 6 2 4 | ▬ 6 9 4 | ■ 14 5 2 | ▼ 14 2 -1 | ▼ 14 8 -1 | ▬ 14 1 -6 | ▬ 14 10 -6 | ▬ 0 5 -7 | ♦ 4 5 -1',
    ),
    hearth: brazier('▄ 8 0 -1 | ▄ 8 9 -1 | ▬ 7 -1 -4 | ▬ 7 12 -4 | ▬ 0 3 -4 | ▬ 0 8 -4 | = 6 5 -3 | ♦ 4 1 4 | ♦ 4 9 4'),
    'first-flame': brazier('▲ 8 0 5 | ▲ 8 10 5 | ▄ 8 4 -2 | ▬ 4 2 -5 | ▬ 4 9 -5 | ~ 12 5 8', true),
    'singing-well': looping(
      2,
      ['♪ 11 11 -17', '♫ 11 0 -20'].map((song) =>
        together(
          figure(
            '▄ 14 1 0 | ▄ 14 8 0 | ▬ 1 3 -1 | ▬ 1 8 -1 | ~ 11 5 7 | ─ 6 1 5 | ─ 6 8 5 | │ 6 -2 -7 | │ 6 12 -7 | ─ 6 1 -13 | ─ 6 8 -13 | ■ 12 5 -8',
          ),
          figure(song),
        ),
      ),
    ),
    stele: plain('▬ 8 2 4 | ▬ 8 9 4 | █ 8 7 -3 | █ 7 3 -3 | ☻ 7 5 -8 | ■ 7 5 -8 | ≡ 4 4 -7 | ≡ 4 4 0 | ∙ 7 6 -3'),
    sphinx: plain(
      '▄ 6 -5 0 | ▄ 6 14 0 | ▄ 6 4 -1 | ▬ 14 -3 4 | ▬ 14 14 4 | ▲ 9 -2 -2 | ▲ 9 12 -2 | ▀ 9 1 -9 | ▀ 9 8 -9 | ▄ 9 0 -11 | ▄ 9 9 -11 | ≡ 14 -1 -5 | ≡ 14 11 -5 | ■ 14 3 -6 | ■ 14 7 -6 | ▬ 14 5 -6 | ∙ 0 3 -7 | ∙ 0 7 -7 | - 6 5 -3 | ♦ 12 5 -14 | ■ 14 5 2',
    ),
  },
  effects: {
    embers: (list, { x: column, y: row }, x, y, age) => list.sprite(frameOf(EMBERS, age + column + row, 0.25), x, y),
  },
  conditions: {
    sinking: ['~ 14 1 8 | ~ 6 9 9', '~ 6 1 9 | ~ 14 9 8'].map((lap) =>
      flat('▬ 8 0 1 | ▬ 8 6 1 | ▬ 8 11 1 | ▬ 8 0 5 | ▬ 8 6 5 | ▬ 8 11 5', lap),
    ),
    'coal-bearing': flame(5, -17),
  },
  items: {
    date: '■ 4 3 1 | ■ 6 8 2 | • 4 3 -2 | • 6 8 5 | · 12 2 -1 | · 14 7 1 | ⌐ 10 6 -7',
    'water-jar': '☻ 6 3 3 | ☻ 6 7 3 | ■ 6 3 2 | ■ 6 7 2 | ■ 6 5 -2 | ▬ 9 5 -7 | ~ 11 5 6 | ∙ 14 2 0',
  },
};
