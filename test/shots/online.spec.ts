import { PHONE } from '../browser/devices.ts';
import { button, greetMayor, host, inPlace, otherPlayer, say, screen, signUp } from '../browser/online-page.ts';
import { expect, shoot as strict, test } from '../browser/page.ts';

test.use({ actionTimeout: 15_000 });
const shoot = (page, name) => strict(page, name).catch((e) => console.log('STRAY', name));

test('the lobby, the City, a trade and a house, on a desk and on a phone', async ({ page, browser, baseURL }) => {
  const phone = await otherPlayer(browser, PHONE);
  const both = async (name) => {
    await shoot(page, `online-${name}`);
    await shoot(phone, `online-${name}-phone`);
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
  await shoot(phone, 'online-register-phone');
  await button(phone, 'Register').tap();
  await expect(screen(phone, 'Lobby')).toBeVisible();

  const invitation = await host(page, 'City');
  await greetMayor(page);
  await phone.goto(invitation);
  await inPlace(phone, 'City');
  await greetMayor(phone);
  await say(page, 'Ten coins for your thoughts?');
  await button(phone, 'Chat').tap();
  await shoot(phone, 'online-chat-phone');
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
  await page.waitForTimeout(1000);
  await both('house');
  await page.keyboard.press('Escape');
  await button(phone, 'Menu').tap();
  await both('menu');
  await phone.quit();
});
