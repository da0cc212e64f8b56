// Each tour walks through every screen of a game, once with each clumsy hand. Every press on the way is made twice.
import { expectAccessible } from '../axe.ts';
import { PHONE } from '../devices.ts';
import { expect, test } from '../page.ts';
import { settled } from '../patience.ts';
import { HANDS, choicesMadeBy, drum, expectPointingHarmless } from './hands.ts';
import { DESKS, PHONES, expectWhole } from './sizes.ts';
import { belongings, heroes, talk } from './tours/adventure.ts';
import { cards, road } from './tours/cards.ts';
import { codex } from './tours/codex.ts';
import { delve } from './tours/delve.ts';
import { party, valor } from './tours/legends.ts';
import { city } from './tours/online/city.ts';
import { club } from './tours/online/club.ts';
import { lobby } from './tours/online/lobby.ts';
import { matches } from './tours/online/matches.ts';
import { shell } from './tours/shell.ts';

const TOURS = { shell, heroes, belongings, talk, delve, cards, road, codex, valor, party, lobby, city, matches, club };

/** Has the page show what it shows to a finger or a mouse, though the tour has used a key or has only just loaded it. */
async function takeUp(page, hand) {
  if (hand === 'keys') return;
  const pointerType = hand === 'finger' ? 'touch' : 'mouse';
  await page.evaluate((pointerType) => {
    for (const type of ['pointerdown', 'click'])
      document.body.dispatchEvent(new PointerEvent(type, { pointerType, detail: 1, bubbles: true }));
  }, pointerType);
}

/** What each hand checks of a screen that it has come to. */
const LOOKS = {
  async mouse(page, name) {
    await expectPointingHarmless(page, name);
    await expectWhole(page, name, DESKS);
  },
  async finger(page, name) {
    await expectWhole(page, name, PHONES);
  },
  keys: expectAccessible,
};

/** What a tour is given. A control is a locator, or the name of a button on the top screen. */
function guideFor(page, hand) {
  const find = (control) => (control.page ? control : page.getByRole('button', { name: control }).last());
  const once = async (what, gesture) =>
    expect((await choicesMadeBy(page, gesture)).slice(1), `what else ${what} chose`).toEqual([]);
  const guide = {
    page,
    hand,
    /** Checks the screen that the tour has come to, after waiting for it if its label is given. */
    async at(name, label) {
      if (label) await expect(page.getByRole('dialog').last()).toHaveAccessibleName(label);
      await settled(page);
      await takeUp(page, hand);
      await LOOKS[hand](page, name);
    },
    /** Chooses a control. The keys hand uses `key` if there is one. */
    async press(control, key) {
      if (hand !== 'keys' || !key) await find(control).waitFor();
      await once(control, () => HANDS[hand](find(control), 2, key));
    },
    /** Selects something in a list, which must stay where it is, and goes no further. */
    async pick(control) {
      await find(control).scrollIntoViewIfNeeded();
      const before = await find(control).boundingBox();
      await (hand === 'keys' ? find(control).focus() : HANDS[hand](find(control), 1));
      await expect(find(control)).toBeFocused();
      if (hand === 'finger') expect.soft(await find(control).boundingBox(), `where ${control} is`).toEqual(before);
    },
    /** Presses a key twice, whatever the hand. */
    async key(key) {
      await once(key, () => drum(page, key));
      await takeUp(page, hand);
    },
    /** Opens each of some screens from the present one, and comes back. */
    async lookInto(screens) {
      for (const [name, control] of Object.entries(screens)) {
        await guide.press(control);
        await guide.at(name);
        await guide.key('Escape');
      }
    },
  };
  return guide;
}

for (const hand of Object.keys(HANDS)) {
  test.describe(`by ${hand}`, () => {
    test.describe.configure({ mode: 'parallel', timeout: 600_000 });
    test.use(hand === 'finger' ? { ...PHONE, deviceScaleFactor: 1 } : {});
    for (const [part, tour] of Object.entries(TOURS)) {
      test(`every screen of ${part} is whole, and takes one choice from each gesture`, ({ page, browser }) =>
        tour({ ...guideFor(page, hand), browser }));
    }
  });
}
