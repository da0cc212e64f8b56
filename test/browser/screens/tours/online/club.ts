import { Connection } from '../../../../../src/online/net/connection.ts';
import { PASSWORD, button, inPlace } from '../../../online-page.ts';
import { DATA, LONG_LINE, companion, longName } from '../../../online-staging.ts';
import { operate } from '../../../own-server.ts';
import { expect } from '../../../page.ts';
import { baseURL, openMenu } from './common.ts';

/** A closed server, an invitation, the host's powers and the moderator's. */
export async function club(guide) {
  const { page, at, press, pick, key } = guide;
  const [name, server] = [longName('Wilhelmina of the '), new Connection(baseURL())];
  const { characters } = await server.guest();
  await server.register(name, PASSWORD);
  await operate(DATA, 'moderator', name);
  const link = await server.join({ character: characters[0].id, open: 'private' });
  const lobby = { ...(await server.lobby()), rooms: [], name: longName('W'), greeting: LONG_LINE };
  // The browser would log a refusal's own status as an error, and the page reads only its body.
  await page.addInitScript(() => {
    const { fetch } = window;
    const refusal = { fault: 'join-code', message: `${'W'.repeat(24)} is closed. Its host has the join code.` };
    window.fetch = (url, request) =>
      request?.headers?.['Glyphbound-Code'] === ''
        ? Promise.resolve(Response.json(refusal, { status: 401 }))
        : fetch(url, request);
  });
  await page.route('**/api/lobby', (route) => route.fulfill({ json: lobby }));
  await page.goto(`/?room=${link.room.id}`);
  await at('join-code', 'Join code');
  await page.getByLabel('Code', { exact: true }).fill('blue owl');
  await press('Come in');
  await at('invitation', 'Invitation');
  await press('Sign in and join');
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(PASSWORD);
  await press('Sign in');
  await inPlace(page, 'City');

  const pest = await companion(page, longName('Maud of the '));
  for (const text of [LONG_LINE, 'W'.repeat(60), 'Hello!']) await pest.send({ type: 'chat', text });
  await press('Ping', 'KeyZ');
  await at('ping', 'Ping');
  await press('Ping the place');
  await pest.send({ type: 'ping', x: pest.link.view.hero.x + 4, y: pest.link.view.hero.y + 3 });
  await at('pinged');
  await press('Room', 'KeyR');
  await press('Lock the room');
  await expect(button(page, 'Unlock the room')).toBeVisible();
  await at('room-host', 'Room');
  await press('Renew the link');
  await at('room-renew', 'Renew?');
  await press('Renew');
  await expect(page).not.toHaveURL(new RegExp(link.room.id));
  await press(`Report or remove ${pest.name}`);
  await at('room-trouble', 'Trouble?');
  await press('Report them');
  await key('Escape');

  // Other tests are on this server, and must hear no announcement.
  await page.route('**/api/moderation', async (route) => {
    const { people, reports } = await server.overview();
    const crowd = Array.from({ length: 12 }, (_, at) => ({
      name: `${'W'.repeat(22)}${at + 10}`,
      isBanned: true,
      isMuted: true,
    }));
    const own = people.filter((person) => [name, pest.name].includes(person.name));
    await route.fulfill({
      json: { people: [...own, ...crowd], reports: reports.filter(({ reporter }) => reporter === name) },
    });
  });
  await openMenu(guide);
  await press('Moderate');
  await pick(`${pest.name} City`);
  await at('moderate-people', 'Moderate');
  await press(`Ban ${pest.name}`);
  await at('moderate-ban', 'Ban?');
  await press('Do not ban');
  await press('Reports');
  await pick(/reported by/);
  await at('moderate-reports', 'Moderate');
  await guide.lookInto({ 'moderate-announce': 'Announce' });
  await key('Escape');

  await pest.goOn('tribes');
  await expect(button(page, /has gone on to Tribes/)).toBeVisible();
  await at('city-follow');
  await openMenu(guide);
  await press('Leave the room');
  await at('lobby-moderator', 'Lobby');
  await press('Account');
  await at('account', 'Account');
  await guide.lookInto({ 'account-password': 'Change the password' });
  await press('Delete the account');
  await at('account-erase', 'Delete account');
  await page.getByLabel('Password').fill(PASSWORD);
  await press('Delete for good');
  await expect(button(page, 'Register')).toBeVisible();
}
