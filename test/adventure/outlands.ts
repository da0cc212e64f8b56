import { expect } from 'vitest';
import { startRun } from '../../src/apps/library/index.ts';
import { grown, inBox, samePoint } from '../../src/core/grid.ts';
import { seconds } from '../../src/core/time.ts';
import { AETHER_PLAN, COURT } from '../../src/games/adventure/chapters/aether/sites.ts';
import { adventurer } from '../../src/games/adventure/chapters/players.ts';
import { COLOSSEUM, RAINBOW_PLAN } from '../../src/games/adventure/chapters/rainbow/sites.ts';
import { LOCKS } from '../../src/games/adventure/chapters/void/locks.ts';
import { LAST_PAGE, VOID_PLAN } from '../../src/games/adventure/chapters/void/sites.ts';
import { middleOf, tilesIn } from '../../src/games/adventure/engine/bosses/arena.ts';
import { playOut } from '../../src/kit/bots/play-out.ts';
import { expectSound } from './reach.ts';

const PLANS = {
  aether: [AETHER_PLAN, COURT],
  rainbow: [RAINBOW_PLAN, COLOSSEUM],
  void: [VOID_PLAN, ...LOCKS, LAST_PAGE],
};

export const OUTLANDS = Object.keys(PLANS);

/** All is in reach on foot, each gate is reached with the others shut, and there is no way round one. */
export function expectSoundOutland(place, seed) {
  const [{ goals, discoveries }, ...vaults] = PLANS[place];
  const opens = vaults.map(({ gate }) => gate.id);
  const { zone, ground, scenery, marks, reach, outOfReach } = expectSound(place, seed, { opens });
  expect(discoveries.filter(({ id }) => marks(id).length === 1)).toHaveLength(8);
  expect(goals.filter(({ id }) => marks(id).length !== 1)).toEqual([]);
  expect(zone.bouts.map((bout) => bout.boss)).toEqual(vaults.map(({ boss }) => boss));
  const inked = tilesIn({ ...zone, x: 0, y: 0 }).filter((at) => ground(at).id === 'firm-grid' && !scenery(at).solid);
  const isReached = reach({ opens });
  const isTaken = (at) => [...zone.props, ...zone.creatures].some((thing) => samePoint(thing, at));
  expect(
    inked.filter((at) => !isReached(at) && !isTaken(at)),
    'ink that a fall would strand a hero on',
  ).toEqual([]);
  const isFlownTo = reach({ gait: 'flies' });
  zone.bouts.forEach(({ box }, vault) => {
    expect(outOfReach([middleOf(box)], { opens: [opens[vault]] }), `through the ${opens[vault]}`).toEqual([]);
    expect(isFlownTo({ x: middleOf(box).x, y: box.y + box.height }), `a way round the ${opens[vault]}`).toBe(false);
  });
  const isOutside = ({ x, y }) => zone.bouts.every(({ box }) => !inBox(grown(box, 4), x, y));
  expect(outOfReach(zone.props.filter(isOutside)), 'behind a gate').toEqual([]);
}

/** The bot plays one of them from its portal to its boss, and wins. */
export function expectToFinish(place, seed, heroClass) {
  const run = startRun('adventure', { seed, class: heroClass, place });
  const report = playOut(run, adventurer(), { maxTicks: seconds(40 * 60), until: place });
  expect(report.outcome, `${heroClass} on ${seed}, at the goal: ${run.glance().goal.text}`).toBe('won');
  return run;
}
