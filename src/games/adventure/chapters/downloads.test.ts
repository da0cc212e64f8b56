import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { start } from '../../../core/run/start.ts';
import { seconds } from '../../../core/time.ts';
import { adventure } from '../adventure.ts';
import { rulesFrom } from '../engine/game.ts';
import { Downloads } from './downloads.ts';
import { MANIFEST } from './index.ts';
import { loadContent } from './load.ts';
import { wayfarer } from './players.ts';
import { CONTENT } from './whole.ts';

const begin = (game) => start(new Map([['adventure', game]]), 'adventure', { seed: 'slow line', class: 'hunter' });

test('a game whose chapters arrive as it goes is the same as one that had them all', async () => {
  const downloads = new Downloads(MANIFEST, () => ({}));
  await downloads.load('intro');
  const [whole, partial, bot] = [begin(adventure), begin({ ...adventure, ...rulesFrom(downloads) }), wayfarer()];
  const playFor = (ticks, isDone = () => false) => {
    for (let tick = 0; tick < ticks && !isDone(whole.glance()); tick++) {
      const command = bot.act(whole.glance());
      for (const run of [whole, partial]) {
        if (command) run.send(command);
        run.tick();
      }
    }
    expect(partial.hash()).toBe(whole.hash());
  };
  playFor(seconds(300), ({ goal }) => goal.text.includes('portal'));
  expect(partial.view().props.find(({ leadsTo }) => leadsTo === 'hills').isAsleep).toBe(true);
  await downloads.load('hills');
  playFor(seconds(180));
  expect([whole.view().zone.id, downloads.content.places.has('desert')]).toEqual([
    expect.stringMatching(/hills|mine/),
    false,
  ]);
  await downloads.load();
  playFor(seconds(60));
  expect(partial.view()).toEqual(whole.view());
});

test('terrain codes do not depend on what has been loaded', async () => {
  const { grounds, scenery } = await loadContent(MANIFEST, []);
  expect([grounds.ids, scenery.ids]).toEqual([CONTENT.grounds.ids, CONTENT.scenery.ids]);
});

test('no file of the adventure outside its chapters names a world', () => {
  // These are also a material, an element or a sound.
  const ALSO = ['aether', 'rainbow', 'void', 'mine'];
  const names = new RegExp(`'(${CONTENT.places.ids.filter((id) => !ALSO.includes(id)).join('|')})'`);
  const root = new URL('..', import.meta.url);
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /(?<!\.test|\.soak|migrations)\.tsx?$/.test(file) && !file.startsWith('chapters/'));
  expect(files.length).toBeGreaterThan(200);
  expect(files.filter((file) => names.test(readFileSync(new URL(file, root), 'utf8')))).toEqual([]);
});
