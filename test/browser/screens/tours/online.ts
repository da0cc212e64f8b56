import { CONTENT } from '../../../../src/games/adventure/chapters/whole.ts';
import { held } from '../../../../src/games/adventure/engine/items/ledger.ts';
import { Connection } from '../../../../src/online/net/connection.ts';
import { PASSWORD, button, host, inPlace, overhear, screen, signUp } from '../../online-page.ts';
import {
  DATA,
  LONG_LINE,
  companion,
  enrich,
  holdJoining,
  intercept,
  listRooms,
  longName,
  roomOf,
  slain,
} from '../../online-staging.ts';
import { operate } from '../../own-server.ts';
import { expect, test } from '../../page.ts';
import { HANDS } from '../hands.ts';

const baseURL = () => test.info().project.use.baseURL;
const inPanel = (page, title) => page.getByRole('region', { name: title, exact: true });

/** A second T would be typed, so the keys hand opens the chat with one. */
const openChat = ({ page, hand, press }) => (hand === 'keys' ? page.keyboard.press('KeyT') : press('Chat'));
const openMenu = ({ press }) => press(/Menu$/, 'Escape');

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

export async function city(guide) {
  const { page, hand, at, press, pick, key } = guide;
  const heard = overhear(page);
  const name = longName('W');
  await enrich(await signUp(page, baseURL(), name));
  await page.goto('/?online');
  await host(page, 'City');
  const others = [];
  for (let count = 0; count < 7; count++)
    others.push(await companion(page, longName(count % 2 ? 'M' : 'Maud of the '), { isRich: count === 5 }));
  const [loud, partner] = [others[0], others[5]];
  await at('city');
  await loud.send({ type: 'chat', text: 'W'.repeat(200) });
  await partner.send({ type: 'chat', text: 'Is anyone here selling plums, or anything like a plum?' });
  await partner.send({ type: 'chat', text: LONG_LINE });
  await expect(page.getByRole('log', { name: 'Chat' })).toContainText(`${partner.name}: ${LONG_LINE}`);
  await at('city-talk');
  await openChat(guide);
  await at('chat', 'Chat');
  await press('Thanks!');
  await expect(page.getByRole('log', { name: 'Chat' }).getByText('Thanks!')).toHaveCount(1);
  await openMenu(guide);
  await at('online-menu', 'Menu');
  await key('Escape');

  await press('Room', 'KeyR');
  await pick(loud.name + ' Scout');
  await press(`Mute ${loud.name}`);
  await expect(button(page, `Unmute ${loud.name}`)).toBeVisible();
  await others[1].link.leave();
  await at('room-city', 'Room');
  await key('Escape');
  // A request lapses, and a slow machine takes long over a screen.
  const asking = setInterval(() => void partner.askToTrade(name), 500);
  await expect(button(page, /would like to trade/)).toBeVisible();
  await at('city-request');
  await press(/would like to trade/, 'KeyR');
  await at('room-request', 'Room');
  await expect(button(page, `Decline ${partner.name}`)).toBeVisible();
  await press(`Trade with ${partner.name}`);
  await at('trade-empty', 'Trade');
  clearInterval(asking);

  const [bag, give] = ['Your bag', 'You give'].map((title) => inPanel(page, title).getByRole('button'));
  const offered = () => partner.trade().theirs.stacks.map(({ item, count }) => `${count} ${item}`);
  await pick(bag.nth(1));
  await press('Offer all', 'KeyX');
  await expect.poll(offered).toEqual(['2 plum']);
  await press(bag.nth(0));
  await expect.poll(offered).toEqual(['2 plum', '1 apple']);
  await press(give.nth(0));
  await expect.poll(offered).toEqual(['1 plum', '1 apple']);
  for (let index = 2; index < 12; index++) await press(bag.nth(index));
  await expect(give).toHaveCount(12);
  await HANDS[hand](button(page, '100 more in coins'), 1);
  await partner.offer(12, 99_999);
  await partner.send({ type: 'trade-accept', version: partner.trade().version });
  await expect(page.getByText('They have accepted.')).toBeVisible();
  await pick(inPanel(page, 'You get').getByRole('button').last());
  await at('trade', 'Trade');
  await press('Accept');
  await expect.poll(() => held(heard.view.hero, 'coin')).toBe(123_456 - 100 + 99_999);

  await press('Build', 'KeyB');
  const tile = (x, y) => button(page, new RegExp(`^Column ${x}, row ${y}:`));
  const built = () => heard.view.mode.detail.pieces?.map(({ piece, x, y }) => `${piece} ${x + 1} ${y + 1}`);
  await pick('Fountain');
  await press(tile(2, 2));
  await pick('Boards');
  await press(tile(2, 2));
  await expect.poll(built).toEqual(['fountain 2 2', 'boards 2 2']);
  await at('build', 'Build');
  await pick(inPanel(page, 'Pieces').getByRole('button', { name: 'Take down' }));
  await press(tile(2, 2));
  await expect.poll(built).toEqual(['boards 2 2']);
  await press('Undo', 'KeyZ');
  await expect.poll(built).toEqual(['boards 2 2', 'fountain 2 2']);
  await press('Undo', 'KeyZ');
  await expect.poll(built).toEqual(['fountain 2 2']);
  await press('Done', 'Escape');
  await press('Visit', 'KeyV');
  await at('visit', 'Visit');
  await press(`${partner.name}'s house`);
  await expect(screen(page, 'Visit')).toBeHidden();
  if (hand === 'mouse') await expect(page.locator('.hud button:focus')).toHaveCount(0);
}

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
  await press(/^Start With/);
  await expect(button(page, 'Rejoin')).toBeVisible();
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
  await expect(button(page, 'Rejoin')).toBeVisible();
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
