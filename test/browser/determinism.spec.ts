import { build } from 'vite';
import * as library from '../../src/apps/library/index.ts';
import { adventurer } from '../../src/games/adventure/chapters/players.ts';
import { expect, test } from './page.ts';

const TICKS = 6000;

/** The library as one script, which leaves its exports in `glyphbound`. */
async function bundleLibrary() {
  const lib = { entry: 'src/apps/library/index.ts', name: 'glyphbound', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false, minify: false },
  });
  return output[0].code;
}

/** Runs in Node and in the page alike. */
function replay({ options, commands }, { startRun, loadRun } = globalThis.glyphbound) {
  const run = startRun('adventure', options);
  const hashes = commands.flatMap((command, tick) => {
    if (command) run.send(command);
    run.tick();
    return tick % 500 === 0 ? run.hash() : [];
  });
  return [...hashes, loadRun(run.save()).hash()];
}

function record(options) {
  const [run, bot] = [library.startRun('adventure', options), adventurer()];
  let slain = 0;
  const commands = Array.from({ length: TICKS }, () => {
    const command = bot.act(run.glance());
    if (command) run.send(command);
    slain += run.tick().filter(({ type, zone }) => type === 'slain' && zone === 'hills').length;
    return command;
  });
  expect(slain).toBeGreaterThan(2);
  return { options, commands };
}

test('the same seed and commands give the same hashes in Node and in Chromium', async ({ page }) => {
  await page.addScriptTag({ content: await bundleLibrary() });
  for (const options of [
    { seed: 'żółw', class: 'mage' },
    { seed: '007', class: 'hunter' },
  ]) {
    const recording = record(options);
    const inNode = replay(recording, library);
    expect(new Set(inNode).size).toBe(inNode.length);
    expect(await page.evaluate(replay, recording)).toEqual(inNode);
  }
});
