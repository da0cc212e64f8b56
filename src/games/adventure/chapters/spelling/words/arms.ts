// Words that change what a blow is.
import { OPPOSITE, ahead, stepsBetween } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { afflict, cure } from '../../../engine/combat/conditions.ts';
import { areFoes, isBoss } from '../../../engine/creatures/actions.ts';
import { fullHealth } from '../../../engine/creatures/life.ts';
import { scratch } from '../../../engine/hero/scratch.ts';
import type { Effect } from '../../../engine/state/zone.ts';
import { makeCritical } from '../relics/relic.ts';
import {
  aims,
  attacks,
  braces,
  counters,
  hits,
  isWindingUp,
  runUp,
  secondsStill,
  type Moment,
  type WordPlan,
} from './word.ts';

const sawn = scratch('SAW:foe');
const strokes = scratch('SAW:strokes');
const lastAttack = scratch('BOW:attacked');

/** Counts a hit on a foe, and says whether it is the fourth in a row on that one. */
function isSawnThrough({ hero, foe }: Moment): boolean {
  strokes.set(hero, sawn.of(hero) === foe!.id ? strokes.of(hero)! + 1 : 1);
  sawn.set(hero, foe!.id);
  return strokes.of(hero)! % 4 === 0;
}

function hasPaused({ stage, hero }: Moment): boolean {
  const pause = stage.tick - (lastAttack.of(hero) ?? -Infinity);
  lastAttack.set(hero, stage.tick);
  return pause >= seconds(1.2);
}

/** The foes' shots that are within three steps. */
function shotsNear({ stage, hero }: Moment): Effect[] {
  const flies = (shot: Effect): boolean => stage.content.effects.get(shot.kind).flies === true;
  return stage.zone.effects.filter((shot) => flies(shot) && areFoes(hero, shot) && stepsBetween(shot, hero) <= 3);
}

export const ARMS: readonly WordPlan[] = [
  {
    id: 'AXE',
    text: 'Every third attack brings an axe down two tiles ahead, on all that stand there or beside it.',
    when: attacks(3),
    rest: 0.5,
    act: (moment) => moment.loose('burst', 1, 1, {}, ahead(moment.hero, moment.hero.facing, 2)),
  },
  {
    id: 'BOW',
    text: 'An attack after a pause also looses a great arrow, through every foe for nine tiles.',
    when: attacks(),
    rest: 0.1,
    only: hasPaused,
    act: (moment) => moment.loose('shot', 1.6, 9),
  },
  {
    id: 'JAB',
    text: 'A hit straight after a step lands twice, so keep your feet moving.',
    when: hits(),
    rest: 0.7,
    only: (moment) => runUp(moment) > 0,
    act: (moment) => moment.loose('burst', 1, 0, {}, moment.at),
  },
  {
    id: 'RAM',
    text: 'A hit after three steps in a straight line is critical, and throws the foe three tiles back.',
    when: aims,
    rest: 1,
    only: (moment) => runUp(moment) >= 3,
    act(moment) {
      makeCritical(moment.clash!);
      moment.clash!.blow.knockback = 3;
      moment.loose('sign', 0, 0, {}, moment.at);
    },
  },
  {
    id: 'PIN',
    text: 'Hit a foe that has a wall or another foe behind it, and it is pinned there: hurt again, and stunned.',
    when: hits(),
    rest: 2.5,
    only({ stage, clash, at }) {
      const { direction } = clash!.blow;
      return direction !== undefined && !stage.isFree(ahead(at, direction), 'flies');
    },
    act: (moment) => moment.loose('burst', 1.5, 0, { inflicts: 'stunned' }, moment.at),
    causes: ['stunned'],
  },
  {
    id: 'SAW',
    text: 'The fourth hit in a row on one foe leaves a saw spinning under it for two seconds.',
    when: hits(),
    rest: 0.1,
    only: isSawnThrough,
    act: (moment) => moment.loose('patch', 0.6, 2, {}, moment.at),
  },
  {
    id: 'KEY',
    text: 'Hit a foe that is resting from its attack, and its guard is unlocked: for a moment every hit on it is critical.',
    when: hits(),
    rest: 4,
    only: ({ stage, foe }) => foe?.role === 'creature' && stage.tick < foe.restsUntil,
    act(moment) {
      afflict(moment.stage, moment.foe!, 'unlocked');
      moment.loose('sign', 0, 0, {}, moment.at);
    },
    causes: ['unlocked'],
  },
  {
    id: 'VEX',
    text: 'Hit a foe as it winds up, and it lashes out in a temper at all its fellows within two tiles, and at itself.',
    when: hits(),
    rest: 2,
    only: ({ foe }) => isWindingUp(foe),
    act: (moment) => moment.loose('burst', 1, 2, {}, moment.at),
  },
  {
    id: 'BAT',
    text: 'An attack swats every shot within three steps back the way that it came.',
    when: attacks(),
    rest: 0.5,
    only: (moment) => shotsNear(moment).length > 0,
    act(moment) {
      for (const shot of shotsNear(moment)) {
        // It can hurt the hero no more, and ends where it is.
        Object.assign(shot, { range: 0, side: moment.hero.side, banner: moment.hero.banner });
        moment.loose('shot', 2, 9, { direction: OPPOSITE[shot.direction] }, shot);
      }
    },
  },
  {
    id: 'REAP',
    text: 'A hit that leaves any foe but a boss with a third of its health or less cuts it down, and all beside it are hurt.',
    when: hits(),
    rest: 1,
    only({ stage, foe }) {
      if (foe?.role !== 'creature' || foe.health === 0 || isBoss(stage, foe)) return false;
      return foe.health <= fullHealth(stage.content.breeds.get(foe.breed), foe.elite) / 3;
    },
    act(moment) {
      moment.foe!.health = 1;
      moment.loose('burst', 0.6, 1, {}, moment.at);
    },
  },
  {
    id: 'DUEL',
    text: 'While just one foe is within six steps, a well-timed dodge answers it with three thrusts and costs no breath.',
    when: counters,
    rest: 2,
    only: (moment) => moment.foesWithin(6).length === 1,
    act(moment) {
      cure(moment.stage, moment.hero, 'winded');
      for (let thrust = 0; thrust < 3; thrust++) moment.loose('sting', 0.8, 2);
    },
  },
  {
    id: 'IRON',
    text: 'Stand your ground for a second, and the next blow does half its harm and rings out, stunning all beside you.',
    when: braces,
    rest: 5,
    only: (moment) => secondsStill(moment) >= 1,
    act(moment) {
      moment.clash!.blow.attack /= 2;
      moment.clash!.blow.knockback = 0;
      moment.loose('burst', 0.5, 1, { inflicts: 'stunned' });
    },
    causes: ['stunned'],
  },
];
