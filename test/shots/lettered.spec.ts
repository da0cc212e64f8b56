import { holdTime } from '../browser/held-time.ts';
import { playInStep, twinOf } from '../browser/lockstep.ts';
import { expect, openGame, shoot, test } from '../browser/page.ts';
import { LETTERED } from '../lettered.ts';

const isMarked = ({ warnings }) => warnings.some(({ ticksLeft }) => ticksLeft === 12);

for (const boss of LETTERED) {
  test(`${boss}, played with real keys through every phase`, async ({ page }) => {
    test.setTimeout(400_000);
    await holdTime(page);
    await openGame(page, `game=adventure&seed=s1&class=knight&boss=${boss}`);
    const twin = await twinOf(page);
    for (const phase of [0, 1, 2]) {
      await playInStep(page, twin, (view) => view.bout?.phase === phase && view.bout.phaseAge > 240 && isMarked(view));
      await shoot(page, `boss-${boss}-${phase + 1}`);
    }
    await playInStep(
      page,
      twin,
      ({ bout }) => bout.isTriumph || (bout.numbers.answer === 9 && twin.glance().tick > bout.numbers.resumes - 30),
    );
    await shoot(page, `boss-${boss}-won`);
    expect(twin.glance().hero.fate).toBeUndefined();
  });
}
