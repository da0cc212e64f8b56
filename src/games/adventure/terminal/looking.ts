import { ahead, clamp, samePoint, stepsBetween, type Direction, type Point } from '../../../core/grid.ts';
import { unstarred } from '../../../core/markup.ts';
import { WHITE, YELLOW } from '../../../glyphs/palette.ts';
import { tinted, type Line } from '../../../kit/terminal/screen/text.ts';
import type { Content } from '../engine/content/content.ts';
import { REACH } from '../engine/hero/senses.ts';
import type { AdventureView } from '../engine/view/view.ts';
import { describeTile } from '../text/narration.ts';
/** The cursor starts on a foe within this many steps, which leaves the hero in the picture, or else on the hero. */
const NEAR = 6;

/** A cursor over the land, for reading about any tile while the world waits. */
export class Looking {
  at: Point;
  /** Foes first, and then other beings and things, each nearest first. */
  private readonly sights: readonly Point[];

  constructor(private readonly view: AdventureView) {
    const { hero, actors, props, drops } = view;
    const others = actors.filter(({ id }) => id !== hero.id);
    const isFoe = (actor: (typeof others)[number]): boolean => actor.side === 'wild' && !actor.disguise;
    const groups: Point[][] = [others.filter(isFoe), [...others.filter((other) => !isFoe(other)), ...props, ...drops]];
    const sorted = groups.flatMap((group) => group.sort((a, b) => stepsBetween(a, hero) - stepsBetween(b, hero)));
    this.sights = sorted.filter((at, nth) => sorted.findIndex((other) => samePoint(at, other)) === nth);
    this.at = groups[0]!.find((foe) => stepsBetween(foe, hero) <= NEAR) ?? hero;
  }

  move(direction: Direction): void {
    const [{ x, y }, { hero }] = [ahead(this.at, direction), this.view];
    this.at = { x: clamp(x, hero.x - REACH, hero.x + REACH), y: clamp(y, hero.y - REACH, hero.y + REACH) };
  }

  next(): void {
    const nth = this.sights.findIndex((at) => samePoint(at, this.at));
    this.at = this.sights[(nth + 1) % this.sights.length] ?? this.at;
  }

  lines(content: Content): Line[] {
    const { view, at } = this;
    const actor = view.actors.find((each) => samePoint(each, at) && !each.disguise);
    const states = actor?.conditions.map((id) => content.conditions.get(id)).filter(({ unseen }) => !unseen) ?? [];
    return [
      tinted(unstarred(describeTile(content, view, at)), WHITE),
      ...(actor ? [`Health ${Math.ceil(100 * actor.health)}%`] : []),
      ...states.map(({ name, text }): Line => [[`${name}: `, YELLOW], text]),
    ];
  }
}
