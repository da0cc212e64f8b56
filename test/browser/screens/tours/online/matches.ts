import { CONTENT } from '../../../../../src/games/adventure/chapters/whole.ts';
import { button, inPlace, screen, signUp } from '../../../online-page.ts';
import { companion, intercept, longName, slain } from '../../../online-staging.ts';
import { expect } from '../../../page.ts';
import { baseURL, openMenu } from './common.ts';

export async function matches(guide) {
  const { page, at, press, key } = guide;
  const stage = await intercept(page);
  await signUp(page, baseURL(), longName('W'));
  const open = async (mode) => {
    stage.isFrozen = false;
    await press(`Host ${mode}`);
    await press('A private room');
    await page.waitForURL(/room=/);
    return companion(page, longName('Maud of the '));
  };
  const addBots = async (count) => {
    for (let bot = 1; bot <= count; bot++) await button(page, 'Add a bot').press('Enter');
    await expect(screen(page, 'Room').getByText('BOT', { exact: true })).toHaveCount(count);
  };
  const leave = async (name) => {
    await openMenu(guide);
    await press('Leave the room');
    await at(name, 'Leave?');
    await press('Leave');
    await expect(screen(page, 'Lobby')).toBeVisible();
  };
  await page.goto('/?online');

  await open('Free for all');
  await addBots(30);
  await at('room-full', 'Room');
  await key('Escape');
  await openMenu(guide);
  await press('Leave the room');
  const rival = await open('Free for all');
  await key('Escape');
  await at('gathering');
  await press('Start the match', 'KeyR');
  await press(/^Start With/);
  await expect(page.getByRole('timer')).toBeVisible();
  stage.isFrozen = true;
  // The table of a full match, without the work of playing one.
  const crowd = Array.from({ length: 30 }, (_, at) => ({ name: longName('W'), score: `${30 - at} slain` }));
  const prizes = CONTENT.items.all
    .filter(({ slot }) => !slot)
    .slice(0, 20)
    .map(({ id }) => ({ item: id, count: 240 }));
  const crowded = (view) => ({
    ...view,
    mode: { ...view.mode, prizes, standings: [...crowd, ...view.mode.standings] },
  });
  stage.view = crowded;
  await at('free-for-all');
  stage.view = (view) => crowded(slain(rival.name, { isDown: true })(view));
  await expect(page.getByText('You watch as a ghost.')).toBeVisible();
  await at('free-for-all-ghost');
  stage.view = crowded;
  stage.isFrozen = false;
  await rival.link.leave();
  await at('result', 'The match is over');
  await guide.lookInto({ 'other-modes': 'Other modes' });
  await press('Back to the lobby');

  stage.view = (view) => view;
  await open('Tribes');
  await addBots(4);
  await press(/^Start With/);
  await inPlace(page, 'War Lands');
  stage.view = (view) => ({ ...view, mode: { ...view.mode, detail: { ...view.mode.detail, isAlarmed: true } } });
  await at('tribes');
  await press('Room', 'KeyR');
  await at('room-tribes', 'Room');
  await key('Escape');
  stage.view = (view) => view;
  await leave('tribes-leave');

  await open('Groups');
  await at('room-groups', 'Room');
  await expect(screen(page, 'Room')).toContainText('3 candles');
  await press(/^Start With/);
  await expect(button(page, 'To party')).toBeVisible();
  stage.isFrozen = true;
  await at('groups');
  stage.view = slain('The Ampersand', { isDown: true });
  await expect(page.getByText('You are down.')).toBeVisible();
  await at('groups-down');
  await press('Give up', 'KeyX');
  await at('give-up', 'Give up?');
  expect(stage.sent).not.toContain('respawn');
  await press('Give up');
  await expect.poll(() => stage.sent.match(/respawn/g)).toHaveLength(1);
  stage.view = (view) => ({ ...view, mode: { ...view.mode, seats: view.mode.seats.slice(0, 1) } });
  await expect(button(page, /Call a bot/)).toBeVisible();
  await at('groups-alone');
  await press(/Call a bot/, 'KeyR');
  await expect(button(page, 'Add a bot')).toBeVisible();
  await key('Escape');
  stage.view = (view) => view;
  await leave('groups-leave');

  await open('Casual');
  await expect(button(page, 'To party')).toBeVisible();
  stage.isFrozen = true;
  await at('casual');
  const mend = await stage.cut();
  await expect(page.getByText('The connection is lost')).toBeVisible();
  await at('connection-lost');
  mend();
  await expect(page.getByText('The connection is lost')).toBeHidden();
  stage.view = slain('Goblin');
  await at('casual-death', 'Death');
  stage.view = (view) => view;
  await expect(screen(page, 'Death')).toBeHidden();
  await openMenu(guide);
  await press('Leave the room');
  await expect(button(page, /^Go on: Hills/)).toBeVisible();
  await at('lobby-adventure', 'Lobby');
  await press('Forget Hills');
  await at('lobby-forget', 'Forget?');
  await press('Forget');
  await expect(button(page, /^Go on/)).toBeHidden();
}
