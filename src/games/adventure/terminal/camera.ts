import { clamp, inBox, nearest, type Box, type Point, type Size } from '../../../core/grid.ts';
import type { Content } from '../engine/content/content.ts';
import type { AdventureView } from '../engine/view/view.ts';

/** Whoever is followed stays this many tiles from the edge of the picture. */
const MARGIN = 2;

function roomOf({ bout, floor, hero }: AdventureView): Box | undefined {
  const room = floor?.rooms.find(({ id }) => id === floor.here);
  if (bout && (bout.state === 'fighting' || bout.setting === 'walled')) return bout.box;
  return room && inBox(room.box, hero.x, hero.y) ? room.box : undefined;
}

/** What the picture should show as well as the hero: the nearest boss or, without one, the nearest foe of a bout. */
export function threatIn(content: Content, { actors, hero, bout }: AdventureView): Point | undefined {
  const foes = bout?.state === 'fighting' ? actors.filter(({ side }) => side === 'wild') : [];
  const bosses = foes.filter(({ role, kind }) => role === 'creature' && content.breeds.get(kind).boss);
  return nearest(hero, bosses.length > 0 ? bosses : foes);
}

/** Along one axis: where the picture starts. A room that fits stands still, and a larger one scrolls between its walls. */
function startOf(shown: number, followed: number, threat: number, from?: number, length = 0): number {
  const centred = ((followed + threat) >> 1) - (shown >> 1);
  const wanted =
    from === undefined
      ? centred
      : length <= shown
        ? from - ((shown - length) >> 1)
        : clamp(centred, from - 1, from + length + 1 - shown);
  const margin = length <= shown && from !== undefined ? 0 : MARGIN;
  return clamp(wanted, followed + margin + 1 - shown, followed - margin);
}

/** The tiles that a picture of some size shows. It follows the hero, unless a tile is being looked at. */
export function cameraOn(content: Content, view: AdventureView, size: Size, looked?: Point): Box {
  const [room, followed] = [roomOf(view), looked ?? view.hero];
  const threat = looked ?? threatIn(content, view) ?? followed;
  return {
    x: startOf(size.width, followed.x, threat.x, room?.x, room?.width),
    y: startOf(size.height, followed.y, threat.y, room?.y, room?.height),
    ...size,
  };
}
