// Renders music and effects through the page's own mixer, and measures what comes out.
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { GALLERY } from '../../src/games/adventure/testing/gallery.ts';

const BLOW = { type: 'hit', actor: 2 };
const WOUND = { type: 'hit', actor: 1 };
const KILL = { type: 'slain' };
const WARNING = { type: 'cue', cue: 'warn' };

let files;
test.beforeAll(async () => {
  const rolldownOptions = { input: 'test/shots/sound-page.ts', preserveEntrySignatures: 'strict' };
  const options = { write: false, modulePreload: false, rolldownOptions };
  ({ output: files } = await build({
    configFile: false,
    logLevel: 'silent',
    worker: { format: 'es' },
    build: options,
  }));
});

test.beforeEach(async ({ context }) => {
  for (const { fileName, code, source } of files)
    await context.route(`**/${fileName}`, (route) =>
      route.fulfill({ body: code ?? source, contentType: 'text/javascript' }),
    );
});

/** The peak, the power of the whole and of the loudest 50 ms, and the longest silence, in the left ear. */
async function listen(page, playing) {
  await page.goto('/healthz');
  await page.evaluate(({ seconds = 1.5 }) => {
    globalThis.AudioContext = class extends OfflineAudioContext {
      constructor() {
        super(2, 44_100 * seconds, 44_100);
      }
    };
  }, playing);
  await page.evaluate(
    `import('/${files.find(({ isEntry }) => isEntry).fileName}').then((all) => void (globalThis.audio = all))`,
  );
  return page.evaluate(async ({ mood, events = [], sounds = [], settings }) => {
    const { audio } = globalThis;
    Object.assign(audio.settings, settings);
    audio.enableSoundOnFirstGesture();
    dispatchEvent(new Event('keydown'));
    while (!audio.audioContext()) await new Promise((resolve) => setTimeout(resolve));
    const context = audio.audioContext();
    const output = new GainNode(context, { gain: audio.HEADROOM * audio.loudness('music') });
    output.connect(audio.speakers(context));
    const score = mood && audio.scoreOf(audio.compose(mood, 0));
    for (let step = 0; score && step * score.stepSeconds * context.sampleRate < context.length; step++)
      score.play(output, step, step * score.stepSeconds);
    // The limiter takes a moment to open.
    void context.suspend(0.5).then(async () => {
      const all = [...sounds, ...events.map((event) => audio.soundOf(event, 1))];
      const { start } = AudioBufferSourceNode.prototype;
      let started = 0;
      AudioBufferSourceNode.prototype.start = function () {
        started++;
        start.call(this);
      };
      for (const sound of all) audio.playSound(sound);
      while (started < all.length) await new Promise((resolve) => setTimeout(resolve));
      return context.resume();
    });
    const samples = (await context.startRendering()).getChannelData(0);
    const powerOf = (some) => Math.sqrt(some.reduce((sum, sample) => sum + sample * sample, 0) / some.length);
    let [peak, loudest, hush, longest] = [0, 0, 0, 0];
    samples.forEach((sample, at) => {
      peak = Math.max(peak, Math.abs(sample));
      hush = Math.abs(sample) < 0.001 ? hush + 1 : 0;
      longest = Math.max(longest, hush);
      if (at % 441 === 0) loudest = Math.max(loudest, powerOf(samples.subarray(at, at + 2205)));
    });
    return { peak, power: powerOf(samples), loudest, silence: longest / context.sampleRate };
  }, playing);
}

test('no music falls silent, and all of it is about as loud', async ({ page }) => {
  const levels = [];
  for (const [id, mood] of Object.entries(GALLERY.moods))
    levels.push({ id, ...(await listen(page, { mood, seconds: 12 })) });
  console.table(levels);
  expect(levels.filter(({ silence }) => silence > 1)).toEqual([]);
  const powers = levels.map(({ power }) => power);
  expect(Math.max(...powers) / Math.min(...powers)).toBeLessThan(2);
});

test('at the default settings, what matters in a fight is louder than the music', async ({ page }) => {
  const { power } = await listen(page, { mood: GALLERY.moods.hills, seconds: 12 });
  for (const event of [BLOW, WOUND, KILL, WARNING]) {
    const { loudest } = await listen(page, { events: [event] });
    console.log(event, `${(20 * Math.log10(loudest / power)).toFixed(1)} dB above the music`);
    expect.soft(loudest, JSON.stringify(event)).toBeGreaterThan(power);
  }
});

test('at full volume, a whole fight and six words at once do not clip', async ({ page }) => {
  const { peak } = await listen(page, {
    mood: GALLERY.moods.jungle,
    events: [BLOW, WOUND, KILL, WARNING],
    sounds: Object.values(GALLERY.spelling.sounds).slice(0, 6),
    settings: { music: 10, effects: 10 },
  });
  console.log(`The peak is ${peak.toFixed(2)}`);
  expect(peak).toBeGreaterThan(0.5);
  expect(peak).toBeLessThan(1);
});
