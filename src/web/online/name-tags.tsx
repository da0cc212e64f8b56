import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BLACK, LIGHT_GREEN, RED } from '../../glyphs/palette.ts';
import { TOP_BAR } from '../../scenes/adventure/hud.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../scenes/adventure/tile.ts';
import { Name } from './name.tsx';
import type { OnlineLoop, Overlay } from './online-loop.ts';

/** In pixels of the picture: how far a tag's foot is over its hero's tile. */
const LIFT = 11;
const MOST_SPOKEN = 60;

const shortened = (text: string): string => (text.length > MOST_SPOKEN ? `${text.slice(0, MOST_SPOKEN)}...` : text);

/** Names and speech over heroes. They are DOM, since plotted letters would be as wide as half a tile each. */
export function NameTags({ loop }: { readonly loop: OnlineLoop }): VNode {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const place: Overlay = (shot, puppets, pixel) => {
      for (const tag of layer.current!.children as Iterable<HTMLElement>) {
        const puppet = puppets.get(Number(tag.dataset.hero));
        const [x, y] = puppet ? [shot.x(puppet.x), shot.y(puppet.y)] : [0, 0];
        const isShown = y > TOP_BAR + LIFT + 8 && y < shot.size.height - TILE_HEIGHT && x > 0 && x < shot.size.width;
        if (tag.hidden === isShown) tag.hidden = !isShown;
        if (!puppet || !isShown) continue;
        const { health, id, deadFor } = puppet.actor;
        const isHurt = health < 1 && id !== loop.view.hero.id && deadFor === undefined;
        const lift = LIFT + (isHurt ? 4 : 0) + (deadFor === undefined ? 0 : 9);
        tag.style.translate = `${(x + TILE_WIDTH / 2) * pixel}px ${(y - lift) * pixel}px`;
        if (!isHurt) continue;
        shot.list.fill(x + 1, y - lift, 16, 4, BLACK);
        shot.list.fill(x + 2, y - lift + 1, 14, 2, RED);
        shot.list.fill(x + 2, y - lift + 1, Math.ceil(14 * health), 2, LIGHT_GREEN);
      }
    };
    loop.overlays.add(place);
    return () => void loop.overlays.delete(place);
  }, []);

  const { mode, hero } = loop.view;
  return (
    <div ref={layer} class="name-tags" aria-hidden="true" hidden={loop.menu !== undefined}>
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
