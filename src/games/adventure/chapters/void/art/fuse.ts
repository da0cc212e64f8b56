import type { Point } from '../../../../../core/grid.ts';
import { BLACK, BROWN, LIGHT_RED, YELLOW } from '../../../../../glyphs/palette.ts';
import { figure, figures, flat } from '../../../../../glyphs/sprite.ts';
import { Surface } from '../../../../../glyphs/tone.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import type { BossLook, Figure, Showing } from '../../../scene/sprites/boss-look.ts';
import { blob } from '../../../scene/sprites/dots.ts';
import { frameOf } from '../../../scene/tile.ts';
import { FIRE } from '../../dungeons/art/bosses/labyrinth.ts';
import { drawLine } from '../../dungeons/art/bosses/line.ts';

const KEG = figure(
  blob(9, 7, 8, 8, 4),
  blob(8, 6, 6, 7, 12),
  blob(9, -1, 7, 3, 6),
  '─ 14 1 -4 | ─ 14 8 -4 | ─ 14 1 5 | ─ 14 8 5 | ! 15 4 1 | ∙ 0 5 -9',
);
const SPARK = figures(
  '☼ 12 5 0 | ♦ 14 5 0 | ∙ 15 5 0 | · 14 -2 -7 | · 14 12 -4',
  '☼ 14 5 -1 | • 15 5 0 | · 12 11 -9 | · 14 -3 -1',
  '* 12 5 0 | ♦ 15 5 0 | · 14 3 -11 | · 12 13 3',
);
/** The ticks in which the flame runs down a fuse that is finished. */
const RUN_TICKS = 20;

/** How much of a finished fuse has burnt. */
function burntOf({ bout: { numbers, points }, tick }: Showing): number {
  const age = tick - (numbers.solvedAt ?? Infinity);
  return age < 0 ? 0 : Math.ceil((points.fuse!.length * age) / RUN_TICKS);
}

const look: BossLook = {
  under(showing) {
    const { shot, bout } = showing;
    const cord = bout.points.fuse?.slice(burntOf(showing)) ?? [];
    shot.list.surface = Surface.bright;
    drawLine(shot, cord, 6, BLACK);
    drawLine(shot, cord, 4, bout.points.spark?.length ? LIGHT_RED : BROWN);
    drawLine(shot, cord, 2, YELLOW);
  },
  figures(showing) {
    const { shot, bout } = showing;
    const { keg = [], spark = [], fuse = [] } = bout.points;
    const burnt = keg.length > 0 ? burntOf(showing) : 0;
    const stand = (at: Point, sprite: typeof KEG): Figure => ({
      row: at.y - 0.1,
      draw: () => shot.list.sprite(sprite, shot.x(at.x), shot.y(at.y)),
    });
    return [
      ...(burnt < fuse.length || burnt === 0 ? keg : []).map((at) => stand(at, KEG)),
      ...(burnt > 0 ? [] : spark).map((at) => stand(at, frameOf(SPARK, shot.time, 10))),
      ...fuse.slice(0, burnt).map((at) => stand(at, frameOf(FIRE, shot.time + at.x + at.y / 3, 12))),
    ];
  },
};

export const FUSE_ART = {
  bosses: { fuse: look },
  grounds: {
    powder: {
      colour: 8,
      pattern: flat('─ 7 0 -7 | ─ 7 8 -7 | ─ 0 0 8 | ─ 0 9 8 | │ 0 13 0 | ∙ 0 2 -1 | · 0 8 -3 | ∙ 0 7 3 | · 0 0 4'),
    },
  },
} satisfies Partial<Art>;
