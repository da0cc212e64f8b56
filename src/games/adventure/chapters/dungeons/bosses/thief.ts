import { samePoint, stepsBetween } from '../../../../../core/grid.ts';
import { search } from '../../../../../core/path.ts';
import { shuffled } from '../../../../../core/random.ts';
import { seconds } from '../../../../../core/time.ts';
import { arena, middleOf } from '../../../engine/bosses/arena.ts';
import type { Boss, Fight } from '../../../engine/bosses/boss.ts';
import { enterPhase, isClear, nearestHero, summon, summoned } from '../../../engine/bosses/fight.ts';
import { threaten } from '../../../engine/bosses/threats.ts';
import { afflict, cure } from '../../../engine/combat/conditions.ts';
import { fullHealth } from '../../../engine/creatures/life.ts';
import { some } from '../../../engine/items/loot.ts';
import { reclaim, steal } from '../../../engine/items/theft.ts';
import type { Creature, Hero } from '../../../engine/state/actor.ts';
import type { Slot } from '../../../engine/state/stack.ts';
import { spoils } from '../../arenas/spoils.ts';
import { DANGER } from '../../base/journey.ts';
import * as tricks from './thief-tricks.ts';
import { Mode, invisible, memoryOf, thiefBreed } from './thief-tricks.ts';

/** What he takes, first choice first. */
const LOOT: readonly Slot[] = ['shield', 'amulet', 'ring', 'head', 'spell', 'active', 'body', 'legs', 'weapon'];
const FLIGHT = { pace: 8, lasts: seconds(12), stepsPerSnare: 3, betweenKnives: seconds(1.6) };
/** He is off his balance for longer when outwitted than when run down. */
const REELING = { outwitted: seconds(1.4), caught: seconds(0.5) };
const HEAD_START = 7;
const DOUBLES = 3;

const thiefIn = (fight: Fight): Creature | undefined => summoned(fight).find(({ id }) => id === memoryOf(fight).real);
const left = (fight: Fight): number => (thiefIn(fight)?.health ?? 0) / fullHealth(thiefBreed, false);

function enter(fight: Fight, self: Creature, mode: number, ticks: number): void {
  const { stage } = fight;
  Object.assign(memoryOf(fight), { mode, next: stage.tick + ticks, fleesUntil: stage.tick + FLIGHT.lasts });
  if (mode === Mode.stalking) afflict(stage, self, invisible.id);
  else if (mode !== Mode.snatching) cure(stage, self, invisible.id);
  for (const double of summoned(fight).filter((other) => other !== self && mode !== Mode.fleeing)) {
    stage.cue('blink', double);
    stage.remove(double);
  }
}

function rob(fight: Fight, self: Creature, victims: readonly Hero[], wishes = LOOT): void {
  for (const hero of victims) {
    const slot = wishes.find((wish) => hero.worn[wish]);
    if (slot) steal(fight.stage, hero, slot);
  }
  memoryOf(fight).robbedAt = fight.stage.tick;
  fight.stage.cue('snicker', self);
  fight.stage.place(self, tricks.hideout(fight, HEAD_START));
  memoryOf(fight).footprints = [];
  enter(fight, self, Mode.fleeing, 0);
}

/** He comes out of the smoke far away: unseen, or with his doubles, or as a phase begins with everyone's weapon. */
function escape(fight: Fight, self: Creature): void {
  const { stage, bout, random, heroes } = fight;
  const memory = memoryOf(fight);
  for (const at of shuffled(random, tricks.around(fight, self, 3)).slice(0, 2 + bout.phase))
    tricks.dropSnare(fight, at);
  stage.place(self, tricks.hideout(fight, HEAD_START));
  memoryOf(fight).footprints = [];
  const isNewPhase = left(fight) <= (2 - bout.phase) / 3;
  if (isNewPhase) enterPhase(fight, bout.phase + 1);
  memory.escapes = isNewPhase ? 0 : memory.escapes + 1;
  if (isNewPhase && bout.phase === 1) rob(fight, self, heroes, ['weapon', ...LOOT]);
  else if (bout.phase === 2 && memory.escapes % 2 === 0) {
    for (let count = 0; count < DOUBLES; count++) summon(fight, thiefBreed.id, tricks.hideout(fight, 5));
    for (const each of summoned(fight)) stage.cue('blink', each);
    enter(fight, self, Mode.fleeing, seconds(0.5));
  } else enter(fight, self, Mode.stalking, seconds(0.5));
}

function stalk(fight: Fight, self: Creature): void {
  const { stage } = fight;
  const hero = nearestHero(fight, self);
  if (stepsBetween(self, hero) === 1) {
    const { at } = threaten(fight, tricks.around(fight, self), {
      tag: 'snatch',
      attack: thiefBreed.damage,
      warning: seconds(0.8),
      by: self.id,
    });
    enter(fight, self, Mode.snatching, at + 1 - stage.tick);
    return;
  }
  const [to] =
    search({
      size: stage.zone,
      from: self,
      cost: (x, y) => (isClear(fight, { x, y }) ? 1 : Infinity),
      isGoal: (x, y) => stepsBetween({ x, y }, hero) === 1,
    }) ?? [];
  if (to) tricks.tread(fight, self, to, thiefBreed.pace);
  memoryOf(fight).next = stage.tick + thiefBreed.pace;
}

function flee(fight: Fight, self: Creature): void {
  const { stage, bout } = fight;
  const memory = memoryOf(fight);
  const band = summoned(fight);
  memory.next = stage.tick + FLIGHT.pace;
  memory.steps++;
  for (const each of band) {
    if (bout.phase > 0 && stage.tick >= memory.knifeAt && tricks.throwKnife(fight, each))
      memory.knifeAt = stage.tick + FLIGHT.betweenKnives;
    const [from, to] = [{ x: each.x, y: each.y }, tricks.stepAway(fight, each)];
    if (to) tricks.tread(fight, each, to, FLIGHT.pace);
    if (band.length === 1 && memory.steps % FLIGHT.stepsPerSnare === 0) tricks.dropSnare(fight, from);
  }
  if (stage.tick >= memory.fleesUntil) vanish(fight, self);
}

function vanish(fight: Fight, self: Creature): void {
  tricks.smoke(fight, self);
  enter(fight, self, Mode.vanishing, tricks.SMOKE_WARNING + 1);
}

/** A blow makes him drop his loot, and spoils whatever he was about. */
function answerBlow(fight: Fight, self: Creature): void {
  const { stage, bout } = fight;
  const memory = memoryOf(fight);
  const isCaught = memory.mode === Mode.fleeing && summoned(fight).length === 1;
  memory.isStruck = 0;
  for (const hero of stage.heroes) reclaim(stage, hero);
  bout.threats = bout.threats.filter(({ tag }) => tag !== 'snatch');
  if (memory.mode < Mode.reeling) enter(fight, self, Mode.reeling, isCaught ? REELING.caught : REELING.outwitted);
}

function advance(fight: Fight): void {
  const [memory, self] = [memoryOf(fight), thiefIn(fight)!];
  tricks.tendSnares(fight);
  if (memory.isStruck) answerBlow(fight, self);
  if (fight.stage.tick >= memory.next) [stalk, vanish, flee, vanish, escape][memory.mode]!(fight, self);
  const isLaden = fight.heroes.some(({ stolen }) => stolen);
  const guise = memory.mode >= Mode.reeling ? 'reeling' : isLaden ? 'laden' : undefined;
  for (const each of summoned(fight)) Object.assign(each, { guise, health: self.health });
}

export const thief: Boss = {
  id: 'thief',
  name: 'Thief',
  epithet: 'who takes the words from your mouth',
  text: 'Invisible but for his footprints, he snatches what you wear and runs, dropping snares. One blow wins it all back. Later he throws knives, and hides among doubles.',
  hint: 'Watch the floor for his footprints, and strike where they end. Whatever he takes comes back when you hit him, or when it is over.',
  danger: DANGER.firstRealm + 1,
  cast: [thiefBreed.id],
  phases: [
    '*Catch* him, and watch for *footprints*',
    'He has *knives*, and wants your weapon',
    'Only the real one leaves *footprints*',
  ],
  rewards: spoils(some('earth-essence'), some('coin', 20, 30)),
  experience: 35,
  memory: [memoryOf],
  arena: () =>
    arena(`
      ¡.◘.............◘.¡
      ...................
      ...................
      ....фф.......ф.....
      ...................
      ...................
      .........║.........
      ...................
      ...................
      .....ф.......фф....
      ...................
      ...................
      ¡.◘.............◘.¡`),
  begin(fight) {
    const { bout, heroes } = fight;
    const self = summon(fight, thiefBreed.id, middleOf(bout.box));
    memoryOf(fight).real = self.id;
    rob(fight, self, heroes);
  },
  advance,
  fell(fight, { tag, tiles }) {
    const self = thiefIn(fight);
    if (tag !== 'snatch' || !self) return;
    const victims = fight.heroes.filter((hero) => !hero.fate && tiles.some((at) => samePoint(at, hero)));
    if (victims.length > 0) rob(fight, self, victims);
    else enter(fight, self, Mode.reeling, REELING.outwitted);
  },
  left,
  isWon: (fight) => !thiefIn(fight),
  show: (fight) => ({
    numbers: { robbedAt: memoryOf(fight).robbedAt },
    points: { footprints: memoryOf(fight).footprints },
  }),
};
