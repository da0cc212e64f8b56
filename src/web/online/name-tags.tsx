import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box, Size } from '../../core/grid.ts';
import { LIGHT_GREEN, YELLOW } from '../../glyphs/palette.ts';
import { drawHealthBar } from '../../scenes/adventure/draw-actors.ts';
import { TOP_BAR } from '../../scenes/adventure/hud.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../scenes/adventure/tile.ts';
import { Name } from './name.tsx';
import type { OnlineLoop, Overlay } from './online-loop.ts';

/** In pixels of the picture: how far a tag's foot is over its hero's tile. */
const LIFT = 11;
const MOST_LIFTS = 3;
const MOST_SPOKEN = 60;

const shortened = (text: string): string => (text.length > MOST_SPOKEN ? `${text.slice(0, MOST_SPOKEN)}...` : text);

/** Lifts a box until it is clear of the others, so that neighbours can both be read. In a crowd it gives up. */
function clearOf(box: Box, others: readonly Box[]): Box {
  let { y } = box;
  const isInTheWay = (other: Box): boolean =>
    box.x < other.x + other.width &&
    other.x < box.x + box.width &&
    y < other.y + other.height &&
    other.y < y + box.height;
  for (let lifts = 0; lifts <= MOST_LIFTS; lifts++) {
    const other = others.find(isInTheWay);
    if (!other) return { ...box, y };
    y = other.y - box.height;
  }
  return box;
}

/** Names and speech over heroes. They are DOM, since plotted letters would be as wide as half a tile each. */
export function NameTags({ loop }: { readonly loop: OnlineLoop }): VNode {
  const layer = useRef<HTMLDivElement>(null);
  // Measuring on every picture would lay the page out each time.
  const sizes = useRef(new Map<Element, Size>()).current;
  useLayoutEffect(() => sizes.clear());
  useLayoutEffect(() => {
    const place: Overlay = (shot, puppets, pixel) => {
      const placed: Box[] = [];
      for (const tag of layer.current!.children as Iterable<HTMLElement>) {
        const puppet = puppets.get(Number(tag.dataset.hero));
        const [x, y] = puppet ? [shot.x(puppet.x), shot.y(puppet.y)] : [0, 0];
        const isShown = y > TOP_BAR + LIFT + 8 && y < shot.size.height - TILE_HEIGHT && x > 0 && x < shot.size.width;
        if (tag.hidden === isShown) tag.hidden = !isShown;
        if (!puppet || !isShown) continue;
        const { health, id, deadFor, side } = puppet.actor;
        const hasBar = health < 1 && id !== loop.view.hero.id && deadFor === undefined;
        const foot = y - LIFT - (hasBar ? 4 : 0) - (deadFor === undefined ? 0 : 9);
        if (hasBar) drawHealthBar(shot.list, x, foot, health, side === 'wild' ? YELLOW : LIGHT_GREEN);

        if (!sizes.has(tag)) {
          const { width, height } = tag.firstElementChild!.getBoundingClientRect();
          sizes.set(tag, { width: Math.ceil(width / pixel), height: Math.ceil(height / pixel) });
        }
        const { width, height } = sizes.get(tag)!;
        const box = clearOf({ x: x - width / 2, y: foot - height, width, height }, placed);
        placed.push(box);
        tag.style.translate = `${(x + TILE_WIDTH / 2) * pixel}px ${(box.y + height) * pixel}px`;
      }
    };
    loop.overlays.add(place);
    return () => void loop.overlays.delete(place);
  }, []);

  const { mode, hero } = loop.view;
  return (
    <div ref={layer} class="name-tags" aria-hidden="true" hidden={loop.isCovered}>
      {mode.seats.map((seat) => {
        const said = loop.talk.recent.findLast((line) => line.hero === seat.id);
        const isOwn = seat.id === hero.id;
        return (
          <div key={seat.id} class="name-tag" data-hero={seat.id} hidden>
            <div>
              {said && <p class="speech">{shortened(said.text)}</p>}
              {(!isOwn || seat.team) && (
                <p class={seat.isAway ? 'dim' : ''}>
                  <Name {...seat} name={isOwn ? '' : `${seat.name}${seat.isAway ? ' (away)' : ''}`} />
                </p>
              )}
            </div>
          </div>
        );
      })}
    </div>
  );
}
