import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp, stepsBetween, type Box, type Size } from '../../core/grid.ts';
import type { MatchView } from '../../games/adventure/engine/modes/match-view.ts';
import { drawHealthBar } from '../../games/adventure/scene/draw-actors.ts';
import { BOTTOM_BAR, TOP_BAR } from '../../games/adventure/scene/hud.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../games/adventure/scene/tile.ts';
import { LIGHT_GREEN, YELLOW } from '../../glyphs/palette.ts';
import { Name } from '../../kit/web/ui/text.tsx';
import type { FaceProps } from './modes/face.ts';
import type { Overlay } from './online-loop.ts';
import { PlayerName } from './player-name.tsx';

/** In pixels of the picture: how far a tag's foot is over its hero's tile, and what a prompt takes over the bar. */
const LIFT = 11;
const PROMPT_HEIGHT = 44;
const MOST_LIFTS = 3;
/** A longer line would hide the world. Its bubble only shows who is speaking, and the chat has the words. */
const MOST_SPOKEN = 60;
/** More names would hide the crowd that bears them, so only the nearest heroes are named, and those who speak. */
const MOST_NAMES = 16;
/** Measuring on every picture would lay the page out each time. */
const MEASURED_MS = 250;
const HUD_PARTS = '.side-column :is(p, ol, button), .action-buttons button, .pause-button, .alarms p';

/** What is known of a tag's element, so that no picture has to ask it. */
interface Tag {
  readonly element: HTMLElement;
  readonly hero: number;
  readonly isSpeaking: boolean;
  /** Missing if it is not among those to be shown. */
  size?: Size;
  /** Its `transform`, which is empty while it is hidden. */
  at?: string;
}

interface Measures {
  readonly at: number;
  readonly windowWidth: number;
  readonly hud: readonly Box[];
  readonly tags: readonly Tag[];
}

/** A plain copy, since each reading of a DOMRect is a call into the browser. */
function boxOf(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

/** The heroes who are near enough to be named. */
function nearestHeroes({ hero, actors }: MatchView): Set<number> {
  const heroes = actors.filter(({ id, role }) => role === 'hero' && id !== hero.id);
  heroes.sort((a, b) => stepsBetween(a, hero) - stepsBetween(b, hero));
  return new Set([hero, ...heroes.slice(0, MOST_NAMES)].map(({ id }) => id));
}

function tagsIn(layer: Element): Tag[] {
  return Array.from(layer.children as Iterable<HTMLElement>, (element) => ({
    element,
    hero: Number(element.dataset.hero),
    isSpeaking: 'speaks' in element.dataset,
  }));
}

function measure(tags: readonly Tag[], view: MatchView): Measures {
  const nearest = nearestHeroes(view);
  for (const tag of tags)
    tag.size = tag.isSpeaking || nearest.has(tag.hero) ? boxOf(tag.element.firstElementChild!) : undefined;
  const hud = Array.from(document.querySelectorAll(HUD_PARTS), boxOf);
  return { at: performance.now(), windowWidth: innerWidth, hud, tags };
}

const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Lifts a box until it is clear of the others, so that neighbours can both be read. In a crowd it finds no place. */
function clearOf(box: Box, others: readonly Box[], lifts = MOST_LIFTS): Box | undefined {
  const other = others.find((each) => overlaps(box, each));
  if (!other) return box;
  return lifts > 0 ? clearOf({ ...box, y: Math.floor(other.y - box.height) }, others, lifts - 1) : undefined;
}

/** Names and speech over heroes. They are DOM, since plotted letters would be as wide as half a tile each. */
export function NameTags({ loop }: FaceProps): VNode {
  const layer = useRef<HTMLDivElement>(null);
  const measures = useRef<Measures | undefined>(undefined);
  useLayoutEffect(() => void (measures.current = undefined));
  useLayoutEffect(() => {
    const place: Overlay = (shot, puppets, pixel) => {
      if (!measures.current || performance.now() - measures.current.at > MEASURED_MS)
        measures.current = measure(measures.current?.tags ?? tagsIn(layer.current!), loop.view);
      const { windowWidth, hud, tags } = measures.current;
      const lowest = shot.size.height - (loop.view.chance ? BOTTOM_BAR + PROMPT_HEIGHT - LIFT : TILE_HEIGHT);
      const placed: Box[] = [];
      for (const tag of tags) {
        const puppet = puppets.get(tag.hero);
        const [x, y] = puppet ? [shot.x(puppet.x), shot.y(puppet.y)] : [0, 0];
        let at = '';
        if (puppet && y > TOP_BAR + LIFT + 8 && y < shot.size.height - TILE_HEIGHT && x > 0 && x < shot.size.width) {
          const { health, id, deadFor, side } = puppet.actor;
          const hasBar = health < 1 && id !== loop.view.hero.id && deadFor === undefined;
          const foot = y - LIFT - (hasBar ? 4 : 0) - (deadFor === undefined ? 0 : 9);
          if (hasBar) drawHealthBar(shot.list, x, foot, health, side === 'wild' ? YELLOW : LIGHT_GREEN);

          const { width, height } = tag.size ?? { width: 0, height: 0 };
          const middle = clamp((x + TILE_WIDTH / 2) * pixel, width / 2, windowWidth - width / 2);
          const box = tag.size && clearOf({ x: middle - width / 2, y: foot * pixel - height, width, height }, placed);
          if (box && box.y >= TOP_BAR * pixel && y < lowest && !hud.some((part) => overlaps(box, part))) {
            placed.push(box);
            at = `translate(${Math.round(middle)}px, ${Math.round(box.y + height)}px)`;
          }
        }
        if (at === tag.at) continue;
        if (!at || !tag.at) tag.element.classList.toggle('placed', at !== '');
        if (at) tag.element.style.transform = at;
        tag.at = at;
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
    <div ref={layer} class="name-tags" aria-hidden="true" hidden={loop.isCovered}>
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
  );
}
