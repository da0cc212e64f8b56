import { startRun } from '../../../../src/apps/library/index.ts';
import { inTheHills } from '../../../adventure/staging.ts';
import { isFull, playUntil, runAt } from '../../../cards/runs.ts';
import { continueRun, peek } from '../../adventure-page.ts';
import { button, dealt, dialog, hand as cardsInHand, slot } from '../../cards.ts';
import { expect } from '../../page.ts';

const LONG_NAMES = ['counterpoint', 'wall-of-sound', 'power-chord', 'fermata', 'lullaby', 'breath', 'breath', 'breath'];

const expectSaved = (page, part, value) => expect.poll(async () => part(await peek(page))).toEqual(value);
const cardsOn = (page, label) => dialog(page, label).getByRole('group', { name: 'Cards' }).getByRole('button');
const upgradesOf = ({ phase, deck }) => [phase, deck.flatMap((card) => card.upgrades)];

async function open(page, run) {
  await continueRun(page, run);
  await page.locator('.gig .screen').waitFor();
  await dealt(page);
}

async function firstTurn({ page, hand, at, press, lookInto }) {
  await page.goto('/');
  await press('Bard of Cards');
  await at('cards-setup', 'Bard of Cards');
  await lookInto({ 'cards-all': 'All cards', 'cards-help': 'How to play', 'cards-songbook-empty': 'Songbook' });
  await press('Daily run');
  await at('cards-daily');
  await press(/^Start$/);
  await dialog(page, 'Fight').waitFor();
  await dealt(page);
  await at('cards-lesson', 'Fight');
  await press(cardsInHand(page).first(), 'a');
  if (hand !== 'keys') await press(slot(page, 0));
  await expect(slot(page, 0)).not.toHaveAccessibleName(/empty/);
  const outline = cardsInHand(page).first().locator('.card');
  await expect(outline).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await expect(outline.locator('canvas:visible')).toHaveCount(0);
  await press(/^Perform/, 'Enter');
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await dealt(page);
  await expectSaved(page, ({ fight }) => [fight.standing.turn, fight.staff], [1, [null, null, null]]);
  await at('cards-second-lesson');
  await lookInto({ 'cards-pile': 'Discard pile' });
}

async function rewards({ page, at, press, pick, key, lookInto }) {
  const run = startRun('cards', { seed: 'tour', sheets: LONG_NAMES });
  run.send({ type: 'skip' });
  await open(
    page,
    playUntil(run, ({ fight }) => fight.preview.foeHealth === 0),
  );
  await press(/^Perform/, 'Enter');
  await at('cards-augment', 'Choose an augment');
  await pick(dialog(page, 'Choose an augment').locator('.choice').nth(1));
  await expectSaved(page, (view) => view.phase, 'augment');
  const { augment } = (await peek(page)).dialog.options[1].command;
  await press(/^Take /);
  await expectSaved(page, (view) => [view.augment, view.floor], [augment, 1]);

  await at('cards-upgrade', 'Upgrade a card');
  await lookInto({ 'cards-skip': 'Skip' });
  await press(cardsOn(page, 'Upgrade a card').filter({ hasText: 'Counterpoint' }));
  await at('cards-workbench', 'Upgrade Counterpoint');
  await pick(/^Retune.*to ♪5/);
  await expect(button(page, 'Upgrade Retune ♪5')).toBeVisible();
  await expectSaved(page, upgradesOf, ['upgrade', []]);
  await press(/^Louder/);
  await expectSaved(page, upgradesOf, ['reward', ['louder']]);

  await at('cards-reward', 'Learn a card');
  await press('Remove a card');
  await at('cards-removal', 'Remove a card');
  await press(cardsOn(page, 'Remove a card').first());
  await at('cards-removal-asks', 'Remove it?');
  await key('Escape');
  await key('Escape');
  const { deck, dialog: offer } = await peek(page);
  expect(deck).toHaveLength(10 + LONG_NAMES.length);
  await press(cardsOn(page, 'Learn a card').nth(1));
  const learnt = (view) => [view.floor, view.deck.slice(deck.length).map(({ kind }) => kind), view.phase];
  await expectSaved(page, learnt, [1, [offer.options[1].command.kind], 'road']);
}

export async function road({ page, at, press, pick, key, lookInto }) {
  const option = (group, index) => page.getByRole('group', { name: group }).getByRole('button').nth(index);
  const hasElite = ({ doors }) => doors.length === 3 && doors[1].kind === 'elite';
  await open(page, runAt(hasElite));
  await at('cards-road', 'Choose a door');
  await pick(option('Doors', 1));
  await expectSaved(page, (view) => view.phase, 'road');
  const { foe } = (await peek(page)).doors[1];
  await press(/^Enter Elite/);
  await expectSaved(page, (view) => view.fight?.foe, foe);
  await dealt(page);
  await at('cards-elite', 'Fight');

  await open(
    page,
    runAt(({ phase, band }) => phase === 'band' && band.length === 5),
  );
  await at('cards-hiring', 'Hire a musician');
  await lookInto({ 'cards-hiring-band': /^Band$/ });
  const { band, dialog: offer } = await peek(page);
  await press(option('Musicians', 0));
  await at('cards-replace', 'Who leaves?');
  await pick(dialog(page, 'Who leaves?').locator('.choice').nth(1));
  await press(/^Replace /);
  await expectSaved(page, (view) => view.band.slice(0, 2).map(({ id }) => id), [
    band[0].id,
    offer.options[0].command.musician,
  ]);

  await open(
    page,
    runAt(({ phase, coins }) => phase === 'shop' && coins >= 40),
  );
  await at('cards-shop', 'The music shop');
  const { coins, wares } = await peek(page);
  await press(option('Wares', 5));
  await at('cards-eraser', 'Remove a card');
  await press(cardsOn(page, 'Remove a card').first());
  await press('Remove it');
  await expectSaved(page, (view) => [view.phase, view.coins], ['shop', coins - wares[5].price]);
  await at('cards-shop-sold', 'The music shop');
  await lookInto({ 'cards-shop-leave': 'Leave' });

  await open(
    page,
    runAt(({ event, coins }) => event === 'well' && coins >= 25),
  );
  await at('cards-event', 'The Wishing Well');
  const { deck } = await peek(page);
  await press(option('Choices', 0));
  await at('cards-copy', 'Copy a card');
  await press(cardsOn(page, 'Copy a card').first());
  await expectSaved(page, (view) => [view.phase, view.deck.length], ['fight', deck.length + 1]);

  await open(
    page,
    runAt(({ event }) => event === 'dice'),
  );
  await at('cards-gamble', 'The Dicing Duke');
  await press(option('Choices', 1));
  await at('cards-toss', 'The coin lands');

  await open(
    page,
    runAt(
      ({ band, fight }) =>
        band.length === 5 &&
        fight?.preview.parts.filter(Boolean).length > 3 &&
        isFull(fight) &&
        fight.standing.turn > 0,
    ),
  );
  await at('cards-band-fight', 'Fight');
  await press(/Menu$/, 'Escape');
  await lookInto({ 'cards-band': 'Your band' });
  await key('Escape');
}

async function hardFights({ page, at, press, lookInto }) {
  const fights = {
    six: ({ fight }) => fight.hand.length === 6 && fight.foe === 'bullfrog' && isFull(fight),
    eight: ({ fight }) =>
      fight.hand.length === 8 && fight.aside.length > 0 && fight.standing.earworm > 0 && isFull(fight),
  };
  for (const [name, isWanted] of Object.entries(fights)) {
    await open(
      page,
      runAt(
        (view) => view.fight && isWanted(view),
        { instrument: 'flute', sheets: LONG_NAMES },
        name === 'six' ? 3 : 9,
      ),
    );
    await at(`cards-hand-of-${name}`, 'Fight');
  }
  await press(/Menu$/, 'Escape');
  await at('cards-menu', 'Menu');
  await lookInto({ 'cards-deck': 'Your deck' });
  await press('Give up');
  await at('cards-give-up', 'Give up?');
  await expectSaved(page, (view) => view.phase, 'fight');
  await press('Give up');
  await at('cards-lost', 'The curtain falls');
}

async function endings({ page, at, press, lookInto }) {
  await open(
    page,
    runAt((view) => view.phase === 'reward' && view.floor === 3),
  );
  await at('cards-rare-reward', 'Learn a rare card');
  await open(page, playUntil(startRun('cards', { seed: 'W'.repeat(24), level: 0, sheets: LONG_NAMES })));
  await at('cards-won', 'Standing ovation!');
  await expect(page.getByText(/Level \d+ is open/), 'a win on Easy opens no level').toHaveCount(0);
  await press('Back to the title');
  await press(/^Bard of Cards/);
  await press('Songbook');
  await press('Won against');
  await at('cards-songbook', 'Songbook');
  await lookInto({ 'cards-found': /^Found$/, 'cards-feats': /^Feats$/ });
}

async function tavern({ page, at, press }) {
  const { run } = inTheHills().face('bard');
  run.send({ type: 'interact' });
  run.send(run.view().dialog.options.find(({ label }) => label.includes('Play a gig')).command);
  await open(page, run);
  await press(/Menu$/, 'Escape');
  await at('cards-tavern-menu', 'Menu');
  await press('Back to the tavern');
  await at('cards-forfeit', 'Leave the gig?');
  await press('Back to the tavern');
  await expectSaved(page, (view) => [view.game, view.dialog], ['adventure', null]);
}

export async function cards(guide) {
  for (const leg of [firstTurn, rewards, hardFights, endings, tavern]) await leg(guide);
}
