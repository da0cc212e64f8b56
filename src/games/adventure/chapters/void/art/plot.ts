import { BLACK, BROWN, GREEN, LIGHT_GREEN } from '../../../../../glyphs/palette.ts';
import { flat } from '../../../../../glyphs/sprite.ts';
import { Surface } from '../../../../../glyphs/tone.ts';
import { bounced, type Field } from '../../../engine/bosses/puzzles/fencing.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import type { BossLook, Showing } from '../../../scene/sprites/boss-look.ts';
import { blob } from '../../../scene/sprites/dots.ts';
import { frameOf } from '../../../scene/tile.ts';
import { drawLine } from '../../dungeons/art/bosses/line.ts';
import { BLANK, PLOT_ROUNDS, holesIn, pageIn } from '../plot.ts';

const HOLE = ['∙ 13 -3 -4 | · 5 13 5', '∙ 13 12 -5 | · 5 -2 6', '∙ 13 13 4 | · 5 -3 -5', '∙ 13 -2 6 | · 5 12 -6'].map(
  (shreds) => flat(blob(9, 8, 9, 8, 13), blob(9, 8, 8, 7, 5), blob(9, 8, 7, 6, 0), shreds, '∙ 15 2 -1 | ∙ 15 8 -1'),
);

/** A hole is over the middle of its tile half way through its stay there. */
function drawHoles({ shot, bout, view, tick }: Showing): void {
  const { pace } = PLOT_ROUNDS[bout.phase]!;
  const blank = shot.gallery.content.grounds.indexOf(BLANK);
  const field: Field = { box: pageIn(bout.box), isBlank: ({ x, y }) => shot.groundAt(x, y) === blank };
  const isStill = bout.numbers.solvedAt !== undefined;
  const share = isStill ? 0 : ((bout.phaseAge % pace) + tick - view.tick) / pace - 0.5;
  holesIn(bout).forEach((hole, index) => {
    const next = bounced(field, hole);
    const moves = Number(next.x !== hole.x);
    const { east, south } = share < 0 ? hole : next;
    const [x, y] = [hole.x + moves * share * east, hole.y + moves * share * south];
    shot.list.sprite(frameOf(HOLE, shot.time + index / 3, 8), shot.x(x), shot.y(y));
  });
}

const look: BossLook = {
  under(showing) {
    const { shot, bout } = showing;
    if (bout.state !== 'fighting') return;
    const root = bout.points.root!;
    shot.list.surface = Surface.bright;
    drawLine(shot, root, 6, BLACK);
    drawLine(shot, root, 4, BROWN);
    for (const { x, y } of root) {
      const side = (x + y) % 2;
      shot.list.text('♣', shot.x(x) + 1 + 8 * side, shot.y(y) - 3 + 6 * side, side ? GREEN : LIGHT_GREEN, {
        outlined: true,
      });
    }
    drawHoles(showing);
  },
};

export const PLOT_ART = {
  bosses: { plot: look },
  grounds: { 'blank-page': { colour: 15, pattern: flat('─ 11 0 8 | ─ 11 9 8 | · 7 -3 0') } },
} satisfies Partial<Art>;
