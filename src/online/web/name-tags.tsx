import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box, Point, Size } from '../../core/grid.ts';
import type { MatchView } from '../../games/adventure/engine/modes/match-view.ts';
import { drawHealthBar } from '../../games/adventure/scene/draw-actors.ts';
import { BOTTOM_BAR, TOP_BAR } from '../../games/adventure/scene/hud.ts';
import type { Puppet, Puppets } from '../../games/adventure/scene/motion.ts';
import type { Shot } from '../../games/adventure/scene/shot.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../games/adventure/scene/tile.ts';
import { sizeOf } from '../../glyphs/label.ts';
import { LIGHT_GREEN, YELLOW } from '../../glyphs/palette.ts';
import { settings } from '../../kit/web/storage/settings.ts';
import { LabelLayer } from '../../kit/web/ui/label-layer.ts';
import { interfacePixel, useRoom } from '../../kit/web/ui/scale.ts';
import { Name } from '../../kit/web/ui/text.tsx';
import type { FaceProps } from './modes/face.ts';
import type { Overlay } from './online-loop.ts';
import { labelOf } from './player-name.tsx';
import { TagLayout, nearestHeroes } from './tag-layout.ts';

/** In pixels of the picture: how far a tag's foot is over its hero's tile, and what a prompt takes over the bar. */
const LIFT = 11;
const PROMPT_HEIGHT = 44;
/** A longer line would hide the world. Its bubble only shows who is speaking, and the chat has the words. */
const MOST_SPOKEN = 60;
/** Tags only follow their heroes for this long. Arranging them for every picture is slow, and makes a crowd's flicker. */
const ARRANGED_MS = 200;
const HUD_PARTS = '.side-column :is(p, ol, button), .action-buttons button, .pause-button, .alarms p';

/** A name, and any speech over it. Its lengths are in the menus' font pixels. */
interface Tag {
  readonly hero: number;
  /** The index of its label. */
  readonly label: number;
  readonly name: Size;
  readonly bubble?: { readonly element: HTMLElement; readonly size: Size };
  /** From its usual place. Missing if it is not to be shown. */
  shift?: Point;
}

/** The picture that the tags lie on. `ratio` is the menus' font pixels to one of its own. */
interface Scene {
  readonly view: MatchView;
  readonly shot: Shot;
  readonly puppets: Puppets;
  readonly ratio: number;
}

function boxOf(element: Element, unit: number): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x / unit, y: y / unit, width: width / unit, height: height / unit };
}

const hasBar = ({ actor }: Puppet, { hero }: MatchView): boolean =>
  actor.role === 'hero' && actor.health < 1 && actor.id !== hero.id && actor.deadFor === undefined;

/** The middle of the lower edge of a hero's tag, if the hero is in sight. */
function footOf({ view, shot, puppets, ratio }: Scene, hero: number): Point | undefined {
  const puppet = puppets.get(hero);
  if (!puppet) return undefined;
  const lift = LIFT + (hasBar(puppet, view) ? 4 : 0) + (puppet.actor.deadFor === undefined ? 0 : 9);
  return { x: (shot.x(puppet.x) + TILE_WIDTH / 2) * ratio, y: (shot.y(puppet.y) - lift) * ratio };
}

function drawBars({ view, shot, puppets }: Scene): void {
  for (const puppet of puppets.all()) {
    if (!hasBar(puppet, view)) continue;
    const colour = puppet.actor.side === 'wild' ? YELLOW : LIGHT_GREEN;
    drawHealthBar(shot.list, shot.x(puppet.x), shot.y(puppet.y) - LIFT - 4, puppet.actor.health, colour);
  }
}

function arrange(tags: readonly Tag[], scene: Scene, unit: number): void {
  const { view, shot, ratio } = scene;
  const lowest = shot.size.height - (view.chance ? BOTTOM_BAR + PROMPT_HEIGHT : TILE_HEIGHT + LIFT);
  const room = { x: 0, y: TOP_BAR * ratio, width: innerWidth / unit, height: (lowest - TOP_BAR) * ratio };
  const hud = Array.from(document.querySelectorAll(HUD_PARTS), (part) => boxOf(part, unit));
  const [layout, nearest] = [new TagLayout(room, hud), nearestHeroes(view)];
  const [x, y] = [shot.x(view.hero.x) * ratio, shot.y(view.hero.y) * ratio];
  const own = { x, y, width: TILE_WIDTH * ratio, height: TILE_HEIGHT * ratio };
  for (const tag of tags) {
    const { hero, name, bubble } = tag;
    const foot = (bubble ?? nearest.has(hero)) ? footOf(scene, hero) : undefined;
    const { width, height } = bubble?.size ?? { width: 0, height: 0 };
    const size = { width: Math.max(width, name.width), height: height + name.height };
    // Another's name on the player's hero would seem to be the player's. Speech is worth that.
    tag.shift = foot && layout.shiftOf(foot, size, (bubble ?? hero === view.hero.id) ? undefined : own);
  }
}

/** Moves the bubbles, and returns the places of the names. */
function follow(tags: readonly Tag[], scene: Scene, unit: number): number[] {
  const places: number[] = [];
  for (const { hero, label, name, bubble, shift } of tags) {
    const foot = shift && footOf(scene, hero);
    bubble?.element.classList.toggle('placed', foot !== undefined);
    if (!foot) continue;
    const [middle, top] = [Math.round(foot.x + shift.x), Math.round(foot.y + shift.y) - name.height];
    if (name.width > 0) places.push(label, middle - (name.width >> 1), top);
    if (!bubble) continue;
    const [x, y] = [middle - (bubble.size.width >> 1), top - Math.round(bubble.size.height)];
    bubble.element.style.transform = `translate(${x * unit}px, ${y * unit}px)`;
  }
  return places;
}

/** Names and speech over heroes, in the menus' small font. Speech is DOM, since it may be in any script. */
export function NameTags({ loop }: FaceProps): VNode {
  const [room, unit] = [useRoom(), interfacePixel()];
  const [root, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const layer = useRef<LabelLayer | undefined>(undefined);
  const { mode, hero } = loop.view;
  const heard = loop.unmuted(loop.talk.recent);
  // Those who speak are placed first.
  const seats = mode.seats
    .map((seat) => ({ seat, said: heard.findLast((line) => line.hero === seat.id)?.text }))
    .sort((a, b) => Number(!a.said) - Number(!b.said));

  // The room is redrawn for much else, and new tags cost a layout and the plotting of every name.
  const { isCovered, talk, link } = loop;
  const causes = [
    mode.seats,
    talk.recent,
    link.frame.muted,
    isCovered,
    room.width,
    room.height,
    unit,
    settings.palette,
  ];

  useLayoutEffect(() => {
    layer.current = new LabelLayer(canvas.current!);
    return () => layer.current!.stop();
  }, []);
  useLayoutEffect(() => {
    const labels = seats.map(({ seat }) => labelOf({ ...seat, name: seat.id === hero.id ? '' : seat.name }));
    const bubbles = root.current!.querySelectorAll('p');
    const tags = labels.map((label, index): Tag => {
      const element = bubbles[index];
      const bubble = element && { element, size: boxOf(element, unit) };
      const name = label.length > 0 ? sizeOf(label) : { width: 0, height: 0 };
      return { hero: seats[index]!.seat.id, label: index, name, bubble };
    });
    let arrangedAt = -Infinity;
    const place: Overlay = (shot, puppets, pixel) => {
      const [scene, now] = [{ view: loop.view, shot, puppets, ratio: pixel / unit }, performance.now()];
      if (now - arrangedAt > ARRANGED_MS) {
        arrange(tags, scene, unit);
        arrangedAt = now;
      }
      drawBars(scene);
      layer.current!.show(follow(tags, scene, unit));
    };
    layer.current!.prepare(labels, room);
    loop.overlays.add(place);
    return () => void loop.overlays.delete(place);
  }, causes);

  return (
    <div ref={root} class="name-tags" aria-hidden="true" hidden={isCovered}>
      <canvas ref={canvas} style={{ width: `${room.width * unit}px`, height: `${room.height * unit}px` }} />
      {seats.map(
        ({ seat, said }) => said && <p key={seat.id}>{said.length > MOST_SPOKEN ? '∙∙∙' : <Name>{said}</Name>}</p>,
      )}
    </div>
  );
}
