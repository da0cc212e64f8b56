import { expect, test } from 'vitest';
import { TICKS_PER_SECOND, seconds } from '../../../core/time.ts';
import { SaveTimer } from './save-timer.ts';

test.each([
  ['stands still', () => true, [3, 6, 9, 12, 15, 18]],
  ['never pauses', () => false, [10, 20]],
  ['stops for a tick between steps', (tick) => tick % 6 === 0, [10, 20]],
  ['rests from the fifth second to the sixth', (tick) => tick > seconds(5) && tick < seconds(6), [5.3, 15.3]],
])('the game of a hero who %s is saved at the right times', (_, isIdle, times) => {
  const timer = new SaveTimer();
  const ticks = Array.from({ length: seconds(20) }, (_, tick) => tick + 1).filter((tick) => timer.isDue(isIdle(tick)));
  expect(ticks.map((tick) => tick / TICKS_PER_SECOND)).toEqual(times);
});
