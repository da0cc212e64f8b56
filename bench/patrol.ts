// The walk that the page is measured on: to and fro through the busiest stretch of a world.
import type { Page } from '@playwright/test';
import type { Point } from '../src/core/grid.ts';
import { Run } from '../src/core/run/run.ts';
import { adventure } from '../src/games/adventure/adventure.ts';
import type { Stage } from '../src/games/adventure/engine/world/stage.ts';
import { settle } from '../src/games/adventure/engine/world/tick.ts';
import { outfit } from '../src/games/adventure/testing/outfit.ts';

const LENGTH = 12;
export const LEG_SECONDS = 2;

/** The west end of the straight, dry run of tiles that has the most creatures of one side around it. */
function busiestLane(stage: Stage, wanted: string): Point {
  const isClear = (at: Point): boolean =>
    stage.isPassable(at, 'walks') &&
    stage.isHaven(at) === (wanted === 'folk') &&
    stage.props.within(at, 0).length === 0;
  let best = { x: 0, y: 0, crowd: -1 };
  for (let y = 0; y < stage.zone.height; y++) {
    for (let x = 0, clear = 0; x < stage.zone.width; x++) {
      clear = isClear({ x, y }) ? clear + 1 : 0;
      if (clear < LENGTH) continue;
      const near = stage.creatures.within({ x: x - LENGTH / 2, y }, 2 * LENGTH).filter(({ side }) => side === wanted);
      if (near.length > best.crowd) best = { x: x - LENGTH + 1, y, crowd: near.length };
    }
  }
  return { x: best.x, y: best.y };
}

/** A save with a hero at the start of the walk, who is strong enough to keep walking. */
export function patrolSave(clock: number, place = 'hills', side = 'wild'): Uint8Array {
  const world = adventure.create({ seed: 'bench', place, class: 'knight' });
  const hero = world.hero()!;
  const stage = world.stageOf(hero);
  const lane = busiestLane(stage, side);
  stage.place(
    hero,
    [0, 1, 2].map((dx) => ({ x: lane.x + dx, y: lane.y })).find((at) => !stage.actorAt(at))!,
  );
  hero.halo = lane;
  outfit(stage, hero, { level: 20, items: { map: 1 } });
  world.saga.clock = clock;
  settle(world, hero);
  return new Run(new Map(), { game: adventure, world }).save();
}

/** Holds a key for each leg of the walk, while `pass` lets the time of one leg go by. */
export async function patrol(page: Page, seconds: number, pass: () => Promise<void>): Promise<void> {
  for (let leg = 0; leg < seconds / LEG_SECONDS; leg++) {
    const key = leg % 2 === 0 ? 'ArrowRight' : 'ArrowLeft';
    await page.keyboard.down(key);
    await pass();
    await page.keyboard.up(key);
    // It calls a ghost back, and costs the living no time.
    await page.keyboard.press('Enter');
  }
}
