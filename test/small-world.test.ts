// One folder and one line of a manifest make a whole world.
import { expect, test } from 'vitest';
import { load } from '../src/core/run/open.ts';
import { start } from '../src/core/run/start.ts';
import { seconds } from '../src/core/time.ts';
import { Adventurer } from '../src/games/adventure/bot/adventurer.ts';
import { MANIFEST } from '../src/games/adventure/chapters/index.ts';
import { loadContent, loadLooks } from '../src/games/adventure/chapters/load.ts';
import { adventureWith } from '../src/games/adventure/engine/adventure-with.ts';
import { Gallery } from '../src/games/adventure/scene/gallery.ts';
import { AdventureScene } from '../src/games/adventure/scene/scene.ts';
import { vignetteOf } from '../src/games/adventure/scene/vignette.ts';
import { adventureEntries } from '../src/games/adventure/text/codex.ts';
import { cueOf, moodOf } from '../src/games/adventure/web/music/cues.ts';
import { DrawList } from '../src/glyphs/draw-list.ts';
import { playOut } from '../src/kit/bots/play-out.ts';
import { playUntil } from './adventure/adventuring.ts';
import { tactics } from './adventure/margin/bot/tactics.ts';
import margin from './adventure/margin/index.ts';

const manifest = MANIFEST.toSpliced(-1, 0, margin);
const content = await loadContent(manifest);
const gallery = new Gallery(content, await loadLooks(manifest));
const registry = new Map([['adventure', adventureWith(content)]]);
const begin = (options = { place: 'margin' }) => start(registry, 'adventure', { seed: 'ink', ...options });
const botWith = (...known) => new Adventurer({ content, tactics: known });

test('the bot finishes it, and only with its tactics', () => {
  const limits = { maxTicks: seconds(60), until: 'margin' };
  expect(playOut(begin(), botWith(tactics), limits).outcome).toBe('won');
  expect(playOut(begin(), botWith(), limits).outcome).toBe('unfinished');
});

test("its boss's memory is saved, and the boss can be practised", () => {
  const run = playUntil(begin({ boss: 'blot' }), ({ bout }) => bout?.left < 0.6, seconds(60), botWith(tactics));
  const copy = load(registry, run.save());
  expect([copy.hash(), copy.view().bout]).toEqual([run.hash(), run.view().bout]);
});

test('its terrain, creature and boss are drawn', () => {
  const drawn = (view) => {
    const list = new DrawList();
    new AdventureScene().draw(list, { width: 640, height: 360 }, view, 5, {
      gallery,
      names: new Proxy({}, { get: () => 'Use' }),
      isCalm: true,
      fraction: 0,
    });
    return new Set(list.subjects.flatMap((subject) => subject?.subjects ?? subject).filter((each) => each?.raster));
  };
  const run = begin();
  const fish = run.view().actors.find(({ kind }) => kind === 'silverfish');
  expect(drawn(run.view())).toContain(gallery.art.scenery.inkwell.frames[0]);
  expect(drawn(run.view())).toContain(gallery.breeds.silverfish.sprite({ ...fish, time: 0 }));
  const view = playUntil(run, ({ bout }) => bout?.points.spots?.length > 0, seconds(60), botWith(tactics)).view();
  expect(drawn(view).size).toBe(drawn({ ...view, bout: { ...view.bout, points: {} } }).size + 1);
});

test('it has its music, and its pages in the codex', () => {
  expect(moodOf(gallery, cueOf(gallery, begin().view())).theme).toBe('margin');
  const entries = adventureEntries(content).filter(({ id }) => ['margin', 'silverfish', 'blot'].includes(id));
  expect(Object.fromEntries(entries.map(({ name, sources }) => [name, sources[0]]))).toEqual({
    'The Margin': 'Starting there',
    Silverfish: 'The Margin',
    Blot: 'The Margin',
  });
  expect(vignetteOf(gallery, 'margin').ground).toBe(14);
});
