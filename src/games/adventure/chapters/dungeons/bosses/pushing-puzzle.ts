import {
  ahead,
  grown,
  includes,
  samePoint,
  stepsBetween,
  toward,
  type Box,
  type Point,
} from '../../../../../core/grid.ts';
import { shuffled } from '../../../../../core/random.ts';
import { seconds } from '../../../../../core/time.ts';
import { arena, tilesIn } from '../../../engine/bosses/arena.ts';
import type { Boss, Fight } from '../../../engine/bosses/boss.ts';
import { fightAt, furnish, furnished, nearestHero, reshape } from '../../../engine/bosses/fight.ts';
import { field, memory } from '../../../engine/bosses/memory.ts';
import { makeRink, pushesToSolve, reachOf, slideOf, type Rink } from '../../../engine/bosses/puzzles/rink.ts';
import { threaten } from '../../../engine/bosses/threats.ts';
import { some } from '../../../engine/items/loot.ts';
import type { PropKind } from '../../../engine/props/prop-kind.ts';
import { spoils } from '../../arenas/spoils.ts';
import { DANGER } from '../../base/journey.ts';
import { hourglassOf, inRounds, isAdmired, isHintDue, shownRound } from './puzzles.ts';

/** Each slot has a letter of the word, from the left. */
export const TYPE_ROUNDS = [
  { word: 'I', blocks: 1, rocks: 7, pushes: 4, icicles: 0 },
  { word: 'AM', blocks: 2, rocks: 6, pushes: 5, icicles: 5 },
  { word: 'ICE', blocks: 3, rocks: 6, pushes: 6, icicles: 14 },
] as const;
/** The ticks in which a block slides one tile. */
export const SLIDE_PACE = 2;

export const rinkIn = (arenaBox: Box): Box => ({ x: arenaBox.x + 3, y: arenaBox.y + 2, width: 11, height: 7 });

const iceOf = memory({
  rocks: field.tiles,
  /** Where the blocks were laid. */
  starts: field.tiles,
  goals: field.tiles,
  /** While a block slides: from where, and to where. */
  slide: field.tiles,
  pushedAt: field.number,
  hint: field.tiles,
});

const rinkOf = (fight: Fight): Rink => ({ box: rinkIn(fight.bout.box), rocks: iceOf(fight).rocks });
const blocksOf = (fight: Fight): Point[] => furnished(fight, typeBlock.id).map(({ x, y }) => ({ x, y }));
const isSliding = (fight: Fight): boolean => iceOf(fight).slide.length > 0;

function restart(fight: Fight): void {
  const { stage } = fight;
  for (const prop of furnished(fight, typeBlock.id)) stage.removeProp(prop);
  for (const at of iceOf(fight).starts) stage.cue('blink', furnish(fight, { kind: typeBlock.id }, at));
  Object.assign(iceOf(fight), { slide: [], hint: [] });
}

function lay(fight: Fight): void {
  const { bout, random } = fight;
  const { rocks, blocks, goals } = makeRink(random, rinkIn(bout.box), TYPE_ROUNDS[bout.phase]!);
  Object.assign(iceOf(fight), { rocks, starts: blocks, goals: goals.sort((a, b) => a.x - b.x) });
  for (const at of rocks) reshape(fight, at, 'scenery', 'ice-spire');
  restart(fight);
}

/** The crash shakes icicles down around the hero, who always has a tile to step to. */
function land(fight: Fight, block: Point): void {
  const { stage, bout, random } = fight;
  const hero = nearestHero(fight, block);
  const { icicles } = TYPE_ROUNDS[bout.phase]!;
  iceOf(fight).slide = [];
  stage.propAt(block)!.open = false;
  stage.cue(includes(iceOf(fight).goals, block) ? 'unlock' : 'mine', block);
  const near = shuffled(random, tilesIn(grown({ ...hero, width: 1, height: 1 }, 2))).filter((at) =>
    stage.isFree(at, 'walks'),
  );
  const refuge = near.find((at) => stepsBetween(at, hero) === 1);
  const tiles = [hero, ...near.filter((at) => at !== refuge)].slice(0, icicles);
  if (refuge && icicles > 0) threaten(fight, tiles, { tag: 'icicle', attack: 3, warning: seconds(1.1) });
}

function advance(fight: Fight): void {
  const { stage, heroes } = fight;
  const state = iceOf(fight);
  const [from, to] = state.slide;
  if (to) {
    if (stage.tick < state.pushedAt + SLIDE_PACE * stepsBetween(from!, to)) return;
    land(fight, to);
    // Whoever has shut themselves in could not reach the hourglass.
    if (heroes.some((pusher) => !reachOf(rinkOf(fight), { blocks: blocksOf(fight), pusher }))) restart(fight);
  } else if (isHintDue(fight) && state.hint.length === 0) {
    const [push] = pushesToSolve(rinkOf(fight), blocksOf(fight), state.goals) ?? [];
    state.hint = push ? [ahead(push.block, push.direction, -1), push.block] : [hourglassOf(fight)];
  }
}

/** A block is where its slide will end from the moment of the push, and `open` until it has been seen to get there. */
export const typeBlock: PropKind = {
  id: 'type-block',
  name: 'Block of type',
  text: 'Walk into it, and it slides until something stops it or the ice ends.',
  verb(prop, stage) {
    const fight = fightAt(stage, prop);
    return fight && !isAdmired(fight) && !isSliding(fight) ? 'Push' : undefined;
  },
  objection(stage, hero, { x, y }) {
    const [fight, block] = [fightAt(stage, { x, y })!, { x, y }];
    const to = slideOf(rinkOf(fight), blocksOf(fight), { block, direction: toward(hero, block) });
    return to === block ? 'Something is in its way.' : undefined;
  },
  use(stage, hero, prop) {
    const fight = fightAt(stage, prop)!;
    const block = { x: prop.x, y: prop.y };
    const to = slideOf(rinkOf(fight), blocksOf(fight), { block, direction: toward(hero, prop) });
    stage.cue('scrape', block);
    stage.removeProp(prop);
    furnish(fight, { kind: prop.kind, open: true }, to);
    Object.assign(iceOf(fight), { slide: [block, to], hint: [] });
    iceOf(fight).pushedAt = stage.tick;
  },
};

export const pushingPuzzle: Boss = {
  id: 'pushing-puzzle',
  name: 'Pushing puzzle',
  epithet: 'movable type, frozen in its tray',
  text: 'Blocks of type slide on ice until something stops them, and each must end in a slot. In later rounds one block must stop another, and crashes bring down icicles.',
  hint: 'Work backwards: ask what could stop a block on its slot. Often it is another block. The hourglass starts a round again.',
  danger: DANGER.firstRealm + 1,
  phases: ['*Push* the block onto its slot', 'One block can *stop* another', 'Fill *three* slots, and mind the roof'],
  rewards: spoils(some('water-essence')),
  experience: 25,
  arena: () =>
    arena(`
      ¡...............¡
      .................
      ${'...ⅡⅡⅡⅡⅡⅡⅡⅡⅡⅡⅡ...\n      '.repeat(7)}.................
      ¡...............¡`),
  ...inRounds({
    memory: iceOf,
    lay,
    advance,
    done(fight) {
      const resting = furnished(fight, typeBlock.id).filter(({ open }) => !open);
      return resting.filter((at) => includes(iceOf(fight).goals, at)).length / TYPE_ROUNDS[fight.bout.phase]!.blocks;
    },
    // First to where the push is made from, and then to the block.
    hint: (fight, hero) => iceOf(fight).hint.find((at) => !samePoint(at, hero)),
  }),
  restart,
  show(fight) {
    const { rocks, goals, slide, pushedAt } = iceOf(fight);
    return { numbers: { ...shownRound(fight), pushedAt }, points: { rocks, goals, slide, blocks: blocksOf(fight) } };
  },
};
