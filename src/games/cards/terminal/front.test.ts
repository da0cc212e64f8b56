import { afterEach, expect, test, vi } from 'vitest';
import { inTheHills } from '../../../../test/adventure/staging.ts';
import { playUntil, runAt } from '../../../../test/cards/runs.ts';
import { frontFor } from '../../../apps/terminal/fronts.ts';
import { Grid } from '../../../kit/terminal/screen/grid.ts';
import { TerminalSession } from '../../../kit/terminal/session.ts';
import { loadTerminalFronts } from '../../adventure/terminal.ts';
import { outcomeText } from '../text/narration.ts';

const REAL_TIME = await loadTerminalFronts();

afterEach(() => vi.restoreAllMocks());

function seat(run, quit = () => undefined) {
  const front = frontFor(REAL_TIME, new TerminalSession(run, ''), quit);
  const look = () => {
    const grid = new Grid(80, 24);
    front.draw(grid);
    return grid.toString();
  };
  return { look, press: (...keys) => keys.forEach((key) => front.press(key)) };
}

test('a second Enter does not play an empty turn', () => {
  const run = runAt((view) => view.fight);
  const { press, look } = seat(run);
  press('1', 'enter', 'enter');
  expect(run.view().fight.standing.turn).toBe(1);
  expect(look()).toContain('Place a card first.');
});

test("Enter, drummed on a boss's last turn, takes no reward until it has rested", () => {
  const run = runAt(({ floor, fight }) => floor === 3 && fight?.preview.foeHealth === 0);
  const { press } = seat(run);
  const pressAt = (time) => {
    vi.spyOn(performance, 'now').mockReturnValue(time);
    press('enter');
    return run.view().phase;
  };
  expect([0, 150, 300, 450, 1000].map(pressAt)).toEqual(['reward', 'reward', 'reward', 'reward', 'band']);
});

test('the table says when a foe will end the turn healthier', () => {
  const run = runAt(({ fight }) => fight?.preview.foeHealth > fight?.standing.foeHealth);
  const { standing, preview } = run.view().fight;
  expect(outcomeText(run.view().fight)).toContain(`Foe heals ${preview.foeHealth - standing.foeHealth} `);
  expect(seat(run).look()).toContain(`Foe heals ${preview.foeHealth - standing.foeHealth} `);
});

test.each([
  ['road', 'Choose a door'],
  ['band', 'Hire a musician'],
  ['shop', 'The music shop'],
  ['event', 'Walk on'],
])('the %s is a menu, and a number answers it', (phase, words) => {
  const run = runAt((view) => view.phase === phase && !view.dialog.options[0].disabled);
  const { press, look } = seat(run);
  const { tick } = run.view();
  expect(look()).toContain(words);
  press('1');
  expect(run.view().tick).toBe(tick + 1);
});

test('a long choice of an event can be read to its end', () => {
  const { press, look } = seat(runAt(({ event, coins }) => event === 'dice' && coins < 30));
  expect(look()).toContain('Once per fight)');
  press('down');
  expect(look()).toContain('Opener)');
});

test("the table shows the Hype and each musician's part, and I their rules", () => {
  const run = runAt(({ band, fight }) => band[0]?.id === 'lark' && fight?.preview.shape === 'climb', { tavern: true });
  const { press, look } = seat(run);
  expect(look()).toMatch(/Hype x[\d.]+, Lark x1.7/);
  press('i');
  expect(look()).toContain('Lark: A Climb has x1.7 Hype');
});

test("a tavern's gig can be saved and quit, and is forfeit only after a question", () => {
  const { run } = inTheHills().face('bard');
  run.send({ type: 'interact' });
  run.send(run.view().dialog.options.find(({ label }) => label.includes('Play a gig')).command);
  playUntil(run, (view) => view.fight);
  const quit = vi.fn();
  const { press, look } = seat(run, quit);
  press('escape', 'up', 'enter');
  expect(look()).toContain('Leaving now forfeits');
  press('escape', 'up', 'enter');
  expect([quit.mock.calls.length, run.game]).toEqual([1, 'cards']);
});

test('an upgrade is chosen in two steps: the card, and then what is done to it', () => {
  const run = runAt(({ phase }) => phase === 'upgrade');
  const { press, look } = seat(run);
  const { id } = run.view().deck[1];
  expect(look()).toContain('Skip');
  press('2');
  expect(look()).toContain('Esc back');
  press('1');
  expect(run.view().deck.filter(({ upgrades }) => upgrades.length > 0)).toMatchObject([{ id }]);
});

test('no slip of one key removes a card in place of learning one', () => {
  const run = runAt(({ dialog }) => dialog?.title === 'Learn a card');
  const { press, look } = seat(run);
  const { length } = run.view().deck;
  expect(look()).toMatch(/4 Remove a card instead[^]*5 Skip/);
  press('4');
  expect(run.view().deck).toHaveLength(length);
  press('1');
  expect(run.view().deck).toHaveLength(length - 1);
});
