import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadRun } from '../src/apps/library/index.ts';
import { move, partyBefore, partyInBattle, skill, valorField } from './legends/scenario.ts';
import { playInTerminal, scratchFolder } from './terminal/terminal.ts';

/** Opens an arranged game in a terminal of 80×24. `expectOnly` quits, and checks which commands the keys gave. */
function open(game, { run, send }) {
  const path = join(scratchFolder(), 'game.glyphsave');
  writeFileSync(path, run.save());
  const terminal = playInTerminal([game, '--save', path]);
  const expectOnly = async (...commands) => {
    await terminal.quit();
    send(...commands);
    expect(loadRun(readFileSync(path)).hash()).toBe(run.hash());
  };
  return { ...terminal, expectOnly };
}

test("a long-named monster's whole intent is shown, and a shove turns it aside", async () => {
  const monster = { name: 'Old Smoulderer', marks: [{ x: 0, y: 1 }], chilled: 1 };
  const terminal = open('valor', valorField({ heroes: [[4, 0]], monsters: [[3, 0, monster]] }));
  await terminal.sees(/Breath 21.*\n.*to 1, chilled/);
  terminal.press('v');
  await terminal.sees('2 Shove Old Smoulderer aside');
  terminal.press('2');
  await terminal.sees('Breath misses');
  await terminal.expectOnly(skill('shove', { target: 10, to: { x: 1, y: 3 } }));
});

test('of more monsters than there are lines, the one that attacks is listed', async () => {
  const crowd = [0, 1, 2, 3].flatMap((row) => [3, 4, 6, 7].map((column) => [row, column]));
  const terminal = open('valor', valorField({ heroes: [[4, 0]], monsters: [...crowd, [3, 0]] }));
  expect(await terminal.sees('round 1')).toMatch(/Q ♥100→77 deals 12 to 1/);
  await terminal.quit();
});

test('a hero changes rows, and stuns a monster', async () => {
  const terminal = open('party', partyInBattle());
  await terminal.sees('rage in 3');
  terminal.press('rv2');
  await terminal.sees('waits, stunned');
  await terminal.expectOnly('shift', skill('bash', { target: 11 }));
});

test('a choice is made at a camp', async () => {
  const game = partyBefore('common');
  game.state.sites = [{ id: 'camp', at: { x: 1, y: 0 } }];
  const terminal = open('party', game);
  await terminal.sees('∩ camp');
  terminal.press('east');
  await terminal.sees('2 Drill');
  terminal.press('2');
  await terminal.sees('reached level 2');
  await terminal.expectOnly(move('east'), { type: 'continue', choice: 1 });
});
