import { Connection } from '../../../../../src/online/net/connection.ts';
import { PASSWORD, button, host, inPlace, screen } from '../../../online-page.ts';
import { holdJoining, listRooms, longName, roomOf } from '../../../online-staging.ts';
import { expect } from '../../../page.ts';
import { baseURL, inPanel, openMenu } from './common.ts';

export async function lobby({ page, at, press, pick, key, lookInto }) {
  await page.route('**/api/lobby', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
  await page.goto('/?online');
  await at('online-no-server', 'No server');
  await page.unrouteAll();
  await listRooms(page, []);
  await press('Try again');
  await at('lobby-guest', 'Lobby');
  await lookInto({ 'lobby-host': 'Host Tribes' });

  await press('Register');
  await at('register', 'Register');
  const name = longName('Wilhelmina of the ');
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill('short');
  await page.unrouteAll();
  await page.route('**/api/accounts', (route) => route.fulfill({ json: null }), { times: 1 });
  await press('Register');
  await expect(screen(page, 'Register').getByRole('status')).toHaveClass('bad');
  await at('register-refused', 'Register');
  await page.getByLabel('Password').fill(PASSWORD);
  await press('Register');
  await expect(inPanel(page, name)).toBeVisible();

  const characters = page.getByRole('button', { name: /^Level 1/ });
  for (const [count, heroClass] of ['Scout', 'Knight', 'Mage', 'Hunter'].entries()) {
    await press('New character');
    await pick(new RegExp(`^${heroClass}`));
    if (count === 3) {
      await at('online-classes', 'New character');
      await press('Numbers', 'KeyN');
      await expect(screen(page, 'Numbers')).toBeVisible();
      await key('Escape');
    }
    await press(`Make a ${heroClass}`);
    await expect(button(page, `Level 1 ${heroClass}, chosen`)).toBeVisible();
    await expect(characters).toHaveCount(count + 1);
  }
  const rooms = Array.from({ length: 12 }, (_, at) => roomOf(`room-${at}`, longName(at % 2 ? 'W' : 'Wat of the ')));
  await listRooms(page, [{ ...rooms[0], people: 32, bots: 0 }, ...rooms.slice(1)]);
  await page.reload();
  await at('lobby-member', 'Lobby');
  await press('Level 1 Knight');
  await press('Delete the Knight');
  await at('lobby-delete', 'Delete?');
  await press('Delete');
  await expect(characters).toHaveText([/Scout/, /Mage/, /Hunter/]);
  await press('Sign out');

  const admit = await holdJoining(page);
  await press(/^City for/);
  await at('online-joining', 'Joining');
  admit();
  await inPlace(page, 'City');
  await press('Build', 'KeyB');
  await at('build-guest', 'No plot');
  await press('Back');
  await openMenu({ press });
  await press('Leave the room');
  await press('Account');
  await press('Delete the account');
  await at('guest-erase', 'Delete?');
  await press('Keep it');
  await press('Back to the lobby');
  await press('Sign in');
  await at('sign-in', 'Sign in');
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(PASSWORD);
  await press('Sign in');
  await expect(characters).toHaveCount(3);

  await host(page, 'City');
  const elsewhere = new Connection(baseURL());
  const link = await elsewhere.join({ character: (await elsewhere.signIn(name, PASSWORD)).characters[0].id });
  await at('online-replaced', 'Replaced');
  await link.leave();
}
