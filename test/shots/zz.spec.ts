import { continueRun } from '../browser/adventure-page.ts';
import { twin } from '../browser/legends-player.ts';
import { test } from '../browser/page.ts';
const SIZES = (process.env.Z ?? '1920x950,844x390,390x844').split(',').map((s) => s.split('x').map(Number));
const only = process.env.O?.split(',');
test('zz', async ({ page }) => {
  test.setTimeout(400000);
  const snap = async (run, name, ...keys) => {
    if (only && !only.includes(name)) return;
    await continueRun(page, run);
    await page.waitForTimeout(400);
    for (const key of keys) { await page.keyboard.press(key); await page.waitForTimeout(name.includes('anim') ? 60 : 450); }
    for (const [width, height] of SIZES) {
      if (!name.includes('anim')) { await page.setViewportSize({ width, height }); await page.waitForTimeout(250); }
      await page.screenshot({ path: `/tmp/lg/s/${name}-${width}.png` });
    }
  };
  const marked = (v) => v.intents.some(({ move, blows }) => move && blows.some(({ hero }) => hero === v.active));
  const v = twin('valor', { seed: 'tour' });
  await snap(v.run, 'v-start');
  await snap(v.run, 'v-outfit', 'KeyB', 'KeyO');
  await v.playUntil((w) => w.isResting); await snap(v.run, 'v-boon');
  await v.playUntil((w) => w.match === 'the-stockade' && marked(w) && w.skills.length > 0); await snap(v.run, 'v-marks'); await snap(v.run, 'v-skill', 'KeyV');
  await v.playUntil((w) => w.match === 'hollow-hills' && w.round === 6); await snap(v.run, 'v-hunt');
  await v.playUntil((w) => w.match === 'red-summit' && w.round === 5); await snap(v.run, 'v-boss');
  const p = twin('party', { seed: 'tour' });
  await p.playUntil((w) => w.encounter && !['chest','camp','shrine','elite'].includes(w.encounter.id)); await snap(p.run, 'p-event');
  await p.playUntil((w) => w.phase === 'battle' && marked(w)); await snap(p.run, 'p-battle'); await snap(p.run, 'p-skill', 'KeyV');
  for (const land of [0, 1, 2]) {
    await p.playUntil((w) => w.lairsBeaten === land && w.phase === 'travel' && !w.dialog && w.known.filter((k) => k === 'trodden').length > 7); await snap(p.run, `p-map${land}`);
    await p.playUntil((w) => w.monsters.some((m) => m.isBoss) && w.round === 3); await snap(p.run, `p-boss${land}`);
  }
});
