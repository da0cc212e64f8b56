import { CONTENT } from '../../../../src/games/adventure/chapters/whole.ts';
import { strike } from '../../../../src/games/adventure/engine/combat/damage.ts';
import { noteDeed } from '../../../../src/games/adventure/engine/quests/deeds.ts';
import { armor, weapon } from '../../../../src/games/adventure/testing/outfit.ts';
import { inPlace, inTheHills } from '../../../adventure/staging.ts';
import { continueRun, peek } from '../../adventure-page.ts';
import { expect } from '../../page.ts';

export const LONG_NAME = 'Wolfeschlegelsteinhausen';

const named = (stack, name) => ({ ...stack, gear: { ...stack.gear, name } });
const count = (view, item) => view.hero.bag.reduce((sum, stack) => sum + (stack.item === item ? stack.count : 0), 0);

/** A hero with the longest name, a full purse, every errand of the town, and a bag with room for two more things. */
function laden() {
  const game = inTheHills({
    level: 9,
    items: { map: 1, iron: 30, stick: 40, apple: 3, 'health-flask': 2, coin: 12345, xp: 678 },
    bag: [named(weapon('Hammer', { material: 'gold', damage: 9 }), 'Thunderous Warhammer of the Mountain King')],
    worn: [named(weapon('Sword'), 'Weathered Broadsword of the Long Watch'), armor('Plate', 'Body', { strength: 3 })],
  }).knowTheTown();
  while (game.hero.bag.length < game.view().hero.stats.slots - 2) game.hero.bag.push(weapon('Bow'));
  const taken = game.hero.quests.map(({ id }) => id);
  for (const { id } of CONTENT.quests.all.slice(0, 20))
    if (!taken.includes(id)) game.hero.quests.push({ id, step: 0, base: 0 });
  game.hero.name = LONG_NAME;
  return game;
}

export async function heroes({ page, at, press, pick, key }) {
  await page.goto('/');
  await press(/^Adventure/);
  await at('classes', 'New hero');
  await key('KeyN');
  await at('numbers', 'Numbers');
  await key('Escape');
  await pick(/^Mage/);
  await page.getByRole('textbox', { name: 'Name' }).fill(LONG_NAME);
  await press(/^Difficulty/);
  await press('Set out as Mage');
  await page.waitForFunction(() => performance.getEntriesByName('playable').length > 0);
  expect(await peek(page)).toMatchObject({ difficulty: 'hard', hero: { class: 'mage', name: LONG_NAME } });
  await at('intro');

  const victor = inPlace('desert');
  victor.hero.name = LONG_NAME;
  noteDeed(victor.hero, 'beat:whole-alphabet');
  await continueRun(page, victor.run);
  await at('ending', 'Ending');
  await press('Turn the page');
  await expect(page.getByText(/^2\/\d/)).toBeVisible();
  await key('Escape');
  await at('figures', 'Ending');

  const doomed = inPlace('barrow').wait(60);
  strike(doomed.stage, doomed.hero, {
    kind: 'hazard',
    cause: 'the Whole Alphabet, with the word AVALANCHE',
    attack: 999,
  });
  await continueRun(page, doomed.wait(60).run);
  await at('death', 'Death');
  await press('Return at the halo');
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function belongings({ page, at, press, pick, key }) {
  await continueRun(page, laden().run);
  await at('world');
  await press('Menu', 'Escape');
  await at('pause', 'Paused');
  await press('Bag and gear');
  await pick(/Warhammer/);
  await at('bag', 'Bag');
  const before = await peek(page);
  await press('Drop', 'KeyX');
  expect((await peek(page)).hero.bag).toEqual(before.hero.bag.filter(({ gear }) => gear?.type !== 'Hammer'));
  await key('Escape');

  await key('KeyC');
  await at('craft', 'Crafting');
  await press(page.locator('.recipe').nth(1));
  await expect(page.getByRole('alert')).toContainText('Made: ');
  await at('crafted');
  await key('Escape');
  await key('KeyJ');
  await pick(page.locator('.quest-list button').nth(2));
  await at('quests', 'Quests');
  await key('Escape');
  await key('KeyM');
  await at('map', 'Map');

  const speller = inPlace('hills', { letters: 'WOLFX' });
  Object.assign(speller.hero, { found: CONTENT.spelling.letters.ids.join(''), words: CONTENT.spelling.words.ids });
  await continueRun(page, speller.run);
  await at('letter-strip');
  await press('Menu', 'Escape');
  await press('Letters and words');
  await pick(page.getByRole('button', { name: /^E: Ember/ }));
  await at('letters', 'Letters');
  await press(/^(Enter )?Bind$/, 'Enter');
  expect((await peek(page)).hero.letters).toBe('WOLFXE');
}

export async function talk({ page, at, press }) {
  const game = laden().face('smith');
  await continueRun(page, game.run);
  await at('prompt');
  await press(page.locator('[data-code=KeyE]'), 'KeyE');
  await at('dialog', 'Smith');
  await press(/^Sell/);
  await at('selling');
  await press(/Sell Iron You carry/);
  expect(count(await peek(page), 'iron')).toBe(29);
  await at('sold');

  await continueRun(page, inPlace('aether').talkTo('oracle').run);
  await at('oracle');
  await press(page.locator('.dialog-options button').first());
  await expect(page.getByRole('button', { name: 'No, go back' })).toBeVisible();
  await at('sure');

  await continueRun(page, inPlace('hills').talkTo('chief').run);
  await at('chief');
}
