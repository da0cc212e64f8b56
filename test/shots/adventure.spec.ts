import { startRun } from '../../src/apps/library/index.ts';
import { playUntil, walkTo } from '../adventure/adventuring.ts';
import { continueRun } from '../browser/adventure-page.ts';
import { openGame, shoot, test } from '../browser/page.ts';

const newRun = (heroClass = 'scout') => startRun('adventure', { seed: 'postcard', class: heroClass, name: 'Wren' });
const inTown = (run) =>
  playUntil(run, (view) => view.region === 'Thistlewick' && view.props.some((prop) => prop.lock === 'iron-key'));

async function shootRun(page, run, name, wait = 300) {
  await continueRun(page, run);
  await page.waitForTimeout(wait);
  await shoot(page, `adventure-${name}`);
}

test('class choice', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Adventure' }).click();
  await page.getByRole('button', { name: 'Knight' }).focus();
  await shoot(page, 'adventure-classes');
});

test('the Intro and its menus', async ({ page }) => {
  await openGame(page, 'game=adventure&seed=postcard&class=knight');
  await shoot(page, 'adventure-intro');
  await page.keyboard.press('Escape');
  await shoot(page, 'adventure-pause');
  await shootRun(
    page,
    playUntil(newRun(), (view) => view.dialog),
    'dialog',
  );
  await continueRun(
    page,
    playUntil(newRun('mage'), (view) => view.hero.bag.some((stack) => stack.gear)),
  );
  await page.keyboard.press('KeyI');
  await shoot(page, 'adventure-bag');
  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyJ');
  await shoot(page, 'adventure-quests');
});

test('the Hills by day', async ({ page }) => {
  const run = playUntil(
    newRun('knight'),
    (view) => view.zone.id === 'hills' && view.warnings.some((warning) => warning.tiles.length > 1),
  );
  await shootRun(page, run, 'fight', 0);
  const door = inTown(run)
    .view()
    .props.find((prop) => prop.lock === 'iron-key');
  await shootRun(page, walkTo(run, { x: door.x + 4, y: door.y + 5 }), 'town');
  playUntil(run, (view) => view.dialog?.title === 'Elder').send({ type: 'close' });
  await shootRun(page, run, 'house');
});

test('the Hills by night', async ({ page }) => {
  const run = inTown(newRun('hunter'));
  const door = run.view().props.find((prop) => prop.lock === 'iron-key');
  walkTo(run, { x: door.x + 18, y: door.y + 4 });
  while (run.glance().daylight > 0.5) run.tick(30);
  await shootRun(page, run, 'dusk');
  while (run.glance().daylight > 0) run.tick(30);
  await shootRun(page, run, 'town-night');
  await shootRun(
    page,
    playUntil(run, (view) => !view.region && view.warnings.length > 0),
    'night-wild',
    0,
  );
});
