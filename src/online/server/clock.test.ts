import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Clock } from './clock.ts';
import { IdleQueue } from './idle-queue.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

test('every room gets 30 ticks a second until it stops, and an empty clock keeps no timer', () => {
  const [clock, ticks] = [new Clock(new IdleQueue(), () => undefined), [0, 0]];
  const stops = ticks.map((_, room) => clock.add(() => ticks[room]++));
  vi.advanceTimersByTime(1010);
  stops[0]();
  vi.advanceTimersByTime(1000);
  stops[1]();
  vi.advanceTimersByTime(100);
  expect([ticks, vi.getTimerCount()]).toEqual([[30, 60], 0]);

  clock.add(() => ticks[0]++);
  vi.advanceTimersByTime(1010);
  expect(ticks[0]).toBe(60);
});

test('a room sends its frame right after its two ticks, unless the round is late: then all ticks come first', () => {
  const orderWith = (tickMs) => {
    const [idle, done] = [new IdleQueue(), []];
    const clock = new Clock(idle, () => undefined);
    for (const room of 'ab') {
      const frame = () => done.push(room.toUpperCase());
      const stop = clock.add(() => {
        if (done.includes(room)) stop();
        done.push(room);
        idle.add(frame);
        vi.advanceTimersByTime(tickMs);
      });
    }
    vi.runAllTimers();
    return done.join('');
  };
  expect([orderWith(1), orderWith(20)]).toEqual(['aaAbbB', 'aabb']);
});
