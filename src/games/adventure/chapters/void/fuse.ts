import { includes, samePoint, stepsBetween, type Box, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { bareArena, middleOf } from '../../engine/bosses/arena.ts';
import type { Boss, Fight } from '../../engine/bosses/boss.ts';
import { reshape } from '../../engine/bosses/fight.ts';
import { field, memory } from '../../engine/bosses/memory.ts';
import { finishStroke, makeStroke } from '../../engine/bosses/puzzles/stroke.ts';
import { some } from '../../engine/items/loot.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { spoils } from '../arenas/spoils.ts';
import { DANGER } from '../base/journey.ts';
import { inRounds, isAdmired, isHintDue, shownRound } from '../dungeons/bosses/puzzles.ts';
import { dig, ledgeOf, pickNeck, pitIn, tumble } from './pit.ts';

/** `burn` is the seconds in which the spark eats one square. */
export const FUSE_ROUNDS = [
  { width: 5, height: 4, squares: 18, burn: Infinity },
  { width: 7, height: 5, squares: 30, burn: 1.5 },
  { width: 9, height: 6, squares: 44, burn: 1 },
] as const;
const HEAD_START = seconds(3);

const cordOf = memory({
  /** In the order of an answer, which ends at the keg. */
  squares: field.tiles,
  /** The squares that it lies on so far, and how many of them have burnt. */
  fuse: field.tiles,
  burnt: field.number,
  /** The id of the hero who holds it. */
  holder: field.number,
  litAt: field.number,
  hint: field.tiles,
});

function trayOf({ bout }: Fight): Box {
  const { width, height } = FUSE_ROUNDS[bout.phase]!;
  const pit = pitIn(bout.box);
  return { x: middleOf(pit).x - (width >> 1), y: pit.y + pit.height - 1 - height, width, height };
}

const kegOf = (fight: Fight): Point => cordOf(fight).squares.at(-1)!;
const unlaid = (fight: Fight): Point[] => cordOf(fight).squares.filter((at) => !includes(cordOf(fight).fuse, at));

function restart(fight: Fight): void {
  const state = cordOf(fight);
  dig(fight, (at) => (includes(state.squares, at) ? 'powder' : 'nothing'));
  Object.assign(state, { fuse: [], hint: [] });
  Object.assign(state, { holder: 0, burnt: 0, litAt: 0 });
}

function lay(fight: Fight): void {
  const { bout, random } = fight;
  cordOf(fight).squares = makeStroke(random, trayOf(fight), pickNeck(fight), FUSE_ROUNDS[bout.phase]!.squares);
  restart(fight);
}

/** The fuse is paid out on a new square, and reeled in to one that it already lies on. Returns whether it is still held. */
function follow(fight: Fight, holder: Hero): boolean {
  const { stage } = fight;
  const state = cordOf(fight);
  const laid = state.fuse;
  const index = laid.findIndex((at) => samePoint(at, holder));
  if (index === laid.length - 1) return true;
  state.hint = [];
  if (index >= 0) {
    laid.length = index + 1;
    return index >= state.burnt;
  }
  if (!includes(state.squares, holder) || stepsBetween(laid.at(-1)!, holder) > 1) return false;
  laid.push({ x: holder.x, y: holder.y });
  if (samePoint(holder, kegOf(fight)) && laid.length < state.squares.length)
    stage.tell(holder, 'The keg comes last. Walk back along the fuse to reel it in.', 'bad');
  return true;
}

const isLaid = (fight: Fight): boolean =>
  unlaid(fight).length === 0 && samePoint(cordOf(fight).fuse.at(-1)!, kegOf(fight));

function smoulder(fight: Fight, holder: Hero): void {
  const { stage, bout } = fight;
  const state = cordOf(fight);
  if (stage.tick < state.litAt + HEAD_START + state.burnt * seconds(1) * FUSE_ROUNDS[bout.phase]!.burn) return;
  const square = state.fuse[state.burnt++]!;
  stage.cue('burn', square);
  if (samePoint(square, holder)) {
    stage.tell(holder, 'The spark has caught you. Find the whole way before you step on.', 'bad');
    tumble(fight, holder, ledgeOf(fight), 'the Fuse');
    restart(fight);
  } else reshape(fight, square, 'ground', 'nothing');
}

function advance(fight: Fight): void {
  const { stage, bout, heroes } = fight;
  const state = cordOf(fight);
  if (isAdmired(fight)) return;
  if (state.fuse.length === 0) {
    const taker = heroes.find((hero) => samePoint(hero, state.squares[0]!));
    if (!taker) return;
    Object.assign(state, { holder: taker.id, litAt: stage.tick });
    state.fuse = [{ x: taker.x, y: taker.y }];
    stage.cue(isLit(bout.phase) ? 'hiss' : 'pick', taker);
  }
  const holder = heroes.find(({ id }) => id === state.holder);
  if (!holder || !follow(fight, holder)) restart(fight);
  else if (isLaid(fight)) stage.cue('blast', holder);
  else if (isLit(bout.phase)) smoulder(fight, holder);
  if (isHintDue(fight) && state.hint.length === 0) state.hint = nextSquare(fight);
}

export const isLit = (phase: number): boolean => FUSE_ROUNDS[phase]!.burn < Infinity;

/** On, if the fuse can still be finished, and otherwise back. */
function nextSquare(fight: Fight): Point[] {
  const laid = cordOf(fight).fuse;
  if (laid.length === 0) return [];
  const next = finishStroke(laid.at(-1)!, unlaid(fight), kegOf(fight))?.[0] ?? laid.at(-2);
  return next ? [next] : [];
}

export const fuse: Boss = {
  id: 'fuse',
  name: 'Fuse',
  epithet: 'to be written in one stroke',
  text: 'Lay a fuse over every square of gunpowder, once each, and end at the keg. Walking back reels it in. In later rounds it is lit as you step on, and the squares burn away behind you.',
  hint: 'Look before you step on. A square with only two neighbours has only one way through, so start your thinking from the corners.',
  danger: DANGER.void,
  phases: [
    'Cross *every square* once, and end at the *keg*',
    'It is *lit* as you step on. Look first',
    'A *quick* fuse',
  ],
  rewards: spoils(some('fire-essence', 2), some('void-shard', 5)),
  experience: 40,
  arena: () => bareArena(15, 11),
  ...inRounds({
    memory: cordOf,
    lay,
    advance,
    done(fight) {
      const { fuse: laid, squares } = cordOf(fight);
      return isLaid(fight) ? 1 : laid.length / (squares.length + 1);
    },
    hint: (fight) => cordOf(fight).hint[0] ?? cordOf(fight).squares[0],
  }),
  restart,
  show(fight) {
    const laid = cordOf(fight).fuse.slice(cordOf(fight).burnt);
    const spark = isLit(fight.bout.phase) ? laid.slice(0, 1) : [];
    // The squares are stored in the order of an answer, which must not be seen.
    const powder = unlaid(fight).sort((a, b) => a.y - b.y || a.x - b.x);
    return { numbers: shownRound(fight), points: { powder, fuse: laid, spark, keg: [kegOf(fight)] } };
  },
};
