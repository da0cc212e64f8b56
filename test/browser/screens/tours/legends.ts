import { ahead } from '../../../../src/core/grid.ts';
import { whyNotOrder } from '../../../../src/games/legends/text/orders.ts';
import { nameCell, valorOrders } from '../../../../src/games/legends/text/valor-orders.ts';
import { move, partyBefore, partyInBattle } from '../../../legends/scenario.ts';
import { continueRun } from '../../adventure-page.ts';
import {
  LONG_TABLES,
  dropFiles,
  expectOnly,
  isBossMarking,
  sitAtTheWarTable,
  twin,
  valorAboutToBeLost,
} from '../../legends-player.ts';
import { expect, openGame } from '../../page.ts';
import { HANDS } from '../hands.ts';

/** Aims at a cell or a monster. Keys only look at it. */
function aimAt(hand, spot) {
  return hand === 'keys' ? spot.focus() : HANDS[hand](spot, 1);
}

function canAll(view, ...names) {
  return valorOrders(view).every((order) => !names.includes(order.name) || !whyNotOrder(order));
}

/** Opens the list of each order's options, and comes back. */
async function lookIntoOrders({ at, press, key }, game, ...orders) {
  for (const order of orders) {
    await press(new RegExp(`^${order}`));
    await at(`${game}-${order.toLowerCase()}`, order);
    await key('Escape');
  }
}

async function setUp({ page, at, press, lookInto }) {
  await page.goto('/');
  await press('Legends of Valor');
  await page.getByRole('button', { name: 'Middle lane' }).waitFor();
  await at('valor-setup');
  await dropFiles(page, { 'Armory.csv': 'Name,Cost,Level,Reduction\nCap,90,1,0.05' });
  await at('legends-bad-tables', 'Cannot read the tables');
  await press('Continue');
  const rows = Array.from(
    { length: 30 },
    (_, at) => `Wilhelmina${at % 2 ? '_of_' : 'ofto'}Waterdow${10 + at} 100 700 500 600 4321 7`,
  );
  await dropFiles(page, { 'Warriors.txt': rows.join('\n') });
  await at('legends-tables', 'Tables read');
  await press('Continue');
  await at('valor-setup-long');
  await lookInto({ 'legends-roster': 'Middle lane', 'legends-rules': 'How to play', 'legends-own-tables': /^Tables/ });
}

async function trade(guide) {
  const { page, at, press, pick } = guide;
  const { run } = twin('valor', { seed: 'tour', tables: LONG_TABLES });
  await continueRun(page, run);
  await at('valor-start-long');
  await press('West lane, right, row 8, shop', 'KeyB');
  await at('legends-market', 'Market');
  const [knife, , spear, axe] = run.view().stock.map(({ item }) => item);
  const tonic = run.view().stock.find(({ item }) => item.kind === 'potion').item;
  await pick(`buy ${axe.name}`);
  await press(`buy ${knife.name}`);
  await pick(`buy ${tonic.name}`);
  await press(/^Buy$/);
  await press(`sell ${knife.name}`);
  await at('legends-market-sold');
  const [buy, sell] = ['buy', 'sell'].map((type) => ({ id }) => ({ type, item: id }));
  await expectOnly(page, run, { type: 'shop' }, buy(knife), buy(tonic), sell(knife));
  await press(/Undo/, 'KeyZ');
  await press(`buy ${spear.name}`);
  await press(/Outfit/, 'KeyO');
  await at('legends-market-outfitted');
  await expect(page.locator('.receipt')).toBeInViewport({ ratio: 1 });
  await press(/Undo/, 'KeyZ');
  await press(/Leave/, 'Escape');
  await expectOnly(page, run, { type: 'undo' }, buy(spear), { type: 'outfit' }, { type: 'undo' }, { type: 'close' });
  await lookIntoOrders(guide, 'valor', 'Equip', 'Move');
  await press(nameCell({ x: 0, y: 6 }), 'ArrowUp');
  await expectOnly(page, run, { type: 'move', direction: 'north' });
}

export async function valor(guide) {
  const { page, hand, at, press, lookInto } = guide;
  await setUp(guide);
  await trade(guide);

  const usual = twin('valor', { seed: 'tour' });
  const isMidFight = (view) =>
    view.match === 'the-stockade' &&
    view.skills.length > 0 &&
    view.previews.some(({ spell }) => spell) &&
    canAll(view, 'Drink', 'Teleport');
  await usual.playUntil(isMidFight);
  await continueRun(page, usual.run);
  await at('valor');

  const { run, playUntil, stopBefore } = twin('valor', { seed: 'tour', tables: LONG_TABLES });
  await playUntil(isMidFight);
  await continueRun(page, run);
  const { target } = run.view().previews[0];
  const foe = page.getByRole('button', { name: nameCell(run.view().monsters.find(({ id }) => id === target).at) });
  await aimAt(hand, foe);
  await at('valor-aimed');
  await lookIntoOrders(guide, 'valor', 'Cast', 'Skill', 'Drink', 'Teleport');
  await lookInto({ 'legends-statistics': /Stats/ });
  await press(/Hint/, 'KeyH');
  await at('valor-hint');
  await press(foe);
  await expectOnly(page, run, { type: 'attack', target });

  expect(stopBefore((view) => view.isResting)).toEqual({ type: 'move', direction: 'north' });
  await continueRun(page, run);
  const goal = page.getByRole('button', { name: nameCell(ahead(run.view().heroes[run.view().active].at, 'north')) });
  await press(goal, 'ArrowUp');
  await page.getByRole('dialog', { name: 'Match won' }).getByRole('button').first().waitFor();
  await at('valor-match-won');
  await expectOnly(page, run, { type: 'move', direction: 'north' });
  await press(run.view().dialog.options[1].label.split(':')[0]);
  await expectOnly(page, run, { type: 'continue', choice: 1 });

  await usual.playUntil((view) => view.intents.some(({ action }) => action === 'leap'));
  await continueRun(page, usual.run);
  await at('valor-tyrant');

  const single = twin('valor', { seed: 'tour', mode: 'match', tables: LONG_TABLES });
  single.stopBefore((view) => view.outcome === 'won');
  await continueRun(page, single.run);
  await guide.key('ArrowUp');
  await page.getByRole('button', { name: 'Back to the title' }).waitFor();
  await at('valor-victory', 'Victory');

  await continueRun(page, valorAboutToBeLost({ tables: LONG_TABLES }));
  await at('valor-alarm');
  await press(/^Pass/, 'Space');
  await page.getByRole('button', { name: 'Back to the title' }).waitFor();
  await at('valor-defeat', 'Defeat');

  await sitAtTheWarTable(page);
  await press(/Menu/, 'Escape');
  await at('legends-menu', 'Menu');
  await press(/^Forfeit/);
  await at('legends-forfeit', 'Leave the table?');
}

export async function party(guide) {
  const { page, hand, at, press } = guide;
  await page.goto('/');
  await press('Monsters and Heroes');
  await page.getByRole('button', { name: 'Leader' }).waitFor();
  await at('party-setup');
  await openGame(page, 'game=party&seed=tour');
  await at('party-map');
  await lookIntoOrders(guide, 'party', 'Move');
  await continueRun(page, twin('party', { seed: 'tour', size: 12, heroes: [0] }).run);
  await at('party-largest-map');
  const usual = twin('party', { seed: 'tour' });
  await usual.playUntil((view) => view.phase === 'battle');
  await continueRun(page, usual.run);
  await at('party-battle');

  const { run, playUntil, stopBefore } = twin('party', { seed: 'tour', tables: LONG_TABLES });
  const reach = (isThere) => playUntil(isThere).then(() => continueRun(page, run));
  await reach((view) => view.stock.length > 0);
  await press(/^Shop/, 'KeyB');
  await at('party-market', 'Market');
  await reach((view) => new Set(view.previews.flatMap(({ spell, target }) => (spell ? target : []))).size === 3);
  const foes = page.getByRole('group', { name: 'Battle' }).getByRole('button');
  const target = run.view().monsters[2].id;
  await (hand === 'keys' ? page.keyboard.press('ArrowUp') : aimAt(hand, foes.last()));
  await at('party-aimed');
  await lookIntoOrders(guide, 'party', 'Cast', 'Skill');
  await press(/^Attack/, 'KeyF');
  await expectOnly(page, run, { type: 'attack', target });
  await reach((view) => view.dialog?.title === 'Battle won');
  await at('party-spoils', 'Battle won');
  await press('Continue');
  await expectOnly(page, run, { type: 'continue' });

  for (const id of ['shrine', 'black-pool']) {
    const site = partyBefore('common');
    site.state.sites = [{ id, at: { x: 1, y: 0 } }];
    site.send(move('east'));
    await continueRun(page, site.run);
    await at(`party-${id}`, site.run.view().dialog.title);
    await press('Walk on');
    await expectOnly(page, site.run, { type: 'continue' });
  }

  stopBefore((view) => view.monsters.some(({ isBoss }) => isBoss));
  await continueRun(page, run);
  await press(/^Challenge/, 'KeyX');
  await at('party-challenge', 'Challenge');
  await press(/^Challenge/);
  await expectOnly(page, run, { type: 'challenge' });
  await reach(isBossMarking);
  await at('party-boss');
  await reach((view) => view.lairsBeaten === 1 && isBossMarking(view));
  await at('party-dirge');
  await reach((view) => view.lairsBeaten === 1 && view.dialog?.title === 'Lair cleared');
  await at('party-lair-cleared', 'Lair cleared');
  await reach((view) => view.outcome === 'won');
  await at('party-victory', 'Victory');

  const doomed = partyInBattle({ heroes: [0] });
  doomed.state.heroes[0].hp = 1;
  await continueRun(page, doomed.run);
  await press(/^Attack/, 'KeyF');
  await page.getByRole('button', { name: 'Back to the title' }).waitFor();
  await at('party-defeat', 'Defeat');
}
