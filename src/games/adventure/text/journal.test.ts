import { expect, test } from 'vitest';
import { seconds } from '../../../core/time.ts';
import { Journal } from './journal.ts';

function tell(journal, tick, ...texts) {
  const events = texts.map((text) => ({ type: 'told', hero: 1, text, mood: 'plain' }));
  journal.absorb(events, { hero: { id: 1 }, tick });
  return journal.lines.map(({ text }) => text);
}

test('a line that is told again and again pushes no other out', () => {
  const journal = new Journal();
  expect(tell(journal, 0, 'A howler wakes.', ...Array(6).fill('Found: Charge'))).toEqual([
    'A howler wakes.',
    'Found: Charge (6 times)',
  ]);
});

test('the count starts anew once the line has gone', () => {
  const journal = new Journal();
  tell(journal, 0, 'Found: Charge', 'Found: Charge');
  expect(tell(journal, seconds(5))).toEqual([]);
  expect(tell(journal, seconds(6), 'Found: Charge')).toEqual(['Found: Charge']);
});
