import { GAMES } from '../../src/apps/library/games.ts';
import { start } from '../../src/core/run/start.ts';
import { ANSWERS } from '../../src/games/adventure/chapters/letters/whole-words.ts';
import { adventurer } from '../../src/games/adventure/chapters/players.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { LETTERED } from '../adventure/lettered.ts';
import { holdTime, showFrames } from '../browser/held-time.ts';
import { followBot, passTicks } from '../browser/lockstep.ts';
import { expect, openGame, shoot, test } from '../browser/page.ts';

const isMarked = ({ warnings }) => warnings.some(({ ticksLeft }) => ticksLeft === 12);
const isMended = ({ bout, tick }) => bout.numbers.answer === ANSWERS.length && tick > bout.numbers.resumes - 30;

/** It strikes by walking into things, since the key for a blow picks its own target. */
function bumping(bot = adventurer()) {
  return {
    act(view) {
      const command = bot.act(view);
      return command?.type === 'attack' ? { ...command, type: 'move' } : command;
    },
  };
}

for (const boss of LETTERED) {
  test(`${boss}, played with real keys through every phase`, async ({ page }) => {
    test.setTimeout(400_000);
    await holdTime(page);
    await openGame(page, `game=adventure&seed=s1&class=knight&boss=${boss}`);
    const [twin, bot] = [start(GAMES, 'adventure', { seed: 's1', class: 'knight', boss }), bumping()];
    await showFrames(page, 1, 1000 / 60);
    for (const phase of CONTENT.bosses.get(boss).phases.keys()) {
      await followBot(
        page,
        twin,
        (view) => view.bout?.phase === phase && view.bout.phaseAge > 200 && isMarked(view),
        bot,
      );
      await shoot(page, `boss-${boss}-${phase + 1}`);
    }
    await followBot(page, twin, (view) => view.bout.isTriumph || isMended(view), bot);
    await shoot(page, `boss-${boss}-won`);
    await passTicks(page, 60);
    await expect(page.getByRole('status')).not.toContainText('Beat the');
  });
}
