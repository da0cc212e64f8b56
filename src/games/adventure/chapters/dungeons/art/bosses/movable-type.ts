import { ahead, inLine, includes, stepsBetween, type Point } from '../../../../../../core/grid.ts';
import { BLACK, BLUE, BROWN, LIGHT_CYAN, WHITE, YELLOW, swap } from '../../../../../../glyphs/palette.ts';
import { figure, figures, flat, flats, together } from '../../../../../../glyphs/sprite.ts';
import { Surface } from '../../../../../../glyphs/tone.ts';
import { slideOf } from '../../../../engine/bosses/puzzles/rink.ts';
import type { Art } from '../../../../scene/sprites/art.ts';
import type { BossLook, Figure, Showing } from '../../../../scene/sprites/boss-look.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../../../scene/tile.ts';
import { SLIDE_PACE, TYPE_ROUNDS, rinkIn } from '../../bosses/pushing-puzzle.ts';

const BLANK = figure('█ 8 1 0 | █ 8 8 0 | █ 7 1 -4 | █ 7 8 -4 | ─ 15 1 -11 | ─ 15 8 -11 | │ 15 -2 -4');
const BLOCK = together(BLANK, flat('¶ 1 5 -3'));
const SET = swap({ 7: 14, 8: 6 });
const ICICLE = figure('▼ 3 6 -8 | ▼ 11 5 -9 | ! 11 4 -6 | ▼ 11 5 -4 | : 15 3 -9');
const SHARDS = figures(
  '♦ 11 1 1 | ♦ 15 9 0 | ▲ 11 5 2',
  '∙ 15 -2 -3 | ♦ 11 12 1 | ∙ 11 0 4 | ∙ 15 8 -5',
  '· 15 -4 0 | · 11 14 3',
);
/** An icicle is in the picture for this many ticks before it lands. */
const FALL_TICKS = 7;

/** A ghost of where the block beside the hero would stop. */
function drawOutcome({ shot, bout, view }: Showing): void {
  const { rocks = [], blocks = [] } = bout.points;
  const block = blocks.find((at) => view.chance && stepsBetween(at, view.chance) === 0);
  const direction = block && inLine(view.hero, block);
  if (!direction) return;
  const to = slideOf({ box: rinkIn(bout.box), rocks }, blocks, { block, direction });
  for (let step = 1; step <= stepsBetween(block, to); step++) {
    const at = ahead(block, direction, step);
    if (step < stepsBetween(block, to)) shot.list.text('∙', shot.x(at.x) + 5, shot.y(at.y), WHITE);
    else shot.list.fill(shot.x(at.x) + 1, shot.y(at.y), 16, 16, WHITE, '▒');
  }
}

function drawTray(showing: Showing): void {
  const { shot, bout } = showing;
  const { list } = shot;
  const rink = rinkIn(bout.box);
  const [x, y, width, height] = [shot.x(rink.x), shot.y(rink.y), rink.width * TILE_WIDTH, rink.height * TILE_HEIGHT];
  list.surface = Surface.bright;
  for (const [out, colour] of [
    [4, BLACK],
    [3, BROWN],
    [1, LIGHT_CYAN],
  ] as const) {
    for (const top of [y - out, y + height]) list.fill(x - out, top, width + 2 * out, out, colour);
    for (const left of [x - out, x + width]) list.fill(left, y, out, height, colour);
  }
  bout.points.goals?.forEach((at, slot) => {
    list.fill(shot.x(at.x), shot.y(at.y), 18, 16, YELLOW);
    list.fill(shot.x(at.x) + 2, shot.y(at.y) + 1, 14, 14, BLUE);
    list.text(
      TYPE_ROUNDS[bout.phase]!.word[slot]!,
      shot.x(at.x) + 5,
      shot.y(at.y) + 1,
      shot.time % 1.2 < 0.6 ? YELLOW : WHITE,
    );
  });
  drawOutcome(showing);
}

function blockFigure({ shot, bout, tick }: Showing, rest: Point): Figure {
  const { list } = shot;
  const [from, to] = bout.points.slide!;
  if (to && includes([to], rest)) {
    const share = Math.min(1, (tick - bout.numbers.pushedAt!) / (SLIDE_PACE * stepsBetween(from!, to)));
    const place = (part: number): Point => ({
      x: from!.x + (to.x - from!.x) * part,
      y: from!.y + (to.y - from!.y) * part,
    });
    const draw = (): void => {
      for (const lag of [0.5, 0.7, 0.85])
        list.text('≈', shot.x(place(share * lag).x) + 5, shot.y(place(share * lag).y), WHITE);
      list.sprite(BLOCK, shot.x(place(share).x), shot.y(place(share).y));
    };
    return { row: place(share).y, draw };
  }
  const letter = TYPE_ROUNDS[bout.phase]!.word[bout.points.goals!.findIndex((goal) => includes([goal], rest))];
  const draw = (): void => {
    if (!letter) return;
    list.surface = Surface.bright;
    list.sprite(BLANK, shot.x(rest.x), shot.y(rest.y), SET);
    list.text(letter, shot.x(rest.x) + 5, shot.y(rest.y) - 3, BLACK);
  };
  return { row: rest.y, draw };
}

const look: BossLook = {
  under: drawTray,
  figures: (showing) => (showing.bout.points.blocks ?? []).map((at) => blockFigure(showing, at)),
  over({ shot, bout, tick }) {
    for (const { tiles, at } of bout.threats.filter((threat) => tick < threat.at && tick > threat.at - FALL_TICKS))
      for (const { x, y } of tiles) shot.list.sprite(ICICLE, shot.x(x), shot.y(y) - 9 * (at - tick));
  },
  blows: {
    icicle({ shot }, { tiles }, age) {
      const frame = SHARDS[Math.floor(age / 3)];
      for (const { x, y } of frame ? tiles : []) shot.list.sprite(frame!, shot.x(x), shot.y(y));
    },
  },
};

const NOTHING = flat();

export const MOVABLE_TYPE_ART = {
  bosses: { 'pushing-puzzle': look },
  grounds: {
    rink: {
      colour: 9,
      pattern: flat('─ 1 0 8 | ─ 1 9 8 | │ 1 13 0'),
      details: flats('/ 11 4 0', '· 15 2 -3 | · 11 8 2'),
    },
  },
  props: { 'type-block': { sprite: ({ isOpen }) => (isOpen ? NOTHING : BLOCK), glow: 1 } },
} satisfies Partial<Art>;
