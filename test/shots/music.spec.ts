import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { GALLERY } from '../../src/games/adventure/testing/gallery.ts';

async function bundle(entry, name) {
  const lib = { entry, name, formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } });
  return output[0].code;
}

test('no music clips or falls silent, and all of it is about as loud', async ({ page }) => {
  test.setTimeout(200_000);
  for (const name of ['synth', 'composer'])
    await page.addScriptTag({ content: await bundle(`src/kit/web/audio/${name}.ts`, name) });

  const levels = await page.evaluate(async (moods) => {
    const RATE = 22_050;
    const { synth, composer } = globalThis;
    const results = [];
    for (const [id, mood] of Object.entries(moods)) {
      const score = synth.scoreOf(composer.compose(mood, 0));
      const steps = score.steps / 4;
      const context = new OfflineAudioContext(1, Math.round(RATE * steps * score.stepSeconds), RATE);
      const output = new GainNode(context, { gain: synth.HEADROOM });
      output.connect(context.destination);
      for (let step = 0; step < steps; step++) score.play(output, step, step * score.stepSeconds);
      const samples = (await context.startRendering()).getChannelData(0);
      let [peak, power, hush, longest] = [0, 0, 0, 0];
      for (const sample of samples) {
        peak = Math.max(peak, Math.abs(sample));
        power += sample * sample;
        hush = Math.abs(sample) < 0.002 ? hush + 1 : 0;
        longest = Math.max(longest, hush);
      }
      results.push({ id, peak, loudness: Math.sqrt(power / samples.length), silence: longest / RATE });
    }
    return results;
  }, GALLERY.moods);
  console.table(levels);
  expect(levels.filter(({ peak, silence }) => peak > 0.7 || silence > 1)).toEqual([]);
  const loudness = levels.map((level) => level.loudness);
  expect(Math.max(...loudness) / Math.min(...loudness)).toBeLessThan(2);
});
