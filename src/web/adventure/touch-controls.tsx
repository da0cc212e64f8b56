import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CONTENT } from '../../adventure/content/content.ts';
import { inUse } from '../../adventure/hero/stats.ts';
import { held } from '../../adventure/items/ledger.ts';
import type { Stack } from '../../adventure/state/stack.ts';
import { DIRECTIONS, STEPS, type Point } from '../../core/grid.ts';
import { GREY, WHITE } from '../../glyphs/palette.ts';
import { figure } from '../../glyphs/sprite.ts';
import { blob } from '../../scenes/adventure/sprites/dots.ts';
import { BAG } from '../../scenes/adventure/sprites/marks.ts';
import { useDevice } from '../input/device.ts';
import { Key } from '../ui/key.tsx';
import { Icon, Picture, type Painter } from '../ui/picture.tsx';
import { Centred, ItemIcon } from './item-icon.tsx';
import type { Loop } from './loop.ts';
import './touch-controls.css';

/** In CSS pixels: how far a finger moves before it is the stick and no tap, and how far the knob goes. */
const STICK = { dead: 14, reach: 44 };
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
  /** Set once the finger has moved. */
  lean?: Point;
}

/** Lies over the world. A tap or click walks there, and a finger that moves is a stick, wherever it came down. */
function Ground({ loop, showsStick }: { readonly loop: Loop; readonly showsStick: boolean }): VNode {
  const grip = useRef<Grip | undefined>(undefined);
  const [shown, setShown] = useState<Grip>();
  const letGo = (): void => {
    grip.current = undefined;
    loop.controls.lean([]);
    setShown(undefined);
  };
  useLayoutEffect(() => letGo, []);

  const onDown = ({ pointerId, pointerType, clientX: x, clientY: y, button }: PointerEvent): void => {
    if (pointerType !== 'mouse') grip.current ??= { pointer: pointerId, origin: { x, y } };
    else if (button === 0) loop.point({ x, y });
    else loop.inspect({ x, y });
  };
  const onMove = ({ pointerId, pointerType, buttons, clientX: x, clientY: y }: PointerEvent): void => {
    const { current } = grip;
    if (pointerType === 'mouse' && buttons === 1) loop.point({ x, y });
    if (current?.pointer !== pointerId) return;
    const lean = { x: x - current.origin.x, y: y - current.origin.y };
    if (!current.lean && Math.hypot(lean.x, lean.y) < STICK.dead) return;
    current.lean = lean;
    loop.controls.lean(arrowsOf(lean));
    setShown({ ...current });
  };
  const onUp = ({ pointerId, type }: PointerEvent): void => {
    if (grip.current?.pointer !== pointerId) return;
    if (!grip.current.lean && type === 'pointerup') loop.point(grip.current.origin);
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
        <div class="stick" style={placed}>
          <Picture width={72} height={72} draw={drawRing} />
          <span style={{ translate: `${Math.round(x * share)}px ${Math.round(y * share)}px` }}>
            <Icon sprite={KNOB} scale={2} />
          </span>
        </div>
      )}
    </div>
  );
}

interface ActionProps {
  readonly loop: Loop;
  /** The usual key of its control. */
  readonly code: string;
  readonly name: string;
  readonly stack?: Stack;
  readonly count?: number;
}

/** It acts on coming down, and an attack goes on while it is held. */
function Action({ loop, code, name, stack, count }: ActionProps): VNode {
  const lift = (): void => loop.controls.lift(code);
  const tap = ({ detail }: MouseEvent): void => {
    // A screen reader clicks without a pointer.
    if (detail === 0) loop.controls.press(code);
    lift();
  };
  return (
    <button
      type="button"
      tabIndex={-1}
      data-code={code}
      onPointerDown={() => loop.controls.press(code)}
      onPointerUp={lift}
      onPointerLeave={lift}
      onClick={tap}
      onMouseDown={(event) => event.preventDefault()}
    >
      {stack && <ItemIcon item={stack.item} type={stack.gear?.type} scale={code === 'Space' ? 3 : 2} />}
      {name}
      {count !== undefined && <span class="count">{count}</span>}
    </button>
  );
}

/** The controls for a finger or a mouse. */
export function TouchControls({ loop }: { readonly loop: Loop }): VNode {
  const device = useDevice();
  const { hero, chance } = loop.view;
  const active = inUse(CONTENT, hero.worn, 'active');
  const rounds =
    active && CONTENT.items.get(active.item).active!.ammunition.reduce((sum, item) => sum + held(hero, item), 0);
  return (
    <>
      <Ground loop={loop} showsStick={device === 'touch'} />
      {device === 'keys' || device === 'pad' ? (
        <button type="button" class="pause-button" tabIndex={-1} onClick={() => loop.open('pause')}>
          <Key code="Escape" /> Menu
        </button>
      ) : (
        <>
          <div class="action-buttons menus">
            <button type="button" tabIndex={-1} aria-label="Bag" onClick={() => loop.open('bag')}>
              <Centred sprite={BAG} side={20} scale={2} />
            </button>
            <button type="button" tabIndex={-1} aria-label="Menu" onClick={() => loop.open('pause')}>
              ≡
            </button>
          </div>
          <div class="action-buttons">
            {active && <Action loop={loop} code="KeyQ" name="Active" stack={active} count={rounds} />}
            {hero.worn.spell && <Action loop={loop} code="KeyF" name="Cast" stack={hero.worn.spell} />}
            {chance && <Action loop={loop} code="KeyE" name="Use" />}
            <Action loop={loop} code="Space" name="Attack" stack={hero.worn.weapon} />
          </div>
        </>
      )}
    </>
  );
}
