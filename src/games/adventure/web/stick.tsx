import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DIRECTIONS, STEPS, inBox, type Point } from '../../../core/grid.ts';
import { GREY, WHITE } from '../../../glyphs/palette.ts';
import { figure } from '../../../glyphs/sprite.ts';
import { Icon, Picture, type Painter } from '../../../kit/web/ui/picture.tsx';
import { blob } from '../scene/sprites/dots.ts';
import type { Loop } from './loop.ts';

/** In CSS pixels: how far a finger moves before it is the stick and no tap, and how far the knob goes. */
const STICK = { dead: 14, reach: 44 };
/** A finger that rests this long on one spot asks what is there, and does not walk to it. */
const INSPECT_MS = 500;
const RING_RADIUS = 28;
const KNOB = figure([...blob(0, 0, 10, 10, GREY), ...blob(0, -1, 8, 8, WHITE)]);

const drawRing: Painter = (list, { width }) => {
  const at = (glyph: string, x: number, y: number, colour: number): void =>
    void list.text(glyph, width / 2 - 4 + x * RING_RADIUS, width / 2 - 8 + y * RING_RADIUS, colour, { outlined: true });
  for (let dot = 0; dot < 16; dot++)
    if (dot % 4) at('∙', Math.sin((dot * Math.PI) / 8), Math.cos((dot * Math.PI) / 8), GREY);
  DIRECTIONS.forEach((direction, index) => at('▲►▼◄'[index]!, STEPS[direction].x, STEPS[direction].y, WHITE));
};

/** The arrows that a lean stands for, the stronger last. The weaker slides along walls. */
function arrowsOf({ x, y }: Point): string[] {
  const [across, down] = [x > 0 ? 'ArrowRight' : 'ArrowLeft', y > 0 ? 'ArrowDown' : 'ArrowUp'];
  const [weak, strong] = Math.abs(x) > Math.abs(y) ? [down, across] : [across, down];
  if (Math.hypot(x, y) < STICK.dead) return [];
  return Math.min(Math.abs(x), Math.abs(y)) > 0.4 * Math.hypot(x, y) ? [weak, strong] : [strong];
}

interface Grip {
  readonly pointer: number;
  readonly origin: Point;
  /** Set once the finger is the stick. */
  lean?: Point;
  /** Runs until the finger has rested long enough to inspect. */
  timer?: number;
  hasInspected?: boolean;
}

/** The middle of the drawn stick, if a point is on it. */
function middleOf(stick: Element | null, { x, y }: Point): Point | undefined {
  if (!stick) return undefined;
  const { left, top, width } = stick.getBoundingClientRect();
  const middle = { x: left + width / 2, y: top + width / 2 };
  return Math.hypot(x - middle.x, y - middle.y) <= 0.55 * width ? middle : undefined;
}

/** The panels at the side let a finger through, so that it may be the stick there. A tap on one means no tile. */
function isOnPanel({ x, y }: Point): boolean {
  const panels = Array.from(document.querySelectorAll('.side-column :is(.plate, .standings)'));
  return panels.some((panel) => inBox(panel.getBoundingClientRect(), x, y));
}

/**
 * Lies over the world. A tap or click walks there, and a long touch or a right click inspects. A finger that moves is a
 * stick, wherever it came down, and so is one that is put on the drawn stick.
 */
export function Ground({ loop, showsStick }: { readonly loop: Loop; readonly showsStick: boolean }): VNode {
  const grip = useRef<Grip | undefined>(undefined);
  const stick = useRef<HTMLDivElement>(null);
  /** The mouse came down here. A press that began on a menu does not walk on when the menu has gone. */
  const isDragging = useRef(false);
  const [shown, setShown] = useState<Grip>();
  const letGo = (): void => {
    clearTimeout(grip.current?.timer);
    grip.current = undefined;
    loop.controls.lean([]);
    setShown(undefined);
  };
  useLayoutEffect(() => letGo, []);

  const point = (at: Point): void => {
    if (!isOnPanel(at)) loop.point(at);
  };
  const leanTo = (held: Grip, { x, y }: Point): void => {
    clearTimeout(held.timer);
    held.lean = { x: x - held.origin.x, y: y - held.origin.y };
    loop.controls.lean(arrowsOf(held.lean));
    setShown({ ...held });
  };
  const touch = (pointer: number, at: Point): void => {
    const middle = middleOf(stick.current, at);
    const held: Grip = (grip.current = { pointer, origin: middle ?? at });
    const inspect = (): void => {
      held.hasInspected = true;
      loop.inspect(at);
    };
    if (middle) leanTo(held, at);
    else held.timer = window.setTimeout(inspect, INSPECT_MS);
  };
  const onDown = ({ pointerId, pointerType, clientX: x, clientY: y, button }: PointerEvent): void => {
    const isClick = pointerType === 'mouse' && button === 0;
    isDragging.current = isClick && !isOnPanel({ x, y }) && loop.isGround({ x, y });
    if (isClick) point({ x, y });
    else if (pointerType === 'mouse') loop.inspect({ x, y });
    else if (!grip.current) touch(pointerId, { x, y });
  };
  const onMove = ({ pointerId, buttons, clientX: x, clientY: y }: PointerEvent): void => {
    const held = grip.current;
    isDragging.current &&= buttons === 1;
    if (isDragging.current) loop.steer({ x, y });
    if (held?.pointer !== pointerId) return;
    if (held.lean ?? Math.hypot(x - held.origin.x, y - held.origin.y) >= STICK.dead) leanTo(held, { x, y });
  };
  const onUp = ({ pointerId, type }: PointerEvent): void => {
    const held = grip.current;
    if (held?.pointer !== pointerId) return;
    if (!held.lean && !held.hasInspected && type === 'pointerup') point(held.origin);
    letGo();
  };

  const { x, y } = shown?.lean ?? { x: 0, y: 0 };
  const share = Math.min(1, STICK.reach / Math.max(1, Math.hypot(x, y)));
  const placed = shown && { left: `${Math.round(shown.origin.x)}px`, top: `${Math.round(shown.origin.y)}px` };
  return (
    <div
      class="ground"
      onPointerDown={onDown}
      onPointerMove={onMove}
      onPointerUp={onUp}
      onPointerCancel={onUp}
      onContextMenu={(event) => event.preventDefault()}
    >
      {showsStick && (
        <div ref={stick} class="stick" style={placed}>
          <Picture width={72} height={72} draw={drawRing} />
          <span style={{ translate: `${Math.round(x * share)}px ${Math.round(y * share)}px` }}>
            <Icon sprite={KNOB} scale={2} />
          </span>
        </div>
      )}
    </div>
  );
}
