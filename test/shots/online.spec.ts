import { Connection } from '../../src/online/net/connection.ts';
import { expectAccessible } from '../browser/axe.ts';
import { PHONE, plugIn } from '../browser/devices.ts';
import { button, greetMayor, host, inPlace, otherPlayer, say, screen, signUp } from '../browser/online-page.ts';
import { expect, shoot, test } from '../browser/page.ts';

test.use({ actionTimeout: 30_000 });
test.setTimeout(480_000);

/** Each picture is also checked for its colours, and by axe-core. */
async function picture(page, name) {
  await shoot(page, `online-${name}`);
  await expectAccessible(page, name);
}

test('the lobby, the City, a trade and a house, on a desk and on a phone', async ({ page, browser, baseURL }) => {
  const phone = await otherPlayer(browser, PHONE);
  const both = async (name) => {
    await picture(page, name);
    await picture(phone, `${name}-phone`);
    await phone.setViewportSize({ width: 844, height: 390 });
    await picture(phone, `${name}-wide`);
    await phone.setViewportSize(PHONE.viewport);
  };
  await (await signUp(page, baseURL, 'Wren')).addCharacter('knight');
  await page.goto('/?online');
  await button(page, /Level 1 Knight/).click();
  await phone.goto('/?online');
  await expect(screen(phone, 'Lobby')).toBeVisible();
  await both('lobby');
  await button(phone, 'Register').tap();
  await phone.getByLabel('Name').fill('Moss');
  await phone.getByLabel('Password').fill('a long password');
  await picture(phone, 'register-phone');
  await button(phone, 'Register').tap();
  await expect(screen(phone, 'Lobby')).toBeVisible();

  const invitation = await host(page, 'City');
  await greetMayor(page);
  await phone.goto(invitation);
  await inPlace(phone, 'City');
  await greetMayor(phone);
  await say(page, 'Ten coins for your thoughts?');
  await button(phone, 'Chat').tap();
  await picture(phone, 'chat-phone');
  await button(phone, 'Hello!').tap();
  await expect(screen(phone, 'Chat')).toBeHidden();
  await both('city');

  await button(phone, 'Room').tap();
  await page.keyboard.press('KeyR');
  await both('room');
  await button(phone, 'Trade with Wren').tap();
  await button(page, 'Trade with Moss').click();
  await button(page, '10 more in coins').click();
  await button(phone, 'Accept').tap();
  await both('trade');
  await button(page, 'Accept').click();
  await expect(screen(page, 'Trade')).toBeHidden();

  await button(phone, 'Build').tap();
  await page.keyboard.press('KeyB');
  const tile = (x, y) => button(phone, new RegExp(`^Column ${x}, row ${y}:`));
  for (let x = 2; x <= 7; x++) for (const y of [2, 5]) if (x !== 5 || y === 2) await tile(x, y).tap();
  for (const x of [2, 7]) for (const y of [3, 4]) await tile(x, y).tap();
  await button(phone, /^Door/).tap();
  await tile(5, 5).tap();
  await button(phone, /^Boards/).tap();
  for (let x = 3; x <= 6; x++) for (const y of [3, 4]) await tile(x, y).tap();
  await both('build');
  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyV');
  await button(page, /Moss's house/).click();
  await button(phone, 'Done').tap();
  // Any key puts the buttons for a mouse away.
  await page.keyboard.press('Control');
  await page.waitForTimeout(1000);
  await both('house');
  await page.keyboard.press('Escape');
  await button(phone, 'Menu').tap();
  await both('menu');
  await phone.quit();
});

test('a match from its gathering to its reward, and a house, by gamepad alone', async ({ page, baseURL }) => {
  await signUp(page, baseURL, 'Pad');
  await page.goto('/');
  const pad = await plugIn(page);
  await pad.choose(button(page, 'Online'), 'down');
  await pad.choose(button(page, 'New character'));
  await picture(page, 'classes');
  await pad.choose(button(page, /^Mage/), 'right');
  await pad.choose(button(page, 'Host Free for all'));
  await pad.choose(button(page, /A private room/), 'down');
  await expect(button(page, 'Add a bot')).toBeFocused();
  await pad.press('A', 'A');
  const connection = new Connection(baseURL);
  const { characters } = await connection.guest();
  const rival = await connection.join({
    character: characters[0].id,
    room: new URL(page.url()).searchParams.get('room'),
  });
  await expect(screen(page, 'Room').getByText('BOT', { exact: true })).toHaveCount(2);
  await picture(page, 'gathering');
  await pad.choose(button(page, 'Remove a bot'));
  await pad.press('A');
  await expect(screen(page, 'Room').getByText('BOT', { exact: true })).toHaveCount(0);
  await pad.choose(button(page, 'Start'));
  await expect(page.getByRole('timer')).toBeVisible();
  await picture(page, 'match');

  await pad.press('Start');
  await pad.choose(button(page, /^Chat/));
  await pad.press('A');
  await pad.choose(button(page, 'q'));
  await pad.press('B');
  await pad.choose(button(page, 'Send'));
  await expect(page.getByRole('log', { name: 'Chat' })).toHaveText('Pad: q');
  await rival.leave();
  await expect(screen(page, 'The match is over')).toContainText('Pad is the last one standing.');
  await picture(page, 'result');

  await pad.choose(button(page, 'Go to the City'));
  await inPlace(page, 'City');
  await pad.press('Start');
  await pad.choose(button(page, /^Build/));
  await expect(button(page, 'Column 1, row 1: grass')).toBeFocused();
  await pad.press('RT', 'right', 'A');
  await expect(button(page, 'Column 2, row 1: Brick wall')).toBeFocused();
  await pad.press('X');
  await expect(button(page, 'Column 2, row 1: grass')).toBeFocused();
});

test('a portal leads to Casual, where a muted player is not heard', async ({ page, browser, baseURL }) => {
  await page.goto('/?online');
  await host(page, 'City');
  await inPlace(page, 'City');
  for (const key of [...Array(4).fill('ArrowLeft'), ...Array(3).fill('ArrowDown')]) {
    await page.keyboard.press(key);
    await page.waitForTimeout(400);
  }
  await button(page, /Step through/).click();
  await inPlace(page, 'Hills');
  const phone = await otherPlayer(browser, PHONE);
  await signUp(phone, baseURL, 'Loud');
  await phone.goto(page.url());
  await page.keyboard.press('KeyR');
  await button(page, 'Add a bot').click();
  await button(page, 'Add a bot').click();
  await button(page, /^Loud/).click();
  await button(page, 'Mute Loud').click();
  await expect(button(page, 'Unmute Loud')).toBeVisible();
  await picture(page, 'party');
  await page.keyboard.press('Escape');
  await button(phone, 'Chat').tap();
  await button(phone, 'Help!').tap();
  await expect(screen(phone, 'Chat')).toBeHidden();
  await say(page, 'Quiet here.');
  await expect(page.getByRole('log', { name: 'Chat' })).toHaveText(/^Guest \d+: Quiet here.$/);
  await picture(page, 'casual');
  await picture(phone, 'casual-phone');
  await phone.quit();
});
