import { stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { afflict, cure, suffers, type Condition } from '../../engine/combat/conditions.ts';
import { noteDeed, timesDone } from '../../engine/quests/deeds.ts';
import { anew, type Step } from '../../engine/quests/quest.ts';
import type { Errand } from '../../engine/village/errand.ts';
import { landmark } from '../../engine/world/nearby.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { reward } from '../base/rewards.ts';

/** A lap takes 67 seconds in still water, and about half that on the current. */
const LIMIT_SECONDS = 48;
const PASSING_STEPS = 4;
const ROUNDED = 'round-flag';
const LEGS = [
  'Start at the *south flag*',
  'Ride the *current* to flag 2',
  'On to *flag 3*',
  'On to *flag 4*',
  'Back to the *south flag*',
];
const flagOf = (leg: number): string => `flag-${leg % 4}`;

export const racing: Condition = {
  id: 'racing',
  name: 'Racing',
  text: `Has ${LIMIT_SECONDS} seconds to sail round the Gyre.`,
  ticks: seconds(LIMIT_SECONDS),
  gauge: 'Race',
  comesFrom: 'The regatta of Stiltmouth, in the Ocean',
};

export const REGATTA: Errand = {
  id: 'regatta',
  name: 'The regatta',
  ask: [
    `Once round the Gyre, past all four flags, in ${LIMIT_SECONDS} seconds. No boat is that fast. The water is.`,
    'Stay on the current and it doubles your speed. Try as often as you like.',
  ],
  thanks: 'A record! Also the first finish. The cup leaks, so have these.',
  task: {
    steps: LEGS.map((text, leg): Step => ({ text, goal: anew(ROUNDED), target: { landmark: flagOf(leg) } })),
  },
  reward: reward(60, 40, '3 gold', '2 rainbow-shard'),
};

/** Starts the clock, counts the flags, and sends a racer whose time is up back to the start. */
export function umpire(stage: Stage): void {
  for (const hero of stage.heroes) {
    const race = hero.quests.find(({ id, step }) => id === REGATTA.id && step < LEGS.length);
    if (!race || hero.fate) continue;
    if (race.step > 0 && !suffers(hero, racing.id)) {
      Object.assign(race, { step: 0, base: timesDone(hero, ROUNDED) });
      hero.revision++;
      stage.tell(hero, 'Out of time. The race starts again at the south flag.', 'bad');
    } else if (stepsBetween(hero, landmark(stage, flagOf(race.step))!) <= PASSING_STEPS) {
      noteDeed(hero, ROUNDED);
      if (race.step === 0) afflict(stage, hero, racing.id);
      if (race.step === LEGS.length - 1) cure(stage, hero, racing.id);
    }
  }
}
