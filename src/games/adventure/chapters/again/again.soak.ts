import { expect, test } from 'vitest';
import { botOf } from '../../../../apps/library/players.ts';
import { startAny } from '../../../../apps/library/runs.ts';
import { wayTo } from '../../../../apps/library/tiles.ts';
import { seconds } from '../../../../core/time.ts';
import { playOut } from '../../../../kit/bots/play-out.ts';

/** Plays on until a halo is in sight, and steps into it. */
function setOutAgain(run) {
  const bot = botOf('adventure', 'best', 'home');
  for (let ticks = 0; ticks < seconds(600) && run.outcome === 'won'; ticks++, run.tick()) {
    const view = run.glance();
    const halo = view.props.find(({ kind }) => kind === 'halo');
    const way = halo && wayTo(view, halo);
    if (view.ending) run.send({ type: 'close' });
    else if (view.dialog?.title === 'Halo')
      for (const option of ['second-journey', 'confirm']) run.send({ type: 'choose', option });
    else if (way && view.hero.isReady) run.send(way[0] ? { type: 'move', direction: way[0] } : { type: 'interact' });
    else if (!way) run.send(bot.act(view, () => run.legal()));
  }
}

const LIMITS = { maxTicks: seconds(6 * 3600) };

test.each(['scout', 'knight', 'mage', 'hunter'])('best finishes a second journey as a %s', (heroClass) => {
  const run = startAny('adventure', { seed: 'again', class: heroClass });
  expect(playOut(run, botOf('adventure', 'best', 'again'), LIMITS).outcome).toBe('won');
  setOutAgain(run);
  expect(run.outcome).toBe('playing');
  expect(playOut(run, botOf('adventure', 'best', 'once more'), LIMITS).outcome).toBe('won');
});
