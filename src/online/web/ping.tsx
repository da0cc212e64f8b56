import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ahead, clamp, type Point } from '../../core/grid.ts';
import { pointTo } from '../../games/adventure/scene/guidance.ts';
import type { Shot } from '../../games/adventure/scene/shot.ts';
import { LIGHT_CYAN, PINK, swap } from '../../glyphs/palette.ts';
import { Button } from '../../kit/web/ui/choice.tsx';
import { DIRECTION_KEYS } from '../../kit/web/ui/keys.ts';
import { Screen } from '../../kit/web/ui/screen.tsx';
import type { FaceProps } from './modes/face.ts';
import type { OnlineLoop, Overlay } from './online-loop.ts';

/** The quest's pointer is yellow, and the second needle cyan. */
const PING = swap({ 14: 13, 6: 5, 15: 13 });
/** How far from the hero the keys can take the mark. */
const REACH = { x: 12, y: 7 };

/** Draws four corners, some pixels out from a tile. Their outline shows on any ground. */
function bracket(shot: Shot, at: Point, colour: number, out: number): void {
  for (const [corner, east, south] of [
    ['╔', -1, -1],
    ['╗', 1, -1],
    ['╚', -1, 1],
    ['╝', 1, 1],
  ] as const) {
    const [x, y] = [shot.x(at.x) + 4 + east * Math.round(9 + out), shot.y(at.y) + south * Math.round(8 + out)];
    shot.list.text(corner, x, y, colour, { outlined: true });
  }
}

/** Marks each ping on its tile, or points the way to one that is out of the picture. */
export const pingsOf =
  (loop: OnlineLoop): Overlay =>
  (shot, puppets) => {
    for (const ping of loop.pings.values()) {
      if (ping.zone !== loop.view.zone.id || performance.now() > ping.until) continue;
      bracket(shot, ping, PINK, 3 + 3 * Math.sin(shot.time * 6));
      pointTo(shot, loop.view, puppets, ping, PING);
    }
  };

/** Asks for a place. A click or a tap names one at once, and the arrows move a mark that starts at the hero. */
export function PingScreen({ loop }: FaceProps): VNode {
  const mark = useRef<Point>({ x: loop.view.hero.x, y: loop.view.hero.y });
  useLayoutEffect(() => {
    const overlay: Overlay = (shot) => bracket(shot, mark.current, LIGHT_CYAN, 2);
    loop.overlays.add(overlay);
    return () => void loop.overlays.delete(overlay);
  }, []);
  const close = (): void => loop.show(undefined);
  const ping = ({ x, y }: Point): void => {
    close();
    loop.send({ type: 'ping', x, y });
  };
  const moves = Object.entries(DIRECTION_KEYS).map(([code, direction]) => {
    const move = (): void => {
      const [{ hero, zone }, to] = [loop.view, ahead(mark.current, direction)];
      mark.current = {
        x: clamp(to.x, Math.max(0, hero.x - REACH.x), Math.min(zone.width - 1, hero.x + REACH.x)),
        y: clamp(to.y, Math.max(0, hero.y - REACH.y), Math.min(zone.height - 1, hero.y + REACH.y)),
      };
    };
    return [code, move] as const;
  });
  return (
    <Screen
      label="Ping"
      class="ping-screen"
      onBack={close}
      keys={Object.fromEntries(moves)}
      caption="Show your friends a place."
      hints={[
        ['Arrows', 'Aim'],
        ['Enter', 'Ping'],
        ['Esc', 'Cancel'],
      ]}
    >
      <Button
        class="ping-field"
        label="Ping the place"
        isSilent
        onChoose={({ detail, clientX, clientY }) =>
          ping(detail === 0 ? mark.current : loop.tileAt({ x: clientX, y: clientY }))
        }
      />
    </Screen>
  );
}
