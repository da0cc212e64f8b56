import { STEPS, type Direction, type Point } from '../../../../../../core/grid.ts';
import { hashPoint } from '../../../../../../core/hash.ts';
import { BROWN, WHITE, YELLOW, solid, swap } from '../../../../../../glyphs/palette.ts';
import { figure, flat, type Sprite } from '../../../../../../glyphs/sprite.ts';
import type { Stack } from '../../../../../../glyphs/stack.ts';
import { Surface } from '../../../../../../glyphs/tone.ts';
import type { Puppet } from '../../../../scene/motion.ts';
import type { Art } from '../../../../scene/sprites/art.ts';
import type { BossLook, Showing } from '../../../../scene/sprites/boss-look.ts';
import { byDirection } from '../../../../scene/sprites/creature-look.ts';
import { blob, dot } from '../../../../scene/sprites/dots.ts';
import { plain } from '../../../../scene/sprites/props.ts';
import { frameOf } from '../../../../scene/tile.ts';

/** The head is seen from above, so one drawing serves all four ways: `ahead` is along its snout, `aside` across it. */
function head(direction: Direction, mood: 'shut' | 'tongue' | 'gaping' | 'dazed'): Sprite {
  const { x, y } = STEPS[direction];
  const at = (ahead: number, aside: number): [number, number] => [9 + x * ahead + y * aside, 5 + y * ahead + x * aside];
  const oval = (ahead: number, aside: number, long: number, wide: number, colour: number, lift = 0): Stack => {
    const [left, top] = at(ahead, aside);
    return blob(left, top - lift, x ? long : wide, x ? wide : long, colour);
  };
  const line = (from: number, to: number, aside: number, colour: number): Stack =>
    Array.from({ length: to - from + 1 }, (_, step) => at(from + step, aside)).map(([a, b]) =>
      dot(a - 1, b - 1, colour),
    );
  const both = (make: (side: number) => Stack): Stack => [...make(-1), ...make(1)];
  const [skin, shade] = mood === 'dazed' ? [14, 6] : [10, 2];
  const isGaping = mood === 'gaping';
  return figure(
    mood === 'shut' ? [] : [...line(12, 18, 0, 12), ...both((side) => line(19, 20, 2 * side, 12))],
    both((side) => [
      ...oval(-5, side * (isGaping ? 11 : 8), 5, 4, 4),
      ...oval(-6, side * (isGaping ? 12 : 9), 3, 2, 12),
      ...line(-13, -9, side * (isGaping ? 13 : 9), 12),
    ]),
    isGaping ? [...oval(11, 0, 6, 7, 4), ...both((side) => line(11, 18, 5 * side, 15)), ...line(12, 16, 0, 12)] : [],
    oval(-1, 0, 9, 9, shade, -1),
    oval(isGaping ? 4 : 7, 0, 7, 6, shade, -1),
    oval(-1, 0, 8, 8, skin, 1),
    oval(isGaping ? 4 : 7, 0, 6, 5, skin, 1),
    line(-8, -3, 0, shade),
    both((side) => [
      ...oval(1, 5 * side, 4, 3, 0, 1),
      ...(mood === 'dazed'
        ? line(-1, 2, 5 * side, 15)
        : [...oval(1, 5 * side, 3, 2, isGaping ? 12 : 14, 1), ...line(2, 2, 5 * side, 0)]),
      ...line(isGaping ? 7 : 10, isGaping ? 7 : 10, 2 * side, 0),
    ]),
  );
}

const [SHUT, TONGUE, GAPING, DAZED] = (['shut', 'tongue', 'gaping', 'dazed'] as const).map((mood) =>
  byDirection((direction) => head(direction, mood)),
);
/** The body is a tube of discs, by radius. All outlines are drawn first, then all bellies, then all backs. */
const RADII = [4, 5, 6, 7, 8];
const LAYERS = [
  RADII.map((radius) => flat(blob(9, 7, radius + 1, radius + 1, 0))),
  RADII.map((radius) => flat(blob(9, 7, radius, radius, 2))),
  RADII.map((radius) => flat(blob(8, 5, radius - 2, radius - 2, 10))),
];
const DISCS_PER_TILE = 4;
const SCALES = [flat('♦ 2 6 -2 | ∙ 14 6 -2'), flat('▲ 4 6 -6 | ▲ 12 5 -6')];
const RATTLE = [0, 1].map((swell) =>
  figure(blob(9, 7, 6 + swell, 6, 6), blob(9, 6, 5 + swell, 5, 14), '─ 6 5 -2 | ─ 6 5 1 | ∙ 15 3 -5'),
);
const HOLE = flat(
  blob(9, 9, 12, 8, 8),
  blob(9, 10, 10, 6, 0),
  '• 6 -6 -2 | • 8 15 5 | ∙ 6 -5 7 | • 6 12 -6 | ∙ 7 2 -7 | • 6 5 9',
);
const VENOM = ['° 13 1 2 | · 10 9 2', '∙ 13 2 -2 | ° 10 8 5', '· 10 1 2 | ○ 13 7 -1'].map((bubbles) =>
  flat('█ 5 0 0 | █ 5 9 0', bubbles),
);
const CLOD = figure('• 6 -4 -8 | · 14 -4 -10');
const FLASH = solid(WHITE);
const FEVER = swap({ 10: 13, 2: 5 });

function drawSerpent({ shot, bout, tick, isCalm }: Showing, body: readonly Puppet[]): void {
  const { list, time } = shot;
  const isHurt = !isCalm && body.some(({ hitAt }) => time - hitAt < 0.08);
  const ramp = isHurt ? FLASH : undefined;
  // A wave runs down it, which leaves the head where the rules have it.
  const place = (along: number): Point => {
    const [from, to] = [body[Math.floor(along)]!, body[Math.ceil(along)]!];
    const [share, sway] = [along % 1, Math.min(1, along) * 1.5 * Math.sin(along * 1.7 - time * 7)];
    return { x: shot.x(from.x + (to.x - from.x) * share) + sway, y: shot.y(from.y + (to.y - from.y) * share) + sway };
  };
  const last = body.length - 1;
  list.surface = Surface.bright;
  for (const discs of LAYERS) {
    for (let along = last; along >= 0; along -= 1 / DISCS_PER_TILE) {
      const { x, y } = place(along);
      list.sprite(discs[Math.min(RADII.length - 1, Math.floor((last - along) * 1.5))]!, x, y, ramp);
    }
  }
  for (let along = last - 1; along > 0; along -= 0.5) {
    const { x, y } = place(along);
    list.sprite(SCALES[Number(along % 1 === 0)]!, x, y, ramp);
  }
  if (body[last]!.actor.guise === 'tail') list.sprite(frameOf(RATTLE, time, 3), place(last).x, place(last).y, ramp);

  const { guise, facing } = body[0]!.actor;
  const { x, y } = place(0);
  const isStriking = bout.threats.some(({ tag, at }) => tag === 'lunge' && tick < at + 8);
  if (guise === 'head') {
    const poses = isStriking ? GAPING : time % 1.1 < 0.3 ? TONGUE : SHUT;
    list.sprite(poses![facing], x, y, ramp ?? (bout.phase === 2 ? FEVER : undefined));
  } else if (guise === 'dazed') {
    list.sprite(DAZED![facing], x, y, ramp);
    for (const turn of [0, 2.1, 4.2])
      list.text('*', x + 5 + 12 * Math.cos(time * 5 + turn), y - 16 + 3 * Math.sin(time * 5 + turn), WHITE, {
        outlined: true,
      });
  }
}

/** Earth that jumps about a tile, as far out and as high as `force`. */
function drawClods({ shot }: Showing, at: Point, share: number, force: number): void {
  for (let clod = 0; clod < 9; clod++) {
    const [angle, age] = [clod * 0.7, (share + (hashPoint(clod, at.x) % 8) / 32) % 1];
    const [x, y] = [force * age * Math.cos(angle), force * (age * Math.sin(angle) * 0.7 - 3 * age * (1 - age))];
    shot.list.sprite(
      CLOD,
      shot.x(at.x) + 9 + x,
      shot.y(at.y) + 8 + y,
      clod % 3 ? undefined : swap({ [BROWN]: 7, [YELLOW]: 15 }),
    );
  }
}

const bodyIn = ({ puppets }: Showing): Puppet[] =>
  [...puppets.all()].filter(({ actor }) => actor.kind === 'serpent').sort((a, b) => a.actor.id - b.actor.id);

const look: BossLook = {
  under(showing) {
    const { shot, bout, tick } = showing;
    const [hole] = bout.points.hole ?? [];
    const isUnderground = bout.threats.some(({ tag, at }) => tag === 'eruption' && tick < at);
    shot.list.surface = Surface.bright;
    if (hole && !isUnderground) shot.list.sprite(HOLE, shot.x(hole.x), shot.y(hole.y));
  },
  figures(showing) {
    const body = bodyIn(showing);
    // It lies on the ground, so whoever stands beside it is drawn over it.
    return body.length > 0 ? [{ row: showing.bout.box.y - 0.5, draw: () => drawSerpent(showing, body) }] : [];
  },
  over(showing) {
    const { bout, tick } = showing;
    if (bout.threats.some(({ tag, at }) => tag === 'eruption' && tick < at))
      drawClods(showing, bout.points.hole![0]!, tick / 12, 12);
  },
  blows: {
    lunge: () => undefined,
    eruption: (showing, _threat, age) => drawClods(showing, showing.bout.points.hole![0]!, age / 13, 40),
    venom({ shot, view, tick }, { tiles: [at], until }) {
      const isCovered = view.actors.some(({ x, y }) => x === at!.x && y === at!.y);
      if (tick < until && !isCovered)
        shot.list.sprite(frameOf(VENOM, shot.time + at!.x, 4), shot.x(at!.x), shot.y(at!.y));
    },
  },
};

export const SERPENT_ART = {
  bosses: { serpent: look },
  creatures: { serpent: { isDrawnByBoss: true, sprite: ({ isWindingUp }) => (isWindingUp ? GAPING : SHUT)!.south } },
  props: {
    'grave-apple': {
      ...plain("♥ 4 3 2 | ♥ 4 8 2 | ☻ 4 5 2 | ♥ 12 4 1 | ♥ 12 7 1 | ∙ 15 3 -1 | ' 6 6 0 | ~ 10 9 0"),
      glow: 1,
    },
  },
} satisfies Partial<Art>;
