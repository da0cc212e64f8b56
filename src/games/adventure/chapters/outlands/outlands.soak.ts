import { describe, expect, test } from 'vitest';
import { playUntil } from '../../../../../test/adventure/adventuring.ts';
import { OUTLANDS, expectSoundOutland, expectToFinish } from '../../../../../test/adventure/outlands.ts';
import { inPlace } from '../../../../../test/adventure/staging.ts';
import { DIRECTIONS } from '../../../../core/grid.ts';
import { happens, pick, stream } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { beginQuest } from '../../engine/quests/progress.ts';
import { CONTENT } from '../whole.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => `outland ${seed}`);

describe.each(OUTLANDS)('%s', (place) => {
  test.each(seeds(500))('is sound on the seed "%s"', (seed) => expectSoundOutland(place, seed));

  test.each(seeds(2))('bears a hero who blunders about, and reloads change nothing, on the seed "%s"', (seed) => {
    const hashes = [false, true].map((reloads) => {
      const [game, random] = [inPlace(place, { seed }), stream(seed, 'blunders')];
      for (let tick = 0, direction; tick < seconds(180); tick++) {
        if (tick % 40 === 0) direction = happens(random, 0.3) ? undefined : pick(random, DIRECTIONS);
        if (game.hero.fate) game.send({ type: 'respawn' });
        else if (direction && game.hero.zone === place) game.send({ type: 'move', direction });
        if (reloads && tick % 499 === 0) game.reload();
        game.wait();
        if (!game.hero.fate) expect(game.stage.groundAt(game.hero).footing).not.toBe('gulf');
      }
      return game.run.hash();
    });
    expect(hashes[1]).toBe(hashes[0]);
  });

  const errands = CONTENT.quests.all.filter((quest) => quest.place === place && quest.giver);
  test.each(errands)('has the errand $id, which the bot can run', ({ id }) => {
    const game = inPlace(place);
    beginQuest(game.stage, game.hero, id);
    playUntil(game.run, () => game.hero.deeds[`complete:${id}`] === 1, seconds(15 * 60));
    expect(game.held('coin')).toBeGreaterThan(0);
  });

  describe.each(CONTENT.classes.ids)('a %s', (heroClass) => {
    test.each(seeds(3))(
      'finishes it on the seed "%s"',
      (seed) => void expectToFinish(place, `${seed} ${heroClass}`, heroClass),
    );
  });
});
