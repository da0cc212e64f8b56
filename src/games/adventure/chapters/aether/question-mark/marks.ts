// The Question Mark and its false answers: how they walk, and how they answer a blow.
import { DIRECTIONS, OPPOSITE, ahead, inBox, inLine, stepsBetween, type Direction } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import type { Fight } from '../../../engine/bosses/boss.ts';
import { fightAt, summoned } from '../../../engine/bosses/fight.ts';
import { looming, threaten } from '../../../engine/bosses/threats.ts';
import type { Hooks } from '../../../engine/combat/blow.ts';
import { laneOf } from '../../../engine/combat/effects.ts';
import { styleOf, tilesHit } from '../../../engine/combat/weapons.ts';
import type { Breed } from '../../../engine/creatures/breed.ts';
import { stateOf } from '../../../engine/creatures/lettered.ts';
import type { Creature, Hero } from '../../../engine/state/actor.ts';
import { spared } from '../../letters/floor.ts';
import { BOSS_BODY, alight } from '../../letters/letter.ts';
import { GLASSES } from './mirrors.ts';

export const RETORT = 'retort';
const BLOW = { attack: 3.5, warning: seconds(0.8) };
const COPIED_STEP_TICKS = 5;

export const isStartled = (mark: Creature): boolean => stateOf(mark) === 'down';

/** The true one first. */
export const marksOf = (fight: Fight): Creature[] => [
  ...summoned(fight, greatMark.id),
  ...summoned(fight, falseAnswer.id),
];

/** Each takes its own image of a hero's step, unless something is in its way. */
export function copyStep(fight: Fight, step: Direction): void {
  const { stage, bout } = fight;
  marksOf(fight).forEach((mark, index) => {
    mark.facing = GLASSES[(bout.phase + index) % GLASSES.length]!(step);
    const to = ahead(mark, mark.facing);
    if (inBox(bout.box, to.x, to.y) && stage.isFree(to, 'wades')) alight(fight, mark, to, COPIED_STEP_TICKS);
  });
}

/** Swings a copy of a hero's weapon at them, and returns whether it reached. A blow that it parried always comes back. */
export function retort(fight: Fight, mark: Creature, hero: Hero, isProvoked = false): boolean {
  const { stage } = fight;
  const style = styleOf(stage.content, hero);
  const direction = inLine(mark, hero);
  const isInReach = direction !== undefined && stepsBetween(mark, hero) <= style.range;
  if (!(isInReach || isProvoked) || looming(fight).some(({ tag }) => tag === RETORT)) return false;
  const swing = (way: Direction): ReturnType<typeof laneOf> =>
    style.shot ? laneOf(stage, mark, way, style.range) : tilesHit(mark, way, style);
  const tiles = isInReach ? swing(direction) : [hero, ...DIRECTIONS.flatMap(swing)];
  const way = direction ?? OPPOSITE[hero.facing];
  threaten(fight, spared(fight, tiles, BLOW.warning), {
    tag: RETORT,
    ...BLOW,
    direction: way,
    knockback: style.knockback,
  });
  return true;
}

const parries: Hooks = {
  guarding(self, { stage, blow }) {
    const fight = fightAt(stage, self);
    if (!fight || self.role !== 'creature') return;
    blow.stopped = !isStartled(self);
    if (!blow.stopped || blow.kind === 'condition') return;
    stage.cue('block', self);
    if (blow.attacker?.role === 'hero') retort(fight, self, blow.attacker, true);
  },
};

export const greatMark: Breed = {
  ...BOSS_BODY,
  id: 'great-question-mark',
  name: 'Great question mark',
  text: 'Copies each step, and returns each blow with your own weapon, until it gets the point.',
  health: 300,
  toughness: 1.55,
  isWarded: (self) => !isStartled(self),
  hooks: parries,
};

export const falseAnswer: Breed = {
  ...BOSS_BODY,
  id: 'false-answer',
  name: 'False answer',
  text: 'A pale, unarmed image of the Question Mark. If it reaches the point first, the point is lost.',
  health: 1,
  hooks: parries,
};
