import { nameCell } from '../../src/games/legends/text/valor-orders.ts';
import { move, partyBefore, partyInBattle, skill, valorField } from '../legends/scenario.ts';
import { continueRun } from './adventure-page.ts';
import { button, dialog } from './cards.ts';
import { PHONE, plugIn } from './devices.ts';
import { expectOnly } from './legends-player.ts';
import { expect, test } from './page.ts';
import { click, tap } from './screens/hands.ts';

async function pressAll(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** How each device gives an order, takes the second option of its list, and takes an option of a dialog. */
function pointer(press) {
  return {
    order: (page, name) => press(button(page, new RegExp(`^${name}\\b`))),
    async second(page, name) {
      await press(dialog(page, 'Skill').getByRole('button', { name }));
      await press(dialog(page, 'Skill').getByRole('button', { name: /^Skill/ }));
    },
    choose: (page, name) => press(button(page, name)),
  };
}

const DEVICES = {
  mouse: pointer(click),
  touch: pointer(tap),
  keys: {
    order: (page, name) => pressAll(page, { Skill: 'KeyV', Row: 'KeyR' }[name]),
    second: (page) => pressAll(page, 'ArrowDown', 'Enter'),
    choose: (page) => pressAll(page, 'ArrowDown', 'Enter'),
  },
  gamepad: {
    async order(page, name) {
      const pad = await plugIn(page);
      await (name === 'Skill' ? pad.press('LS') : pad.choose(button(page, /^Row/)));
    },
    second: async (page) => (await plugIn(page)).press('down', 'A'),
    choose: async (page) => (await plugIn(page)).press('down', 'A'),
  },
};

/** A dragon's breath is about to hit the first hero, a warrior. */
function underBreath() {
  return valorField({ heroes: [[4, 0]], monsters: [[3, 0, { marks: [{ x: 0, y: 1 }] }]] }).run;
}

for (const [name, device] of Object.entries(DEVICES)) {
  test.describe(`by ${name}`, () => {
    test.use(name === 'touch' ? { ...PHONE, deviceScaleFactor: 1 } : {});

    test('a monster is shoved aside, and the list says what that saves', async ({ page }) => {
      const run = underBreath();
      await continueRun(page, run);
      await device.order(page, 'Skill');
      await expect(button(page, /^Shove Drake aside/)).toContainText('Harm to heroes 21→0.');
      await device.second(page, 'Shove Drake aside');
      await expectOnly(page, run, skill('shove', { target: 10, to: { x: 1, y: 3 } }));
    });

    test('a hero changes rows, and still taunts', async ({ page }) => {
      const { run, state } = partyInBattle();
      state.heroes[0].level = 3;
      await continueRun(page, run);
      await device.order(page, 'Row');
      await device.order(page, 'Skill');
      await device.second(page, 'Taunt');
      await expectOnly(page, run, { type: 'shift' }, skill('taunt'));
    });

    test('a choice is made at a camp', async ({ page }) => {
      const { run, state, send } = partyBefore('common');
      state.sites = [{ id: 'camp', at: { x: 1, y: 0 } }];
      send(move('east'));
      await continueRun(page, run);
      await expect(dialog(page, 'Camp')).toContainText(/(100% health, \d+% mana, \d+ gold\..*){3}/);
      await device.choose(page, /^Drill/);
      await expectOnly(page, run, { type: 'continue', choice: 1 });
    });
  });
}

test('pointing at a monster tells how it fights', async ({ page }) => {
  await continueRun(page, underBreath());
  await button(page, nameCell({ x: 0, y: 3 })).hover();
  await expect(page.getByText('Breath: Marks a column')).toBeInViewport();
});
