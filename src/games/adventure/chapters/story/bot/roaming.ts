import { stepsBetween, type Point, type Size } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { isAtLeisure } from '../../../bot/habits/leisure.ts';
import { Patience } from '../../../bot/patience.ts';
import { routeTo } from '../../../bot/routes.ts';
import type { Advice, Situation, Tactic } from '../../../bot/tactic.ts';
import type { Content } from '../../../engine/content/content.ts';
import type { AdventureView } from '../../../engine/view/view.ts';
import { REALMS } from '../../base/journey.ts';

/** A map is cut into squares of about the width of a screen. */
const SQUARE = 40;
const SEARCH_TILES = 6000;

function middlesOf({ width, height }: Size): Point[] {
  const along = (length: number): number[] =>
    Array.from({ length: Math.floor(length / SQUARE) }, (_, square) => square * SQUARE + SQUARE / 2);
  return along(height).flatMap((y) => along(width).map((x) => ({ x, y })));
}

/** It looks round its home for the makings of an epic weapon, and round other lands once there is no better one to hurry toward. */
function isCurious(content: Content, { zone, hero, goal }: AdventureView): boolean {
  const tier = hero.worn.weapon && content.items.get(hero.worn.weapon.item).tier;
  const isArmed = tier === (zone.id === 'hills' ? 'rare' : 'legendary');
  const isLand = ['hills', ...REALMS].includes(zone.id);
  return isLand && isArmed && content.quests.has(goal.quest) && content.quests.get(goal.quest).story === true;
}

/** Between errands, goes to see the parts of a land that it has not, where no quest leads and the discoveries lie. */
export class Roaming implements Tactic {
  private readonly patience = new Patience(seconds(45));
  private bound?: Point & { readonly zone: string };

  after(situation: Situation): Advice | undefined {
    const { view, chart } = situation;
    if (!isCurious(situation.content, view) || !isAtLeisure(situation.content, view)) return undefined;
    const isNew = (at: Point): boolean => !chart.isSeen(at) && !this.patience.isSpent(view, chart.tileOf(at));
    if (this.bound?.zone === view.zone.id && isNew(this.bound)) return { goTo: this.bound };
    const [next] = middlesOf(chart.size)
      .filter(isNew)
      .sort((a, b) => stepsBetween(a, view.hero) - stepsBetween(b, view.hero));
    if (!next) return undefined;
    this.patience.begin(view, chart.tileOf(next));
    if (routeTo(situation, next, SEARCH_TILES)) this.bound = { ...next, zone: view.zone.id };
    else this.patience.end(view, chart.tileOf(next));
    return 'wait';
  }
}
