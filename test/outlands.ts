import { expect } from 'vitest';
import { AETHER_PLAN, COURT } from '../src/adventure/content/aether/sites.ts';
import { COLOSSEUM, RAINBOW_PLAN } from '../src/adventure/content/rainbow/sites.ts';
import { LAST_PAGE, VOID_PLAN } from '../src/adventure/content/void/sites.ts';
import { middleOf, tilesIn } from '../src/adventure/bosses/arena.ts';
import { Adventurer } from '../src/bots/adventure/adventurer.ts';
import { playOut } from '../src/bots/play-out.ts';
import { grown, inBox, samePoint } from '../src/core/grid.ts';
import { seconds } from '../src/core/time.ts';
import { startRun } from '../src/library/index.ts';
import { expectSound } from './reach.ts';

const PLANS = { aether: [AETHER_PLAN, COURT], rainbow: [RAINBOW_PLAN, COLOSSEUM], void: [VOID_PLAN, LAST_PAGE] };

export const OUTLANDS = Object.keys(PLANS);

/** All is in reach on foot, the tasks come before the gate, and there is no way round the gate. */
export function expectSoundOutland(place, seed) {
  const [{ goals, discoveries }, { gate, boss }] = PLANS[place];
  const { zone, ground, scenery, marks, reach, outOfReach } = expectSound(place, seed, { opens: [gate.id] });
  expect(discoveries.filter(({ id }) => marks(id).length === 1)).toHaveLength(8);
  expect(goals.filter(({ id }) => marks(id).length !== 1)).toEqual([]);
  expect(zone.bouts.map((bout) => bout.boss)).toEqual([boss]);
  const inked = tilesIn({ ...zone, x: 0, y: 0 }).filter((at) => ground(at).id === 'firm-grid' && !scenery(at).solid);
  const isReached = reach({ opens: [gate.id] });
  const isTaken = (at) => [...zone.props, ...zone.creatures].some((thing) => samePoint(thing, at));
  expect(
    inked.filter((at) => !isReached(at) && !isTaken(at)),
    'ink that a fall would strand a hero on',
  ).toEqual([]);
  const [{ box }] = zone.bouts;
  expect(outOfReach([middleOf(box)], { opens: [gate.id] }), 'the arena, through the gate').toEqual([]);
  expect(reach({ gait: 'flies' })({ x: middleOf(box).x, y: box.y + box.height }), 'a way round the gate').toBe(false);
  expect(outOfReach(zone.props.filter(({ x, y }) => !inBox(grown(box, 4), x, y))), 'behind the gate').toEqual([]);
}

/** The bot plays one of them from its portal to its boss, and wins. */
export function expectToFinish(place, seed, heroClass) {
  const run = startRun('adventure', { seed, class: heroClass, place });
  const report = playOut(run, new Adventurer(), { maxTicks: seconds(40 * 60), until: place });
  expect(report.outcome, `${heroClass} on ${seed}, at the goal: ${run.glance().goal.text}`).toBe('won');
  return run;
}
