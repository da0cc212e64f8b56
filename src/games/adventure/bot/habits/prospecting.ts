import { stepsBetween, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { derived, type Content } from '../../engine/content/content.ts';
import { SIDE, VISIBLE } from '../../engine/hero/senses.ts';
import type { AdventureView } from '../../engine/view/view.ts';
import { foesOf } from '../fighting.ts';
import { Patience } from '../patience.ts';
import { shortRouteTo } from '../routes.ts';
import type { Advice, Situation, Tactic } from '../tactic.ts';

const REACH = 10;

/** By scenery code: the tool that gets something of worth from it, which is iron or anything dearer. */
const toolsOf = derived(({ scenery, harvests, items }) =>
  scenery.all.map(({ id }) => {
    const harvest = harvests.has(id) ? harvests.get(id) : undefined;
    const pays = harvest?.gives.some(
      (roll) => 'item' in roll && (items.get(roll.item).value ?? 0) >= items.get('iron').value!,
    );
    return pays ? harvest!.tool : undefined;
  }),
);

/** Nearest first. */
function veinsNear(content: Content, { around, hero }: AdventureView): Point[] {
  const tools = toolsOf(content);
  const veins: Point[] = [];
  for (let y = hero.y - REACH; y <= hero.y + REACH; y++) {
    for (let x = hero.x - REACH; x <= hero.x + REACH; x++) {
      const at = (y - around.y) * SIDE + x - around.x;
      const tool = tools[around.scenery[at]!];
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
    for (const vein of veinsNear(situation.content, view)) {
      const tile = chart.tileOf(vein);
      if (this.patience.isSpent(view, tile)) continue;
      this.patience.begin(view, tile);
      const path = shortRouteTo(situation, vein, 2 * REACH);
      if (path) return { path };
    }
    return undefined;
  }
}
