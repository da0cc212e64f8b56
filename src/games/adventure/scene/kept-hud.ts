import type { Size } from '../../../core/grid.ts';
import { Kept } from '../../../core/kept.ts';
import { DrawList } from '../../../glyphs/draw-list.ts';
import { suffers } from '../engine/combat/conditions.ts';
import type { AdventureView } from '../engine/view/view.ts';
import type { Gallery } from './gallery.ts';
import { drawHud, pointerOf, type ControlNames, type HudLayout } from './hud.ts';

/** All that the HUD shows of a view. The hero's revision stands for the purse, the bag and what is worn. */
function shownOf(view: AdventureView): unknown[] {
  const { hero, goal, hour, weather, region, zone, dialog, floor } = view;
  const { health, mana, earned, revision, stats } = hero;
  return [
    ...[health, Math.floor(mana), earned, revision, stats.maxHealth, stats.maxMana, suffers(hero, 'winded')],
    ...[goal.text, goal.count, goal.need, goal.lesson?.control, pointerOf(view)],
    ...[hour, weather?.kind, region, zone.name, !dialog, !floor],
  ];
}

/** The HUD is many letters that seldom change, so it is drawn only when they do. */
export class KeptHud {
  private readonly kept = new Kept<HudLayout & { readonly layer: DrawList }>();

  draw(gallery: Gallery, list: DrawList, size: Size, view: AdventureView, names?: ControlNames): HudLayout {
    const hud = this.kept.of([gallery, size.width, size.height, names, ...shownOf(view)], () => {
      const layer = new DrawList();
      return { layer, ...drawHud(gallery, layer, size, view, names) };
    });
    list.layer(hud.layer, 0, 0);
    return hud;
  }
}
