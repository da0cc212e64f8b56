// The Arena: its rainbow floor, its gates, its gong and its crowd.
import { hashPoint } from '../../../../../core/hash.ts';
import { figure, flats, together } from '../../../../../glyphs/sprite.ts';
import { Surface } from '../../../../../glyphs/tone.ts';
import { AFTERGLOW } from '../../../engine/bosses/threats.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import type { Showing } from '../../../scene/sprites/boss-look.ts';
import { arc, blob } from '../../../scene/sprites/dots.ts';
import { TILE_HEIGHT, TILE_WIDTH, frameOf } from '../../../scene/tile.ts';
import { inset } from '../../letters/shapes.ts';
import { CALL } from '../arena/crowd.ts';
import { GONG } from '../arena/programme.ts';

/** From the wall inward. */
const BANDS = [12, 6, 14, 10, 11, 9, 13];

const BEAMS = BANDS.map((colour) =>
  flats(
    `█ ${colour} 5 0 | █ ${colour} 5 -8 | │ 15 5 0 | │ 15 5 -8 | ♦ 15 5 -17`,
    `▒ ${colour} 5 -2 | ▒ ${colour} 5 -14 | + 15 5 -20`,
    `░ ${colour} 5 -12 | ∙ 15 5 -24`,
  ),
);
const GATES = [0, 1, 2, 3].map((turn) =>
  figure(
    blob(9, 8, 7, 6, 5),
    ...[0, 0.5].map((half) => arc(8, 7, 7, 6, turn / 8 + half, turn / 8 + half + 0.3, 15)),
    '! 14 5 -1',
  ),
);
const LACQUER = BANDS.map((_, turn) =>
  figure(BANDS.flatMap((colour, band) => arc(8, 5, 11, 11, (band + turn) / 7, (band + turn + 1) / 7, colour))),
);
/** Seated, and on their feet. */
const FANS = BANDS.map((colour) => [
  figure(`▬ 8 5 1 | ☻ ${colour} 5 -3`),
  figure(`\\ ${colour} 1 -6 | / ${colour} 9 -6 | ▬ 8 5 -1 | ☻ ${colour} 5 -6`),
]);
const GONG_SPRITE = together(
  figure('│ 4 -5 0 | │ 4 15 0 | │ 4 -5 -8 | │ 4 15 -8 | ═ 12 -2 -14 | ═ 12 5 -14 | ═ 12 12 -14'),
  figure(blob(9, 5, 8, 8, 6), blob(9, 5, 7, 7, 14), arc(8, 4, 3, 3, 0, 1, 6), '∙ 15 2 -7'),
);

function drawFloor({ shot, bout }: Showing): void {
  const { list } = shot;
  const { box } = bout;
  BANDS.forEach((colour, band) => {
    const [x, y] = [shot.x(box.x + band) + 7, shot.y(box.y + band) + 6];
    const [width, height] = [(box.width - 1 - 2 * band) * TILE_WIDTH, (box.height - 1 - 2 * band) * TILE_HEIGHT];
    for (const edge of [y, y + height]) list.fill(x, edge, width + 4, 4, colour, '▒');
    for (const edge of [x, x + width]) list.fill(edge, y, 4, height, colour, '▒');
  });
  list.surface = Surface.bright;
  for (const { x, y } of bout.points.gates ?? []) list.sprite(frameOf(GATES, shot.time, 10), shot.x(x), shot.y(y));
}

/** They sit along the walls. A wave goes round them during a fight, and they all jump when it is cleared. */
function drawCrowd({ shot, bout }: Showing): void {
  const { box, numbers, state } = bout;
  if (state !== 'fighting') return;
  const seats = [
    ...Array.from({ length: box.height }, (_, row) => ({ x: box.x - 1, y: box.y + box.height - 1 - row })),
    ...Array.from({ length: box.width }, (_, column) => ({ x: box.x + column, y: box.y - 1 })),
    ...Array.from({ length: box.height }, (_, row) => ({ x: box.x + box.width, y: box.y + row })),
  ];
  const isCheering = numbers.cleared === numbers.wave;
  seats.forEach(({ x, y }, seat) => {
    // Nobody sits in a doorway.
    if (shot.sceneryAt(x, y) === 0) return;
    const roll = hashPoint(x, y);
    const isUp = isCheering ? (shot.time * 2 + (roll % 10) / 10) % 1 < 0.5 : (shot.time * 10 + 60 - seat) % 60 < 5;
    shot.list.sprite(FANS[roll % FANS.length]![Number(isUp)]!, shot.x(x), shot.y(y) - 2);
  });
}

export const WAVES_ART: Partial<Art> = {
  props: { [GONG]: { sprite: () => GONG_SPRITE } },
  conditions: { lacquered: LACQUER },
  bosses: {
    arena: {
      under: drawFloor,
      over: drawCrowd,
      blows: {
        [CALL]({ shot, bout }, { tiles }, age) {
          for (const at of tiles) {
            const frame = BEAMS[inset(at, bout.box)]![Math.floor((3 * age) / (AFTERGLOW + 1))];
            if (frame) shot.list.sprite(frame, shot.x(at.x), shot.y(at.y));
          }
        },
      },
    },
  },
};
