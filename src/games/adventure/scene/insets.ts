// The parts of the HUD that come and go: flasks, conditions and the minimap.
import type { Size } from '../../../core/grid.ts';
import { Kept } from '../../../core/kept.ts';
import { DrawList } from '../../../glyphs/draw-list.ts';
import { BLACK, DARK_GREY, GREY, LIGHT_CYAN, PINK, VGA, WHITE, YELLOW, solid } from '../../../glyphs/palette.ts';
import { tone } from '../../../glyphs/tone.ts';
import { hasMap } from '../engine/hero/attention.ts';
import { REACH, SIDE, UNKNOWN } from '../engine/hero/senses.ts';
import { SIPS } from '../engine/items/item.ts';
import type { AdventureView } from '../engine/view/view.ts';
import { inkOf } from './chart.ts';
import type { Gallery } from './gallery.ts';
import { TOP_BAR, type Plate } from './hud.ts';

export const KIT_HEIGHT = 27;

/** Each flask with a dot for each sip left, then what is ailing or helping the hero. Returns the x after them. */
export function drawKit(gallery: Gallery, list: DrawList, foot: number, { hero }: AdventureView): number {
  const top = foot - KIT_HEIGHT;
  let x = 3;
  for (const [item, count] of Object.entries(hero.purse)) {
    if (gallery.content.items.get(item).limit?.group !== 'flask') continue;
    for (let flask = 0; flask < count; flask++, x += 21) {
      list.fill(x, top, 20, 24, BLACK);
      list.sprite(gallery.item(item), x + 1, top + 2);
      const sips = SIPS - (flask === 0 ? (hero.sips[item] ?? 0) : 0);
      for (let sip = 0; sip < SIPS; sip++) list.text('∙', x + 3 * sip, top + 14, sip < sips ? WHITE : DARK_GREY);
    }
  }
  const names = hero.conditions.map(({ id }) => gallery.content.conditions.get(id)).filter(({ unseen }) => !unseen);
  return list.text(names.map(({ name }) => name).join(', '), x + 2, top + 6, LIGHT_CYAN, { outlined: true });
}

const INKS = VGA.map((_, colour) => tone({ bright: solid(colour) }));
const charted = new Kept<DrawList>();

/** The minimap's frame and terrain. They are kept from one picture to the next, since they change only with a step or the terrain. */
function chartOf(gallery: Gallery, { around, zone }: AdventureView): DrawList {
  const { x, y, revision, radius, sight, ground, scenery } = around;
  return charted.of([gallery, sight, zone.id, x, y, revision, radius], () => {
    const list = new DrawList();
    const cells = sight.map((seen, tile) => (seen === UNKNOWN ? BLACK : inkOf(gallery, ground[tile]!, scenery[tile]!)));
    list.fill(-2, -2, SIDE + 4, SIDE + 4, BLACK);
    list.fill(-1, -1, SIDE + 2, SIDE + 2, GREY);
    list.light({ x: 0, y: 0, columns: SIDE, rows: SIDE, cellWidth: 1, cellHeight: 1, tones: INKS, cells });
    return list;
  });
}

function drawMinimap(gallery: Gallery, list: DrawList, { width }: Size, view: AdventureView): Plate {
  const { around, actors, goal, hero } = view;
  const [left, top] = [width - SIDE - 5, TOP_BAR + 5];
  list.layer(chartOf(gallery, view), left, top);
  const dot = (x: number, y: number, colour: number): void => {
    if (Math.max(Math.abs(x - hero.x), Math.abs(y - hero.y)) >= REACH) return;
    list.fill(left + x - around.x - 1, top + y - around.y - 1, 3, 3, BLACK);
    list.fill(left + x - around.x, top + y - around.y, 2, 2, colour);
  };
  for (const actor of actors) if (actor.side === 'wild' && !actor.disguise) dot(actor.x, actor.y, PINK);
  if (goal.target) dot(goal.target.x, goal.target.y, YELLOW);
  dot(hero.x, hero.y, WHITE);
  return { control: 'map', x: left, y: top, width: SIDE, height: SIDE };
}

/** Draws the minimap, if there is one. Returns the size of the corner that is kept for it, and its plate while it shows. */
export function drawCorner(gallery: Gallery, list: DrawList, size: Size, view: AdventureView): [number, Plate?] {
  const isShown = view.bout?.state !== 'fighting';
  const { floor } = gallery;
  if (view.floor) return [floor!.mapSize + 3, isShown ? floor!.drawRoomMap(list, size, view.floor) : undefined];
  if (!hasMap(gallery.content, view.hero)) return [0];
  return [SIDE + 7, isShown ? drawMinimap(gallery, list, size, view) : undefined];
}
