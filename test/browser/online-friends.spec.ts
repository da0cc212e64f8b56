import { inflateSync } from 'node:zlib';
import { expect } from '@playwright/test';
import Database from 'libsql';
import { pack, unpack } from '../../src/core/pack.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { freshCharacter } from '../../src/games/adventure/engine/modes/character.ts';
import { Connection } from '../../src/online/net/connection.ts';
import { PASSWORD, button, host, inPlace, otherPlayer, overhear, say, screen, signUp } from './online-page.ts';
import { companion } from './online-staging.ts';
import { operate, test } from './own-server.ts';

// A small window draws at half the size, which leaves the cores to the server.
const SMALL = { viewport: { width: 640, height: 360 } };
test.use(SMALL);
test.describe.configure({ timeout: 300_000 });

function inDatabase({ data }, work) {
  const database = new Database(`${data}/glyphbound.db`);
  database.exec('PRAGMA busy_timeout = 5000');
  const result = work(database);
  database.close();
  return result;
}

const storedSeeds = (server) =>
  inDatabase(server, (database) => database.prepare("select data from chunks where name = 'saga'").all()).map(
    ({ data }) => unpack(inflateSync(data)).seed,
  );

async function fromMenu(page, choice) {
  await page.keyboard.press('Escape');
  await screen(page, 'Menu').getByRole('button', { name: choice }).click();
}

test('two friends stop an adventure in a dungeon, and carry on after a restart', async ({ page, browser, server }) => {
  const url = await server.start();
  const other = await otherPlayer(browser, SMALL);
  const [ash, wren] = [overhear(page), overhear(other)];
  await signUp(page, url, 'Ash');
  // Ash has done what ends the first level, so the party moves on to the Barrow by itself.
  const character = freshCharacter(CONTENT, 'scout');
  for (const deed of ['talk:guard', 'choose:guard:fee', 'unlock:iron-key', 'talk:chief'])
    character.past.deeds[deed] = 1;
  inDatabase(server, (database) =>
    database.prepare('update characters set data = ?').run([Buffer.from(pack(character))]),
  );
  await signUp(other, url, 'Wren');
  await page.goto(`${url}/?online`);
  const link = await host(page, 'Casual');
  await other.goto(link);
  await expect
    .poll(() => [ash, wren].map(({ view }) => view?.zone.id), { timeout: 120_000 })
    .toEqual(['barrow', 'barrow']);
  const whereabouts = ({ view: { zone, floor, goal, mode } }) => [zone.id, floor.rooms, goal.text, mode.detail.level];
  // The rooms next door come on the map a tick after the party arrives.
  await expect.poll(() => ash.view.floor.rooms.length).toBeGreaterThan(1);
  const before = whereabouts(ash);
  for (const each of [page, other]) await fromMenu(each, 'Leave the room');
  await expect(button(other, /Go on: Barrow Level 2 of 22, as your Scout, with Ash/)).toBeVisible();
  const seeds = storedSeeds(server);

  await server.stop();
  await server.start();
  await other.reload();
  await button(other, /Go on: Barrow/).click();
  await inPlace(other, 'Barrow');
  await page.goto(link);
  await inPlace(page, 'Barrow');
  await expect.poll(() => [whereabouts(wren), ash.view.mode.seats.length]).toEqual([before, 2]);

  await test.step('a restart under their feet', async () => {
    await server.stop();
    await server.start();
    for (const each of [page, other])
      await expect(each.getByText('Your adventure goes on from the last halo.')).toBeVisible();
    await say(other, 'Still here');
    await expect.poll(() => ash.view.mode.seats.length).toBe(2);
    await expect.poll(() => whereabouts(ash)).toEqual(before);
    expect([storedSeeds(server), seeds.length]).toEqual([seeds, 1]);
  });
  await other.quit();
});

test('a friend signs in from an invitation, and the two play a rematch', async ({ page, browser, server }) => {
  const url = await server.start();
  const wren = new Connection(url);
  await wren.register('Wren', PASSWORD);
  await signUp(page, url, 'Ash');
  await page.goto(`${url}/?online`);
  const link = await host(page, 'Free for all');
  await expect(screen(page, 'Room')).toContainText("Against bots alone, the winner keeps only 30 coins' worth");

  const other = await otherPlayer(browser, SMALL);
  await other.goto(link);
  await button(other, 'Sign in and join').click();
  await other.getByLabel('Name').fill('Wren');
  await other.getByLabel('Password').fill(PASSWORD);
  await other.keyboard.press('Enter');
  await expect(screen(other, 'Room')).toContainText('Waiting for Ash to start.');
  await expect(screen(page, 'Room')).toContainText('The winner keeps all that they carry.');

  // The match is over when Wren walks out of it, and the old link then leads to the next.
  await button(page, /^Start With/).click();
  await expect(other.getByRole('timer')).toBeVisible();
  await fromMenu(other, 'Leave the room');
  await button(other, 'Leave').click();
  await expect(screen(page, 'The match is over')).toContainText('You keep all that you carried.');
  await other.goto(link);
  await expect(screen(page, 'The match is over')).toContainText('Wren is waiting to play again.');
  await button(page, 'Play again').click();
  await button(other, /^Start With these 2/).click();
  for (const each of [page, other]) await expect(each.getByRole('timer')).toBeVisible();
  expect([page.url(), other.url()]).toEqual([link, link]);
  await other.quit();
});

test('a moderator reads a report, mutes, announces and bans, and lifts the ban', async ({ page, browser, server }) => {
  const url = await server.start('--join-code', 'blue owl', '--name', 'Room 12', '--greeting', 'Be kind.');
  await page.goto(`${url}/?online&code=blue%20owl`);
  await expect(page.getByRole('region', { name: 'Room 12' })).toContainText('Be kind.');
  await button(page, 'Register').click();
  await page.getByLabel('Name').fill('Teacher');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Sign out')).toBeVisible();
  await operate(server.data, 'moderator', 'Teacher');
  await page.reload();
  const link = await host(page, 'City');

  const pest = await otherPlayer(browser, SMALL);
  const heard = overhear(pest);
  await pest.goto(link);
  await pest.getByLabel('Code', { exact: true }).fill('red owl');
  await pest.keyboard.press('Enter');
  await expect(screen(pest, 'Join code')).toContainText('That is not the join code.');
  await pest.getByLabel('Code', { exact: true }).fill('Blue Owl');
  await button(pest, 'Come in').click();
  await button(pest, 'Join as a guest').click();
  await inPlace(pest, 'City');
  const { name } = heard.view.hero;
  await say(pest, '<i>You smell</i>');
  await expect(page.getByRole('log', { name: 'Chat' })).toContainText('You smell');

  await page.keyboard.press('KeyR');
  await button(page, `Report or remove ${name}`).click();
  await button(page, /^Report them/).click();
  await expect(page.getByText(`${name} is reported.`)).toBeVisible();
  await page.keyboard.press('Escape');
  await fromMenu(page, 'Moderate');
  await button(page, 'Reports').click();
  await button(page, /<i>You smell<\/i>/).click();
  await button(page, `Mute ${name}`).click();
  await expect(button(page, `Unmute ${name}`)).toBeVisible();
  await say(pest, 'Again');
  await expect(pest.getByText('A moderator has muted you.')).toBeVisible();

  await button(page, 'Announce').click();
  await page.getByLabel('Your words').fill('Five minutes left.');
  await page.keyboard.press('Enter');
  await expect(pest.getByText('From a moderator: Five minutes left.')).toBeVisible();

  await button(page, 'People').click();
  await button(page, new RegExp(`^${name} City`)).click();
  await button(page, `Ban ${name}`).click();
  await button(page, 'Ban').click();
  await expect(screen(pest, 'Banned')).toBeVisible();
  await pest.goto(link);
  await expect(screen(pest, 'Banned')).toBeVisible();
  await button(page, new RegExp(`^${name} Out`)).click();
  await button(page, `Unban ${name}`).click();
  await expect(page.getByText(`${name} may come back.`)).toBeVisible();
  await button(pest, 'Try again').click();
  await expect(pest.getByRole('region', { name })).toContainText('Level 1 Scout');
  await pest.quit();
});

test('an invitation has the address for friends, a ping is seen, and signing out ends every tab', async ({
  page,
  server,
}) => {
  const url = await server.start();
  // A server that listened beyond loopback would say this itself.
  const lobby = { ...(await new Connection(url).lobby()), site: 'http://192.168.1.23:4370' };
  await page.route('**/api/lobby', (route) => route.fulfill({ json: lobby }));
  await signUp(page, url, 'Ash');
  await page.goto(`${url}/?online`);
  const link = await host(page, 'City');
  const friend = await companion(page, 'Wren');
  const pings = [];
  friend.link.onNotice((notice) => pings.push(notice));
  await page.keyboard.press('KeyR');
  await expect(page.locator('.link')).toHaveText(link.replace(url, lobby.site));
  await page.keyboard.press('Escape');

  const { x, y } = friend.link.view.actors.find(({ id }) => id === friend.link.view.mode.host);
  for (const key of ['KeyZ', 'ArrowLeft', 'ArrowLeft', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => pings).toEqual([{ type: 'ping', name: 'Ash', zone: 'city', x: x - 2, y: y - 1 }]);
  await friend.send({ type: 'ping', x: x + 5, y });
  await expect(page.getByText('Wren pings a place: 5 east.')).toBeVisible();

  const [second, third] = [await page.context().newPage(), await page.context().newPage()];
  for (const tab of [second, third]) await tab.goto(`${url}/?online`);
  await expect(button(third, 'Sign out')).toBeVisible();
  await button(second, 'Sign out').click();
  await expect(screen(page, 'Signed out')).toBeVisible();
  await expect(button(third, 'Sign in')).toBeVisible();
});
