// Walks through every screen of the solo games, and calls `at(name)` on each.
import { noteDeed } from '../../src/adventure/quests/deeds.ts';
import { strike } from '../../src/adventure/combat/damage.ts';
import { runAt } from '../cards-runs.ts';
import { inDelve, relics } from '../delve-staging.ts';
import { inPlace } from '../staging.ts';
import { continueRun } from './adventure-page.ts';
import { twin } from './legends-player.ts';
import { expect, openGame } from './page.ts';

/** Presses buttons by name, with a finger if there is one. */
async function press(page, ...names) {
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  for (const name of names) await page.getByRole('button', { name }).last()[hasTouch ? 'tap' : 'click']();
}

/** Opens each of some screens from the present one, and comes back. */
async function lookInto(page, at, screens) {
  for (const [name, button] of Object.entries(screens)) {
    await press(page, button);
    await at(name);
    await page.keyboard.press('Escape');
  }
}

async function shell(page, at) {
  await page.goto('/');
  await at('title');
  await lookInto(page, at, { classes: /^Adventure/, saves: 'Saves' });
  await press(page, 'Codex');
  await expect(page.getByRole('dialog', { name: 'Codex' })).toBeVisible();
  await at('codex');
  await page.keyboard.press('Escape');
  await press(page, 'Settings');
  await at('settings');
  await lookInto(page, at, { controls: 'Controls' });
  await page.goto('/?game=chess');
  await at('message');
}

async function adventure(page, at) {
  const items = { map: 1, iron: 7, apple: 3, 'gold-weapon': 1, 'health-flask': 2, coin: 90 };
  const game = inPlace('desert', { class: 'mage', items });
  await continueRun(page, game.run);
  await at('world');
  for (const [name, button] of Object.entries({
    bag: 'Bag and gear',
    craft: 'Crafting',
    quests: 'Quests',
    map: /^Map/,
  })) {
    await press(page, 'Menu');
    if (name === 'bag') await at('pause');
    await lookInto(page, at, { [name]: button });
  }
  await continueRun(page, inPlace('hills', { items }).talkTo('trader').run);
  await at('dialog');
  noteDeed(game.hero, 'beat:whole-alphabet');
  await continueRun(page, game.run);
  await at('ending');
  await page.keyboard.press('Escape');
  await at('figures');
  const doomed = inPlace('barrow').wait(60);
  strike(doomed.stage, doomed.hero, { kind: 'hazard', cause: 'a falling stone', attack: 999 });
  await continueRun(page, doomed.wait(60).run);
  await at('death');
}

async function delve(page, at) {
  await page.goto('/');
  await press(page, 'Delve');
  await page.getByRole('button', { name: 'Daily run' }).waitFor();
  await at('delve-setup');
  await lookInto(page, at, { 'delve-history': 'History', relics: 'Relics' });
  const game = inDelve({ items: relics('moon', 'top') });
  await continueRun(page, game.run);
  await at('delve');
  await continueRun(page, game.slay([game.hero]).wait(60).run);
  await at('delve-end');
}

async function cards(page, at) {
  await page.goto('/');
  await press(page, 'Bard of Cards');
  await page.getByRole('button', { name: 'Songbook' }).waitFor();
  await at('cards-setup');
  await lookInto(page, at, { 'cards-all': 'All cards', 'cards-help': 'How to play', songbook: 'Songbook' });
  for (const phase of ['augment', 'upgrade', 'reward', 'won', 'fight']) {
    await continueRun(
      page,
      runAt((view) => view.phase === phase),
    );
    await at(`cards-${phase}`);
  }
  await lookInto(page, at, { 'cards-menu': 'Menu' });
}

async function legends(page, at) {
  await page.goto('/');
  await press(page, 'Legends of Valor');
  await page.getByRole('button', { name: 'Middle lane' }).waitFor();
  await at('valor-setup');
  await lookInto(page, at, { roster: 'Middle lane', instructions: 'How to play' });
  await openGame(page, 'game=valor&seed=tour');
  await at('valor');
  await lookInto(page, at, { market: /^Shop/, teleport: /^Teleport/, statistics: /Stats/, 'legends-menu': /Menu/ });
  const { run, playUntil } = twin('party', { seed: 'tour' });
  for (const phase of ['travel', 'battle', 'spoils']) {
    await playUntil((view) => view.phase === phase);
    await continueRun(page, run);
    await at(`party-${phase}`);
  }
}

export const TOURS = Object.entries({ shell, adventure, delve, cards, legends });

/** Whatever sticks out of the window, or out of a panel, with no way to scroll to it. */
export function overflowsOf(page) {
  return page.evaluate(() => {
    const screen = [...document.querySelectorAll('.screen')].at(-1) ?? document.body;
    const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY) && element.clientHeight > 40;
    return [...screen.querySelectorAll('button, input, .panel, .clickable')].flatMap((element) => {
      const box = element.getBoundingClientRect();
      let holder = element.parentElement;
      while (holder && !scrolls(holder)) holder = holder.parentElement;
      const isOut =
        box.left < -1 || box.right > innerWidth + 1 || (!holder && (box.top < -1 || box.bottom > innerHeight + 1));
      return box.width > 0 && isOut ? [`${element.className}: ${element.textContent.slice(0, 30)}`] : [];
    });
  });
}
