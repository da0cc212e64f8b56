import { CONTENT } from '../../chapters/index.ts';
import { SIDE, VISIBLE } from '../../engine/hero/senses.ts';
import { SCENERY } from '../../engine/terrain/kinds.ts';
import type { AdventureView } from '../../engine/view/view.ts';
import { stepsBetween, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { foesOf } from '../fighting.ts';
import { Patience } from '../patience.ts';
import { shortRouteTo } from '../routes.ts';
import type { Advice, Situation, Tactic } from '../tactic.ts';

const REACH = 10;
/** What is worth stopping for: iron, and anything dearer. */
const WORTH_MINING = CONTENT.items.get('iron').value!;

/** By scenery code: the tool that gets something of worth from it. */
const TOOL_FOR = SCENERY.map(({ id }) => {
  const harvest = CONTENT.harvests.has(id) ? CONTENT.harvests.get(id) : undefined;
  const pays = harvest?.gives.some(
    (roll) => 'item' in roll && (CONTENT.items.get(roll.item).value ?? 0) >= WORTH_MINING,
  );
  return pays ? harvest!.tool : undefined;
});

/** Nearest first. */
function veinsNear({ around, hero }: AdventureView): Point[] {
  const veins: Point[] = [];
  for (let y = hero.y - REACH; y <= hero.y + REACH; y++) {
    for (let x = hero.x - REACH; x <= hero.x + REACH; x++) {
      const at = (y - around.y) * SIDE + x - around.x;
      const tool = TOOL_FOR[around.scenery[at]!];
      if (tool && around.sight[at] === VISIBLE && hero.purse[tool]) veins.push({ x, y });
    }
  }
  return veins.sort((a, b) => stepsBetween(a, hero) - stepsBetween(b, hero));
}

/** Mines the veins that it passes. */
export class Prospecting implements Tactic {
  private readonly patience = new Patience(seconds(10));

  after(situation: Situation): Advice | undefined {
    const { view, chart } = situation;
    if (foesOf(view).some(({ mood }) => mood === 'angry')) return undefined;
    for (const vein of veinsNear(view)) {
      const tile = chart.tileOf(vein);
      if (this.patience.isSpent(view, tile)) continue;
      this.patience.begin(view, tile);
      const path = shortRouteTo(situation, vein, 2 * REACH);
      if (path) return { path };
    }
    return undefined;
  }
}
