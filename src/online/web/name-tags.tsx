import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box, Point } from '../../core/grid.ts';
import type { MatchView } from '../../games/adventure/engine/modes/match-view.ts';
import { drawHealthBar } from '../../games/adventure/scene/draw-actors.ts';
import { BOTTOM_BAR, TOP_BAR } from '../../games/adventure/scene/hud.ts';
import type { Puppet, Puppets } from '../../games/adventure/scene/motion.ts';
import type { Shot } from '../../games/adventure/scene/shot.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../games/adventure/scene/tile.ts';
import { LIGHT_GREEN, YELLOW } from '../../glyphs/palette.ts';
import { Name } from '../../kit/web/ui/text.tsx';
import type { FaceProps } from './modes/face.ts';
import type { Overlay } from './online-loop.ts';
import { PlayerName } from './player-name.tsx';
import { TagLayout, nearestHeroes } from './tag-layout.ts';

/** In pixels of the picture: how far a tag's foot is over its hero's tile, and what a prompt takes over the bar. */
const LIFT = 11;
const PROMPT_HEIGHT = 44;
/** A longer line would hide the world. Its bubble only shows who is speaking, and the chat has the words. */
const MOST_SPOKEN = 60;
/** Tags only follow their heroes for this long. Arranging them for every picture is slow, and makes a crowd's flicker. */
const ARRANGED_MS = 200;
const HUD_PARTS = '.side-column :is(p, ol, button), .action-buttons button, .pause-button, .alarms p';

/** What is known of a tag's element, so that no picture has to ask it. */
interface Tag {
  readonly element: HTMLElement;
  readonly hero: number;
  readonly isSpeaking: boolean;
  /** From its usual place, in CSS pixels. Missing if it is not to be shown. */
  shift?: Point;
  /** Its `transform`, which is empty while it is hidden. */
  at?: string;
}

/** A plain copy, since each reading of a DOMRect is a call into the browser. */
function boxOf(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

function tagsIn(layer: Element): Tag[] {
  return Array.from(layer.children as Iterable<HTMLElement>, (element) => ({
    element,
    hero: Number(element.dataset.hero),
    isSpeaking: 'speaks' in element.dataset,
  }));
}

const hasBar = ({ actor }: Puppet, { hero }: MatchView): boolean =>
  actor.role === 'hero' && actor.health < 1 && actor.id !== hero.id && actor.deadFor === undefined;

/** The middle of a tag's lower edge, in pixels of the picture. */
function footOf(shot: Shot, puppet: Puppet, view: MatchView): Point {
  const lift = LIFT + (hasBar(puppet, view) ? 4 : 0) + (puppet.actor.deadFor === undefined ? 0 : 9);
  return { x: shot.x(puppet.x) + TILE_WIDTH / 2, y: shot.y(puppet.y) - lift };
}

function drawBar(shot: Shot, puppet: Puppet, view: MatchView): void {
  const { health, side } = puppet.actor;
  drawHealthBar(
    shot.list,
    shot.x(puppet.x),
    footOf(shot, puppet, view).y,
    health,
    side === 'wild' ? YELLOW : LIGHT_GREEN,
  );
}

function arrange(tags: readonly Tag[], view: MatchView, shot: Shot, puppets: Puppets, pixel: number): void {
  const lowest = shot.size.height - (view.chance ? BOTTOM_BAR + PROMPT_HEIGHT : TILE_HEIGHT + LIFT);
  const room = { x: 0, y: TOP_BAR * pixel, width: innerWidth, height: (lowest - TOP_BAR) * pixel };
  const layout = new TagLayout(room, Array.from(document.querySelectorAll(HUD_PARTS), boxOf));
  const nearest = nearestHeroes(view);
  for (const tag of tags) {
    const puppet = tag.isSpeaking || nearest.has(tag.hero) ? puppets.get(tag.hero) : undefined;
    const foot = puppet && footOf(shot, puppet, view);
    tag.shift = foot && layout.shiftOf({ x: foot.x * pixel, y: foot.y * pixel }, boxOf(tag.element.firstElementChild!));
  }
}

const translation = (x: number, y: number): string => `translate(${Math.round(x)}px, ${Math.round(y)}px)`;

function move(tag: Tag, at: string): void {
  if (at === tag.at) return;
  if (!at || !tag.at) tag.element.classList.toggle('placed', at !== '');
  if (at) tag.element.style.transform = at;
  tag.at = at;
}

/** Names and speech over heroes. They are DOM, since plotted letters would be as wide as half a tile each. */
export function NameTags({ loop }: FaceProps): VNode {
  const layer = useRef<HTMLDivElement>(null);
  const known = useRef<{ readonly tags: readonly Tag[]; arrangedAt: number } | undefined>(undefined);
  useLayoutEffect(() => void (known.current = undefined));
  useLayoutEffect(() => {
    const place: Overlay = (shot, puppets, pixel) => {
      const [{ view }, { origin }, now] = [loop, shot, performance.now()];
      const { tags, arrangedAt } = (known.current ??= { tags: tagsIn(layer.current!), arrangedAt: -Infinity });
      if (now - arrangedAt > ARRANGED_MS) {
        arrange(tags, view, shot, puppets, pixel);
        known.current.arrangedAt = now;
      }
      for (const puppet of puppets.all()) if (hasBar(puppet, view)) drawBar(shot, puppet, view);
      // The layer moves with the camera, so the tag of a hero who stands still is left alone.
      layer.current!.style.transform = translation(origin.x * pixel, origin.y * pixel);
      for (const tag of tags) {
        const { shift } = tag;
        const puppet = shift && puppets.get(tag.hero);
        const foot = puppet && footOf(shot, puppet, view);
        if (!foot) move(tag, '');
        else move(tag, translation((foot.x - origin.x) * pixel + shift.x, (foot.y - origin.y) * pixel + shift.y));
      }
    };
    loop.overlays.add(place);
    return () => void loop.overlays.delete(place);
  }, []);

  const { mode, hero } = loop.view;
  const heard = loop.unmuted(loop.talk.recent);
  // Those who speak are placed first.
  const tags = mode.seats
    .map((seat) => ({ seat, said: heard.findLast((line) => line.hero === seat.id)?.text }))
    .sort((a, b) => Number(!a.said) - Number(!b.said));
  return (
    <div class="name-tags" aria-hidden="true" hidden={loop.isCovered}>
      <div ref={layer}>
        {tags.map(({ seat, said }) => (
          <div key={seat.id} class="name-tag" data-hero={seat.id} data-speaks={said && ''}>
            <div>
              {said && <p class="speech">{said.length > MOST_SPOKEN ? '∙∙∙' : <Name>{said}</Name>}</p>}
              {(seat.id !== hero.id || seat.team) && (
                <p class={seat.isAway ? 'dim' : ''}>
                  <PlayerName {...seat} name={seat.id === hero.id ? '' : seat.name} />
                  {seat.isAway && ' (away)'}
                </p>
              )}
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}
