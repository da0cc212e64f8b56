import { held } from '../../../../../src/games/adventure/engine/items/ledger.ts';
import { button, host, overhear, screen, signUp } from '../../../online-page.ts';
import { LONG_LINE, companion, enrich, longName } from '../../../online-staging.ts';
import { expect } from '../../../page.ts';
import { HANDS } from '../../hands.ts';
import { baseURL, inPanel, openMenu } from './common.ts';

/** A second T would be typed, so the keys hand opens the chat with one. */
const openChat = ({ page, hand, press }) => (hand === 'keys' ? page.keyboard.press('KeyT') : press('Chat'));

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
