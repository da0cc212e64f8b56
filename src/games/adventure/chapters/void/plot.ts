import * as z from 'zod/mini';
import { includes, type Box } from '../../../../core/grid.ts';
import { between, pick } from '../../../../core/random.ts';
import { bareArena, tilesIn } from '../../engine/bosses/arena.ts';
import type { Boss, Fight, Shown } from '../../engine/bosses/boss.ts';
import { isClear, reshape } from '../../engine/bosses/fight.ts';
import { field, memory, tileSchema } from '../../engine/bosses/memory.ts';
import { bounced, fencedOff, type Field, type Hole } from '../../engine/bosses/puzzles/fencing.ts';
import { some } from '../../engine/items/loot.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { nearestTile } from '../../engine/world/nearby.ts';
import { spoils } from '../arenas/spoils.ts';
import { DANGER } from '../base/journey.ts';
import { inRounds, isAdmired, shownRound } from '../dungeons/bosses/puzzles.ts';
import { pitIn, recall, tumble } from './pit.ts';

export const BLANK = 'blank-page';
/** `pace` is the ticks in which a hole takes one step. */
export const PLOT_ROUNDS = [
  { holes: 2, pace: 10 },
  { holes: 3, pace: 9 },
  { holes: 4, pace: 8 },
] as const;
/** The share of the page that must be won. */
const ENOUGH = 0.7;

/** There is a margin to walk on all round it. */
export function pageIn(arena: Box): Box {
  const { x, y, width, height } = pitIn(arena);
  return { x: x + 1, y: y + 1, width: width - 2, height: height - 1 };
}

const pageOf = memory({
  holes: field.list(z.extend(tileSchema, { east: z.int(), south: z.int() })),
  roots: field.byHero(z.array(tileSchema)),
  /** How many tiles have been won. */
  won: field.number,
});

/** The holes that a bout shows, each with the way that it moves. */
export function holesIn({ numbers, points: { holes = [] } }: Required<Shown>): Hole[] {
  return holes.map((at, hole) => ({ ...at, east: numbers[`east${hole}`]!, south: numbers[`south${hole}`]! }));
}

const fieldOf = ({ stage, bout }: Fight): Field => ({
  box: pageIn(bout.box),
  isBlank: (at) => stage.groundAt(at).id === BLANK,
});

/** The holes start in the far half of the page, each in a stretch of its own. */
function lay(fight: Fight): void {
  const { bout, random } = fight;
  const box = pageIn(bout.box);
  const { holes } = PLOT_ROUNDS[bout.phase]!;
  const stretch = Math.floor(box.width / holes);
  recall(fight);
  for (const at of tilesIn(box)) reshape(fight, at, 'ground', BLANK);
  const hatched = Array.from({ length: holes }, (_, hole) => ({
    x: box.x + stretch * hole + between(random, 0, stretch - 1),
    y: box.y + between(random, 0, box.height >> 1),
    east: pick(random, [-1, 1]),
    south: -1,
  }));
  Object.assign(pageOf(fight), { holes: hatched, roots: {}, won: 0 });
}

/** A root trails behind a hero on the page, and takes hold when they leave it. */
function trail(fight: Fight, hero: Hero): void {
  const { stage } = fight;
  const state = pageOf(fight);
  const page = fieldOf(fight);
  const root = (state.roots[hero.id] ?? []).filter((at) => page.isBlank(at));
  const isOut = page.isBlank(hero);
  if (isOut && !includes(root, hero)) root.push({ x: hero.x, y: hero.y });
  const isCut = state.holes.some((hole) => includes(root, hole));
  state.roots[hero.id] = isOut && !isCut ? root : [];
  if (isCut) {
    const safety = nearestTile(stage, root[0]!, (at) => isClear(fight, at) && !page.isBlank(at));
    stage.cue('spoilt', hero);
    tumble(fight, hero, safety, 'a hole in the Plot');
  } else if (!isOut && root.length > 0) {
    const won = fencedOff(page, root, state.holes);
    for (const at of won) reshape(fight, at, 'ground', 'grass');
    state.won += won.length;
    stage.cue(won.length > root.length ? 'word' : 'plant', hero);
  }
}

function advance(fight: Fight): void {
  const { stage, bout, heroes } = fight;
  const state = pageOf(fight);
  if (isAdmired(fight)) return;
  for (const id of Object.keys(state.roots)) if (!heroes.some((hero) => hero.id === Number(id))) state.roots[id] = [];
  for (const hero of heroes) trail(fight, hero);
  if ((stage.tick - bout.phaseSince) % PLOT_ROUNDS[bout.phase]!.pace !== 0) return;
  const page = fieldOf(fight);
  state.holes = state.holes.map((hole) => bounced(page, hole));
  for (const hero of heroes) if (!hero.fate) trail(fight, hero);
}

export const plot: Boss = {
  id: 'plot',
  name: 'Plot',
  epithet: 'which is full of holes',
  text: 'A root trails behind you on the blank page. Reach grass or the margin again, and grass covers all that it cuts off from the holes. A hole that touches the root cuts it, and you fall. Win seven tenths of the page.',
  hint: 'No blow mends a hole, so fence them in. Set out just after one has gone by, and take small bites when there are many.',
  danger: DANGER.void,
  phases: ['*Walk across* the page, and fence the *holes* in', 'The plot *thickens*', 'Take *small bites*'],
  rewards: spoils(some('earth-essence', 2), some('void-shard', 5)),
  experience: 40,
  arena: () => bareArena(23, 13),
  ...inRounds({
    memory: pageOf,
    lay,
    advance,
    done(fight) {
      const { width, height } = pageIn(fight.bout.box);
      return Math.min(1, pageOf(fight).won / Math.ceil(ENOUGH * width * height));
    },
    hint: () => undefined,
  }),
  restart: lay,
  show(fight) {
    const { holes, roots, won } = pageOf(fight);
    const numbers: Record<string, number> = { ...shownRound(fight), won };
    holes.forEach(({ east, south }, hole) =>
      Object.assign(numbers, { [`east${hole}`]: east, [`south${hole}`]: south }),
    );
    return { numbers, points: { root: Object.values(roots).flat(), holes: holes.map(({ x, y }) => ({ x, y })) } };
  },
};
