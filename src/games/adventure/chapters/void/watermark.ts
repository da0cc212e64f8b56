import { ahead, distance, inBox, samePoint, type Box, type Point } from '../../../../core/grid.ts';
import { between, pick } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { bareArena } from '../../engine/bosses/arena.ts';
import type { Boss, Fight } from '../../engine/bosses/boss.ts';
import { isClear, reshape } from '../../engine/bosses/fight.ts';
import { field, memory } from '../../engine/bosses/memory.ts';
import { makeWindingWay } from '../../engine/bosses/puzzles/maze.ts';
import { threaten } from '../../engine/bosses/threats.ts';
import { gaitOf } from '../../engine/creatures/actions.ts';
import { some } from '../../engine/items/loot.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { spoils } from '../arenas/spoils.ts';
import { DANGER } from '../base/journey.ts';
import { inRounds, isAdmired } from '../dungeons/bosses/puzzles.ts';
import { dig, isInPit, ledgeOf, pickNeck, pitIn, tumble } from './pit.ts';

export const WATER = 'dark-water';
const STONE = 'stepping-stone';

/** The wave takes `pace` ticks for a column, and leaves `trough` columns bare behind it. */
export const WAVE = { pace: 5, trough: 5 };
/** Each drop bares the stones within `reach`, until `kept` more have fallen. */
export const RAIN = { every: seconds(0.7), reach: 2.3, kept: 2 };

const poolOf = memory({
  /** Every stone, from the shore to the buoy. */
  way: field.tiles,
  /** How many of them have been found. */
  trodden: field.number,
  ripples: field.tiles,
});

export const poolIn = (arena: Box): Box => ({ ...arena, height: pitIn(arena).height - 1 });

/** The column of the wave's crest, some ticks into its round. */
export function crestAt({ x, width }: Box, age: number): number {
  return x + ((age / WAVE.pace) % (width + WAVE.trough));
}

function isInTrough({ stage, bout }: Fight, at: Point): boolean {
  const behind = crestAt(bout.box, stage.tick - bout.phaseSince) - at.x;
  return behind >= 1 && behind < WAVE.trough + 1;
}

interface Round {
  readonly stones: number;
  isBare(fight: Fight, at: Point): boolean;
  advance?(fight: Fight): void;
}

export const WATERMARK_ROUNDS: readonly Round[] = [
  { stones: 23, isBare: isInTrough },
  {
    stones: 31,
    isBare: (fight, at) => poolOf(fight).ripples.some((ripple) => distance(ripple, at) <= RAIN.reach),
    advance: rain,
  },
  { stones: 27, isBare: ({ bout, heroes }) => heroes.some((hero) => !inBox(poolIn(bout.box), hero.x, hero.y)) },
];

/** It falls near the next stone, and every fourth drop on a hero. */
function rain(fight: Fight): void {
  const { stage, bout, random, heroes } = fight;
  const drop = (stage.tick - bout.phaseSince) / RAIN.every;
  if (!Number.isInteger(drop)) return;
  const next = poolOf(fight).way[poolOf(fight).trodden]!;
  const near = { x: next.x + between(random, -3, 3), y: next.y + between(random, -2, 2) };
  const at = drop % 4 === 0 ? pick(random, heroes) : near;
  if (inBox(poolIn(bout.box), at.x, at.y)) threaten(fight, [at], { tag: 'drop', attack: 2, warning: seconds(1.1) });
}

function restart(fight: Fight): void {
  const state = poolOf(fight);
  const { box } = fight.bout;
  dig(fight, (at) => (samePoint(at, state.way[0]!) ? STONE : inBox(poolIn(box), at.x, at.y) ? WATER : 'nothing'));
  state.ripples = [];
  state.trodden = 1;
}

function lay(fight: Fight): void {
  const { bout, random } = fight;
  const neck = pickNeck(fight);
  const { stones } = WATERMARK_ROUNDS[bout.phase]!;
  poolOf(fight).way = [neck, ...makeWindingWay(random, poolIn(bout.box), ahead(neck, 'north'), stones)];
  restart(fight);
}

/** A stone that is found stays up, with all before it. Anywhere else there is only water. */
function tread(fight: Fight, hero: Hero): void {
  const { stage } = fight;
  const state = poolOf(fight);
  const found = state.way.findIndex((at) => samePoint(at, hero)) + 1;
  if (found > 0) {
    for (const at of state.way.slice(state.trodden, found)) reshape(fight, at, 'ground', STONE);
    state.trodden = found;
    stage.cue('plate', hero);
  } else if (gaitOf(stage, hero) !== 'flies') {
    const dry = state.way.slice(0, state.trodden).findLast((at) => isClear(fight, at));
    stage.cue('splash', hero);
    tumble(fight, hero, dry ?? ledgeOf(fight), 'the Watermark');
  }
}

function advance(fight: Fight): void {
  const { stage, bout, heroes } = fight;
  if (isAdmired(fight)) return;
  WATERMARK_ROUNDS[bout.phase]!.advance?.(fight);
  for (const hero of heroes) if (isInPit(bout.box, hero) && stage.groundAt(hero).id === WATER) tread(fight, hero);
}

export const watermark: Boss = {
  id: 'watermark',
  name: 'Watermark',
  epithet: 'which shows in the right light',
  text: 'A way of stones winds under dark water to a buoy, and a step beside it is a fall. A wave bares it, then raindrops do, and at last it shows only from the shore.',
  hint: 'Never guess. Wait until you have seen the next stone, and take single steps. What you have trodden stays up, so you can always go back.',
  danger: DANGER.void,
  phases: [
    'The *wave* bares a way to the *buoy*',
    'Only the *rain* shows it. Mind the drops',
    'It shows only from the *shore*. Learn it',
  ],
  rewards: spoils(some('water-essence', 2), some('void-shard', 5)),
  experience: 40,
  arena: () => bareArena(21, 13),
  ...inRounds({
    memory: poolOf,
    lay,
    advance,
    done: (fight) => (poolOf(fight).trodden - 1) / (poolOf(fight).way.length - 1),
    hint: (fight) => poolOf(fight).way[poolOf(fight).trodden],
  }),
  restart,
  fell(fight, { tiles }) {
    poolOf(fight).ripples = [...poolOf(fight).ripples, ...tiles].slice(-RAIN.kept);
    fight.stage.cue('splash', tiles[0]!);
  },
  show(fight) {
    const { phase } = fight.bout;
    const stones = poolOf(fight)
      .way.slice(poolOf(fight).trodden)
      .filter((at) => WATERMARK_ROUNDS[phase]!.isBare(fight, at));
    return { points: { stones, ripples: poolOf(fight).ripples, buoy: poolOf(fight).way.slice(-1) } };
  },
};
