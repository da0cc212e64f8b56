import { startRun } from '../../src/apps/library/index.ts';
import { playUntil, walkTo } from '../adventure/adventuring.ts';
import { continueRun, peek } from './adventure-page.ts';
import { holdTime } from './held-time.ts';
import { expectInStep, passTicks, playInStep, twinOf } from './lockstep.ts';
import { coloursOf, expect, shoot, test } from './page.ts';

const newRun = (heroClass) => startRun('adventure', { seed: 'journey', class: heroClass });
const foesOf = (view) => view.actors.filter(({ side }) => side === 'wild');
const untilPlayable = (page) => page.waitForFunction(() => performance.getEntriesByName('playable').length > 0);

test.beforeEach(({ page }) => holdTime(page));

test('from the title through the Intro into a fight in the Hills, and on from there after a reload', async ({
  page,
}) => {
  test.slow();
  await page.goto('/');
  await page.getByRole('button', { name: 'Adventure' }).press('Enter');
  await page.getByLabel('Seed').pressSequentially('journey');
  await page.getByRole('button', { name: 'Knight' }).press('Enter');
  await untilPlayable(page);
  const twin = await twinOf(page);
  expect(twin.hash()).toBe(newRun('knight').hash());

  await playInStep(page, twin, (view) => view.zone.id === 'hills' && foesOf(view).some(({ health }) => health < 1));
  await expect(page.getByRole('img', { name: 'Hills' })).toBeVisible();

  await page.reload();
  await page.getByRole('button', { name: 'Continue' }).press('Enter');
  await untilPlayable(page);
  expect((await twinOf(page)).hash()).toBe(twin.hash());
  const { earned } = twin.view().hero;
  await playInStep(page, twin, (view) => view.hero.earned > earned);
});

test('a weapon from a chest is compared, equipped, and deals its higher damage', async ({ page }) => {
  await continueRun(
    page,
    playUntil(newRun('knight'), (view) => view.goal.text.includes('chest')),
  );
  const twin = await twinOf(page);
  const findIn = (view) => view.hero.bag.find((stack) => stack.gear?.slot === 'Weapon');
  await playInStep(page, twin, findIn);
  const { name } = findIn(twin.view()).gear;
  const before = twin.view().hero.stats.attack;

  await page.keyboard.press('KeyI');
  const cell = page.locator('.bag-grid').getByRole('button', { name });
  await cell.focus();
  await expect(page.locator('.changes')).toContainText(`${before}→`);
  await cell.press('Enter');
  await expect(page.getByRole('button', { name: `weapon: ${name}` })).toBeVisible();
  await page.keyboard.press('Escape');
  twin.send({ type: 'use', index: twin.view().hero.bag.findIndex((stack) => stack.gear?.name === name) });

  const blows = [];
  const tick = twin.tick.bind(twin);
  twin.tick = () => blows.push(...tick().filter(({ type }) => type === 'hit'));
  const isHurtPrism = ({ kind, health, elite }) => kind === 'prism' && !elite && health < 1;
  await playInStep(page, twin, (view) => view.actors.some(isHurtPrism));
  const { hero } = await peek(page);
  expect(hero.stats.attack).toBeGreaterThan(before);
  expect(blows.filter(({ actor, critical }) => actor !== hero.id && !critical).at(-1).damage).toBeCloseTo(
    hero.stats.attack,
  );
});

test('death names its cause, one key respawns, and the tombstone gives all back', async ({ page }) => {
  const run = playUntil(newRun('mage'), (view) => view.hero.purse.coin >= 4);
  const [eye] = foesOf(run.view());
  walkTo(run, { x: eye.x - 1, y: eye.y });
  while (run.glance().hero.health > 1 && run.glance().tick < 9000) run.tick();
  const { coin } = run.view().hero.purse;
  await continueRun(page, run);
  await passTicks(page, 90);
  await expect(page.getByRole('dialog', { name: 'Death' })).toContainText('Slain by an eye');
  await shoot(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status').filter({ hasText: 'tombstone' })).toBeAttached();

  const twin = await twinOf(page);
  const { hero } = twin.view();
  expect([hero.health, hero.purse.coin, hero.x, hero.y]).toEqual([10, undefined, hero.halo.x, hero.halo.y]);
  await playInStep(page, twin, (view) => view.tombs.length === 0);
  expect(twin.view().hero.purse.coin).toBeGreaterThanOrEqual(coin);
});

test('day and night differ, and both hold only the 16 colours', async ({ page }) => {
  const run = playUntil(
    startRun('adventure', { seed: 'journey', place: 'hills' }),
    (view) => view.region === 'Thistlewick',
  );
  const shots = [];
  for (const hour of ['day', 'night']) {
    while (run.glance().hour !== hour) run.tick(30);
    await continueRun(page, run);
    await expectInStep(page, run);
    await passTicks(page, 30);
    shots.push(await shoot(page));
  }
  for (const shot of shots) expect(coloursOf(shot).length).toBeGreaterThan(10);
  expect(shots[0].equals(shots[1])).toBe(false);
});
