import { swap } from '../../../../../../glyphs/palette.ts';
import { figure, figures, flat, together } from '../../../../../../glyphs/sprite.ts';
import { recoloured, stack } from '../../../../../../glyphs/stack.ts';
import type { Art } from '../../../../scene/sprites/art.ts';
import type { BossLook } from '../../../../scene/sprites/boss-look.ts';
import { blob } from '../../../../scene/sprites/dots.ts';
import { looping } from '../../../../scene/sprites/props.ts';
import { frameOf } from '../../../../scene/tile.ts';

export const FIRE = figures(
  '▲ 4 0 3 | ▲ 4 11 3 | ▲ 12 2 0 | ▲ 12 9 -2 | ♦ 12 5 -7 | ♥ 12 3 3 | ♥ 12 8 3 | ▲ 14 5 0 | ♦ 14 6 3 | ∙ 15 6 4',
  '▲ 4 0 2 | ▲ 4 11 4 | ▲ 12 2 -3 | ▲ 12 9 0 | ♦ 12 8 -7 | ♥ 12 3 3 | ♥ 12 8 3 | ▲ 14 6 -1 | ♦ 14 5 3 | ∙ 15 5 3 | ∙ 14 1 -12',
  '▲ 4 1 4 | ▲ 4 10 1 | ▲ 12 5 -4 | ♦ 12 2 -5 | ♥ 12 3 2 | ♥ 12 8 3 | ▲ 14 5 1 | ♦ 14 5 -1 | ∙ 15 5 3 | ∙ 12 10 -13',
);

const THICKET = '█ 2 0 0 | █ 2 9 0';
const LEAVES = ['♣ 10 0 -4 | ♣ 10 9 -2 | ~ 0 2 8 | ∙ 4 8 3', '♣ 10 1 -2 | ♣ 10 9 -4 | ~ 0 9 8 | · 14 2 3'];
const FOOT = '▬ 0 0 4 | ▬ 0 6 4 | ▬ 0 11 4 | ▼ 2 0 2 | ▼ 2 6 3 | ▼ 2 11 2 | ∙ 6 1 7 | ∙ 6 9 7';
/** By whether it goes on to the south, and then by its leaves. */
const BRIARS = [[FOOT], []].map((foot) => LEAVES.map((leaves) => flat(THICKET, leaves, ...foot)));
const CHARRED = flat(recoloured(stack(`${THICKET} | ${LEAVES[0]}`), swap({ 2: 6, 10: 4 })));
const SOUTH = 4;

const heart = (swell: number, dark: number, bright: number): ReturnType<typeof figure> =>
  figure(
    '▬ 8 1 4 | ▬ 8 10 4 | ▬ 7 5 4',
    ...[dark, bright].flatMap((colour, inset) => [
      ...[4 - swell, 14 + swell].map((x) => blob(x, -swell - inset, 6 + swell - inset, 5 + swell - inset, colour)),
      ...[8, 6, 4, 2].map((half, row) =>
        blob(9, 3 + 2 * row - inset, Math.max(2, half + swell + 1 - inset), 3, colour),
      ),
    ]),
  );
const BEATS = [0, 1, 0, 1, 0, 0].map((swell, frame) =>
  together(heart(swell, 4, 12), flat(`♥ 14 5 -4 | ♦ 14 ${frame % 2 ? 1 : 10} -17 | ∙ 12 5 ${-20 - frame}`)),
);
const COLD = heart(0, 8, 7);
const BASIN = [...blob(9, 9, 10, 7, 8), ...blob(9, 7, 10, 6, 15), ...blob(9, 7, 8, 4, 9)];
const PAIL = [
  ...blob(9, -14, 6, 4, 6),
  ...stack('▬ 6 2 -26 | ▬ 6 9 -26 | ─ 14 4 -20'),
  ...blob(9, -19, 7, 3, 15),
  ...blob(9, -19, 6, 2, 11),
];

const flames: NonNullable<BossLook['blows']>[string] = ({ shot, tick }, { tiles, until }) => {
  for (const { x, y } of tick <= until + 2 ? tiles : [])
    shot.list.sprite(frameOf(FIRE, shot.time + x + y / 3, 12), shot.x(x), shot.y(y));
};

export const LABYRINTH_ART = {
  bosses: { labyrinth: { blows: { flame: flames, flare: flames, smoulder: flames } } },
  grounds: { embers: { colour: 0, pattern: flat('~ 8 1 4 | ∙ 4 9 -3 | · 12 3 3 | ~ 8 8 10 | · 4 12 2') } },
  scenery: {
    briar: { frames: [BRIARS[0]![0]!], joined: (like, roll = 0) => BRIARS[Number((like & SOUTH) > 0)]![roll % 2]! },
    'burning-briar': { frames: [CHARRED], flames: FIRE },
  },
  props: {
    'ember-heart': { sprite: ({ isOpen }, time) => (isOpen ? COLD : frameOf(BEATS, time, 6)), glow: 2 },
    'maze-spring': {
      ...looping(
        5,
        ['∙ 11 0 -8 | ∙ 15 10 -5', '∙ 15 -1 -4 | ∙ 11 10 -9'].map((spray) =>
          figure(BASIN, '¡ 11 4 -7 | ♣ 11 5 -10 | ∙ 15 5 -11', spray),
        ),
      ),
      glow: 2,
    },
  },
  conditions: { brimming: ['∙ 11 13 -28', '∙ 11 15 -22'].map((drip) => figure(PAIL, drip)) },
} satisfies Partial<Art>;
