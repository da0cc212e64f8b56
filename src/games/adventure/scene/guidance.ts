import { ahead, samePoint, stepsBetween, type Point } from '../../../core/grid.ts';
import { GREY, YELLOW, swap, type Ramp } from '../../../glyphs/palette.ts';
import { BUY } from '../engine/hero/interactions.ts';
import type { AdventureView, SelfView } from '../engine/view/view.ts';
import { foesAround } from './draw-danger.ts';
import { BOTTOM_BAR, TOP_BAR, type ControlNames } from './hud.ts';
import type { Puppets } from './motion.ts';
import { drawPrompt, type Berth } from './plates.ts';
import type { Shot } from './shot.ts';
import { HERE, pointerToward } from './sprites/marks.ts';
import { BOBBER } from './sprites/status.ts';
import { TILE_WIDTH } from './tile.ts';

const NEAR_STEPS = 8;
const SECOND_NEEDLE = swap({ 14: 11, 6: 3 });

/** An arrow over a target that is in the picture, and otherwise one beside the hero that points to it. */
export function pointTo(
  shot: Shot,
  { actors, hero: self }: AdventureView,
  puppets: Puppets,
  target: Point,
  ramp?: Ramp,
): void {
  const { list, size } = shot;
  const hero = puppets.get(self.id)!;
  const marked = actors.find((actor) => samePoint(actor, target));
  const at = (marked && puppets.get(marked.id)) ?? target;
  const [x, y] = [shot.x(at.x), shot.y(at.y)];
  const bob = 2 * Math.sin(shot.time * 6);
  if (x >= 0 && x < size.width - TILE_WIDTH && y > TOP_BAR + 24 && y < size.height - BOTTOM_BAR) {
    // From the next tile up, the arrow would hide the hero.
    if (!samePoint(ahead(self, 'south'), target)) list.sprite(HERE, x, y - (marked?.mark ? 43 : 25) + bob, ramp);
    return;
  }
  const [dx, dy] = [x - shot.x(hero.x), y - shot.y(hero.y)];
  const out = ((ramp ? 54 : 38) + bob) / Math.hypot(dx, dy);
  list.sprite(pointerToward(dx, dy), shot.x(hero.x) + 9 + dx * out, shot.y(hero.y) + 6 + dy * out, ramp);
}

/** In a fight, the arrow to a far target would lie on a foe. The one in the bottom bar still shows the way. */
export function drawPointers(shot: Shot, view: AdventureView, puppets: Puppets): void {
  const reach = foesAround(view).length > 0 ? NEAR_STEPS : Infinity;
  const [target, quarry] = [view.goal.target, view.quarry].map(
    (at) => at && stepsBetween(at, view.hero) <= reach && at,
  );
  if (quarry && !(target && samePoint(quarry, target))) pointTo(shot, view, puppets, quarry, SECOND_NEEDLE);
  if (target) pointTo(shot, view, puppets, target);
}

/** One prompt at a time. Returns the y at which what it takes of the berth begins. */
export function drawPrompts(
  shot: Shot,
  { goal, chance, hero }: AdventureView,
  names: ControlNames,
  berth: Berth,
): number {
  if (chance && hero.line) {
    // An angler watches the bobber, so the prompt is beside it. It names no key until there is a bite.
    const { x, y, isBiting } = hero.line;
    const beside = { middle: shot.x(x) + 9, bottom: shot.y(y) + (y > hero.y ? 38 : -12), width: shot.size.width };
    drawPrompt(shot.list, beside, isBiting ? names.interact : '', chance.verb, isBiting ? YELLOW : GREY);
  } else if (chance) {
    const key = (chance.verb === BUY ? names.buy : undefined) ?? names.interact;
    return drawPrompt(shot.list, berth, key, `${chance.verb}: ${chance.name}`);
  } else if (goal.lesson) return drawPrompt(shot.list, berth, names[goal.lesson.control], goal.lesson.text);
  return berth.bottom;
}

/** A line that sags to its bobber, and is taut when something bites. */
export function drawFishingLine(shot: Shot, { line }: SelfView, from: Point): void {
  if (!line) return;
  const DOTS = 14;
  for (let dot = 1; dot < DOTS; dot++) {
    const share = dot / DOTS;
    const sag = line.isBiting ? 0 : 5 * Math.sin(Math.PI * share);
    shot.list.text(
      '·',
      shot.x(from.x + (line.x - from.x) * share) + 5,
      shot.y(from.y + (line.y - from.y) * share) - 6 * (1 - share) + sag,
      GREY,
    );
  }
  shot.list.sprite(
    BOBBER[Number(line.isBiting)]!,
    shot.x(line.x),
    shot.y(line.y) + (line.isBiting ? 0 : Math.sin(shot.time * 3)),
  );
}
