import { startRun } from '../../src/apps/library/index.ts';
import { holdTime, showFrames } from '../browser/held-time.ts';
import { followBot } from '../browser/lockstep.ts';
import { expect, openGame, shoot, test } from '../browser/page.ts';

const falling =
  (tag, ticks) =>
  ({ bout, tick }) =>
    bout.threats.some((threat) => threat.tag === tag && tick === threat.at + ticks);
const laid =
  (squares) =>
  ({ bout }) =>
    bout.points.fuse.length >= squares;
const rooting =
  (won, tiles) =>
  ({ bout }) =>
    bout.numbers.won >= won && bout.points.root.length >= tiles;
const thieves = ({ actors }) => actors.filter(({ kind }) => kind === 'thief').length;

/** The moment to picture in each phase. */
const MOMENTS = {
  'lever-puzzle': [({ bout }) => bout.age > 65, falling('spikes', -12), falling('spikes', 2)],
  serpent: [falling('lunge', -10), falling('eruption', 3), ({ bout }) => bout.threats.length > 8],
  labyrinth: [falling('flame', 8), falling('flare', 2), falling('flame', 8)],
  'pushing-puzzle': [({ bout }) => bout.age > 65, falling('icicle', 1), falling('icicle', -12)],
  thief: [
    (view) => thieves(view) === 0 && view.bout.points.footprints.length > 3,
    ({ hero, bout }) => hero.stolen && bout.phaseAge > 25,
    (view) => thieves(view) > 1 && view.bout.points.footprints.length > 2,
  ],
  fuse: [laid(12), laid(22), ({ bout, tick }) => tick === bout.numbers.solvedAt + 12],
  watermark: [
    ({ bout }) => bout.points.stones.length > 2 && bout.left < 0.95,
    (view) => falling('drop', -5)(view) && view.bout.left < 0.5,
    ({ bout }) => bout.phaseAge > 5,
  ],
  plot: [rooting(0, 6), rooting(30, 4), rooting(70, 4)],
};

for (const [boss, moments] of Object.entries(MOMENTS))
  test(`${boss} is won with real keys`, async ({ page }) => {
    test.setTimeout(300_000);
    await holdTime(page);
    await openGame(page, `game=adventure&seed=pictures&class=scout&boss=${boss}`);
    const twin = startRun('adventure', { seed: 'pictures', class: 'scout', boss });
    await showFrames(page, 1, 1000 / 60);
    for (const [phase, isDue] of moments.entries()) {
      await followBot(
        page,
        twin,
        (view) => view.bout?.state === 'fighting' && view.bout.phase === phase && isDue(view),
      );
      await shoot(page, `${boss}-${phase + 1}`);
    }
    await followBot(page, twin, ({ bout }) => bout.isTriumph && bout.age > 15);
    await shoot(page, `${boss}-won`);
    expect(twin.outcome).toBe('won');
  });
