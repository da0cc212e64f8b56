import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useDevice } from '../../../kit/web/input/device.ts';
import { Key } from '../../../kit/web/ui/key.tsx';
import { inUse } from '../engine/hero/stats.ts';
import { held } from '../engine/items/ledger.ts';
import type { Stack } from '../engine/state/stack.ts';
import { BAG } from '../scene/sprites/marks.ts';
import { Centred, ItemIcon } from './item-icon.tsx';
import type { Loop } from './loop.ts';
import { Ground } from './stick.tsx';
import { useGallery } from './use-gallery.ts';
import './touch-controls.css';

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
      aria-label={count === undefined ? name : `${name} ${count}`}
      onPointerDown={() => loop.controls.press(code)}
      onPointerUp={lift}
      onPointerLeave={lift}
      onClick={tap}
      onMouseDown={(event) => event.preventDefault()}
    >
      {stack && <ItemIcon item={stack.item} type={stack.gear?.type} scale={code === 'Space' ? 3 : 2} />}
      <span class={name.length % 2 === 1 ? 'label odd' : 'label'}>{name}</span>
      {count !== undefined && <span class="count">{count}</span>}
    </button>
  );
}

/** The controls for a finger or a mouse. */
export function TouchControls({ loop }: { readonly loop: Loop }): VNode {
  const { content } = useGallery();
  const device = useDevice();
  const { hero, chance } = loop.view;
  const active = inUse(content, hero.worn, 'active');
  const rounds =
    active && content.items.get(active.item).active!.ammunition.reduce((sum, item) => sum + held(hero, item), 0);
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = buttons.current?.getBoundingClientRect();
    loop.buttons = box && { width: innerWidth - box.left, height: box.height };
  });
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
          <div ref={buttons} class="action-buttons">
            {active && <Action loop={loop} code="KeyQ" name="Active" stack={active} count={rounds} />}
            {hero.worn.spell && <Action loop={loop} code="KeyF" name="Cast" stack={hero.worn.spell} />}
            {chance && <Action loop={loop} code="KeyE" name="Use" />}
            <Action loop={loop} code="ShiftLeft" name={content.classes.get(hero.class).dodge.name} />
            <Action loop={loop} code="Space" name="Attack" stack={hero.worn.weapon} />
          </div>
        </>
      )}
    </>
  );
}
