import { samePoint, stepsBetween, type Point } from '../../../../../core/grid.ts';
import { pick, shuffled } from '../../../../../core/random.ts';
import { seconds } from '../../../../../core/time.ts';
import { bareArena } from '../../../engine/bosses/arena.ts';
import type { Boss, Fight } from '../../../engine/bosses/boss.ts';
import { enterPhase, fightAt, furnish, furnished, mend, reshape } from '../../../engine/bosses/fight.ts';
import { field, memory } from '../../../engine/bosses/memory.ts';
import { isBetweenCells, makeMaze } from '../../../engine/bosses/puzzles/maze.ts';
import { looming } from '../../../engine/bosses/threats.ts';
import { afflict, cure, suffers, type Condition } from '../../../engine/combat/conditions.ts';
import { some } from '../../../engine/items/loot.ts';
import type { PropKind } from '../../../engine/props/prop-kind.ts';
import { spoils } from '../../arenas/spoils.ts';
import { DANGER } from '../../base/journey.ts';
import { BRIAR, briarsOf, burnDown, lightFuse, raiseStorm, startWildfire, wayThrough } from './labyrinth-fires.ts';

const firesOf = memory({
  /** How many hearts are out. */
  doused: field.number,
  /** The tick of its next fire. */
  fireAt: field.number,
});

/** By phase: the hearts to douse, and the fires that it sets together, with the seconds until the next. */
const MAZES = [
  { hearts: 3, fires: [lightFuse], pause: 5 },
  { hearts: 3, fires: [startWildfire, lightFuse], pause: 5 },
  { hearts: 4, fires: [raiseStorm], pause: 5.5 },
] as const;
const HEARTS = MAZES.reduce((sum, { hearts }) => sum + hearts, 0);
const SPRINGS = 2;
/** With fewer briars than this there is too little shelter, and the maze grows again. */
const FEWEST_BRIARS = 36;
/** No fire is set for this long in a new maze, so that it can be read. */
const CALM = seconds(2.5);

export const brimming: Condition = {
  id: 'brimming',
  name: 'Carrying water',
  text: 'A pailful, to douse a heart of the Labyrinth. It boils away if you are burnt.',
  ticks: seconds(3600),
  cue: 'splash',
  hooks: {
    hurt(self, { stage, blow }) {
      if (blow.kind === 'condition') return;
      cure(stage, self, brimming.id);
      if (self.role === 'hero') stage.tell(self, 'Your water boils away.', 'bad');
    },
    ticked(self, stage) {
      if (!fightAt(stage, self)) cure(stage, self, brimming.id);
    },
  },
};

export const spring: PropKind = {
  id: 'maze-spring',
  name: 'Spring',
  text: 'Fill your pail here.',
  verb: () => 'Fill a pail',
  use(stage, hero) {
    const fight = fightAt(stage, hero);
    // The maze feels the water, and sets its next fire at once.
    if (fight && !suffers(hero, brimming.id) && !looming(fight).some(({ tag }) => tag === 'flame'))
      firesOf(fight).fireAt = stage.tick;
    afflict(stage, hero, brimming.id);
  },
};

/** It is `open` once it is out. */
export const emberHeart: PropKind = {
  id: 'ember-heart',
  name: 'Ember heart',
  text: 'The Labyrinth burns for as long as one of these beats. No blow harms it, but water does.',
  verb: ({ open }) => (open ? undefined : 'Douse'),
  objection: (_stage, hero) => (suffers(hero, brimming.id) ? undefined : 'Fetch water from a spring first.'),
  use(stage, hero, prop) {
    cure(stage, hero, brimming.id);
    prop.open = true;
    firesOf(fightAt(stage, prop)!).doused++;
    for (const cue of ['splash', 'hiss', 'halo'] as const) stage.cue(cue, prop);
  },
};

const beating = (fight: Fight): Point[] =>
  furnished(fight, emberHeart.id).flatMap(({ open, x, y }) => (open ? [] : { x, y }));
const springsOf = (fight: Fight): Point[] => furnished(fight, spring.id).map(({ x, y }) => ({ x, y }));

function nearest(fight: Fight, from: Point, goals: readonly Point[]): Point | undefined {
  return wayThrough(fight, from, (at) => goals.some((goal) => samePoint(goal, at)))?.at(-1);
}

/** Hearts and springs stand in place of walls, where they block no path, and far from one another. */
function grow(fight: Fight, hearts: number): void {
  const { stage, bout, random, heroes } = fight;
  for (const prop of [...furnished(fight, emberHeart.id), ...furnished(fight, spring.id)]) stage.removeProp(prop);
  bout.threats = [];
  mend(fight);
  const walls = makeMaze(random, bout.box);
  const sites: Point[] = [];
  const apart = (at: Point): number => Math.min(...[...heroes, ...sites].map((other) => stepsBetween(other, at)));
  while (sites.length < hearts + SPRINGS) {
    const choices = shuffled(
      random,
      walls.filter((at) => isBetweenCells(bout.box, at) && !sites.includes(at)),
    );
    sites.push(choices.slice(0, 10).sort((a, b) => apart(b) - apart(a))[0]!);
  }
  for (const at of walls) if (!sites.includes(at)) reshape(fight, at, 'scenery', BRIAR);
  sites.forEach((at, index) => furnish(fight, { kind: index < hearts ? emberHeart.id : spring.id }, at));
  firesOf(fight).fireAt = stage.tick + CALM;
  stage.cue('rumble', heroes[0]!);
}

function advance(fight: Fight): void {
  const { stage, bout, random, heroes } = fight;
  const hearts = beating(fight);
  if (hearts.length === 0) {
    enterPhase(fight, bout.phase + 1);
    grow(fight, MAZES[bout.phase]!.hearts);
  } else if (stage.tick >= firesOf(fight).fireAt) {
    const { fires, pause } = MAZES[bout.phase]!;
    const hero = pick(random, heroes);
    firesOf(fight).fireAt = stage.tick + seconds(pause);
    if (briarsOf(fight).length < FEWEST_BRIARS) grow(fight, hearts.length);
    else for (const fire of fires) fire(fight, hero, nearest(fight, hero, hearts) ?? hearts[0]!);
  }
}

export const labyrinth: Boss = {
  id: 'labyrinth',
  name: 'Labyrinth',
  epithet: 'which is burning down',
  text: 'A maze of briars with burning hearts. Carry water to each, past fuses that run down the paths, wildfires in the walls, and storms that spare only what is sheltered.',
  hint: 'Leave your sword alone: it wants water. Take a side turning when the fire comes for you. In a storm, stand close behind a briar.',
  danger: DANGER.firstRealm + 1,
  phases: [
    'Carry *water* to each burning *heart*',
    'The *briars* have caught fire',
    '*Shelter* from the storm behind a briar',
  ],
  causes: [brimming.id],
  rewards: spoils(some('fire-essence', 2)),
  experience: 45,
  memory: [firesOf],
  arena: () => bareArena(21, 13),
  begin(fight) {
    grow(fight, MAZES[0].hearts);
  },
  advance,
  fell: burnDown,
  left: (fight) => 1 - firesOf(fight).doused / HEARTS,
  isWon: (fight) => firesOf(fight).doused === HEARTS,
  show: (fight) => ({ points: { hearts: beating(fight), springs: springsOf(fight) } }),
  aim: (fight, hero) => nearest(fight, hero, suffers(hero, brimming.id) ? beating(fight) : springsOf(fight)),
};
