import { expect, test } from 'vitest';
import { playOn } from '../../../../../../test/online/contests.ts';
import { party } from '../../../../../../test/online/parties.ts';

const CLASSES = ['scout', 'knight', 'mage', 'hunter'];

/** A new character leads, and bots follow. */
function playThrough(mode, size, minutes) {
  const entrants = Array.from({ length: size }, (_, at) => ({
    kind: at ? 'bot' : 'member',
    class: CLASSES[(size + at) % 4],
  }));
  const { match, seats } = party(mode, entrants, `${mode} ${size}`);
  playOn(match, seats, { minutes });
  expect([match.state.level, match.ending?.winners.length, match.awards.length]).toEqual([
    mode === 'groups' ? 4 : 21,
    size,
    1,
  ]);
}

test.each([2, 3, 4, 5])('a party of %i beats every boss of Groups', (size) => playThrough('groups', size, 40));

test.each([1, 3, 6])('a party of %i plays the whole of Casual', (size) => playThrough('casual', size, 180));
