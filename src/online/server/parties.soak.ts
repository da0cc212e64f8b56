import { expect, test } from 'vitest';
import { storeCharacter, veteran } from '../../../test/online/parties.ts';
import { Person, startServer, until } from '../../../test/online/server.ts';
import { CAMPAIGN } from '../../games/adventure/chapters/casual/campaign.ts';
import { seatBot } from '../../games/adventure/chapters/seats.ts';

const PATIENCE_SECONDS = 45 * 60;

/** A guest opens a room and calls a bot. Both are played by the seat bot. */
async function setOut({ url, data }, mode, character?) {
  const guest = await Person.arrive(url);
  if (character) await storeCharacter(data, guest, character);
  await guest.join({ mode, open: 'private' });
  await guest.do({ type: 'add-bot' });
  if (mode === 'groups') await guest.do({ type: 'start' });
  guest.playAs(seatBot(mode, guest.profile.name));
  return guest;
}

async function expectPrize(guest, item) {
  await until(() => guest.view.mode.ending, PATIENCE_SECONDS);
  const { ending, prizes } = guest.view.mode;
  const letter = `In the mail: Coin x${prizes.find((prize) => prize.item === 'coin').count}`;
  expect([ending.winners.length, prizes.some((prize) => prize.item === item)]).toEqual([2, true]);
  await until(() => guest.timesTold(letter) > 0);
  const paid = guest.count('coin');
  for (let visit = 0; visit < 2; visit++) {
    await guest.link.leave();
    expect([(await guest.join()).count('coin'), guest.timesTold(letter)]).toEqual([paid, 1]);
  }
}

// The campaign takes an hour by the clock, so each of its worlds is played in a room of its own, all at once.
test('over real sockets, bots play Groups and every world of Casual to the end, and are paid once', async () => {
  const server = await startServer({ flags: ['--per-address', '99'] });
  const firsts = CAMPAIGN.levels.flatMap(({ resumesWith }, level) => (level === 0 || resumesWith ? level : []));
  const dangers = [0, 2, 4, 5, 6, 8, 9];
  const plays = [expectPrize(await setOut(server, 'groups'), 'ruby-gem')];
  for (const [world, level] of firsts.entries()) {
    const guest = await setOut(server, 'casual', veteran('scout', dangers[world], level));
    const next = firsts[world + 1];
    const goOn = async () => {
      await until(() => guest.detail.level > next, PATIENCE_SECONDS);
      await guest.link.leave();
    };
    plays.push(next ? goOn() : expectPrize(guest, 'void-gem'));
  }
  await Promise.all(plays);
});
