import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CardsCommand } from '../rules/commands.ts';

/** A press that moves less than this many CSS pixels is a click. */
const DRAG_THRESHOLD = 6;

export interface Drag {
  readonly card: number;
  readonly x: number;
  readonly y: number;
  readonly over?: number;
}

/** Moves cards by drag, by click and by key. The rules hear only of a finished move, so no gesture can jam a turn. */
export interface Handling {
  /** The card picked up by a click. */
  readonly held?: number;
  readonly drag?: Drag;
  readonly grab: (card: number, event: PointerEvent) => void;
  readonly clickCard: (card: number, event: MouseEvent) => void;
  readonly clickSlot: (slot: number) => void;
  /** Puts a card on the first free slot, or takes it back. */
  readonly toggle: (card: number) => void;
  readonly takeBackLast: () => void;
  /** Returns whether there was anything to let go of. */
  readonly letGo: () => boolean;
}

function slotAt({ clientX, clientY }: PointerEvent): number | undefined {
  const slot = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-slot]')?.dataset.slot;
  return slot === undefined ? undefined : Number(slot);
}

export function useHandling(
  staffNow: () => readonly (number | null)[],
  act: (command: CardsCommand) => void,
): Handling {
  const [held, setHeld] = useState<number>();
  const [drag, setDrag] = useState<Drag>();
  const gesture = useRef<{ listeners?: AbortController; wasDrag: boolean }>({ wasDrag: false }).current;

  const letGo = (): boolean => {
    gesture.listeners?.abort();
    setDrag(undefined);
    setHeld(undefined);
    return held !== undefined || drag !== undefined;
  };
  useLayoutEffect(() => () => gesture.listeners?.abort(), []);

  /** Without a slot, the card goes back to the hand. */
  const move = (card: number, slot?: number): void => {
    const from = staffNow().indexOf(card);
    letGo();
    if (slot === undefined && from >= 0) act({ type: 'take-back', slot: from });
    else if (slot !== undefined && slot !== from) act({ type: 'place', card, slot });
  };

  const toggle = (card: number): void => {
    if (staffNow().includes(card)) {
      move(card);
    } else {
      letGo();
      act({ type: 'place', card });
    }
  };

  const grab = (card: number, down: PointerEvent): void => {
    if (down.button !== 0 || !down.isPrimary) return;
    gesture.listeners?.abort();
    const listeners = (gesture.listeners = new AbortController());
    const { signal } = listeners;
    let isDragging = false;
    const onMove = (event: PointerEvent): void => {
      if (event.pointerId !== down.pointerId) return;
      // The button was released somewhere that the page could not see.
      if (event.buttons === 0) letGo();
      else isDragging ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > DRAG_THRESHOLD;
      if (isDragging && !signal.aborted) setDrag({ card, x: event.clientX, y: event.clientY, over: slotAt(event) });
    };
    const onUp = (event: PointerEvent): void => {
      if (event.pointerId !== down.pointerId) return;
      listeners.abort();
      if (!isDragging) return;
      move(card, slotAt(event));
      // The browser follows a drag that ends where it began with a click.
      gesture.wasDrag = true;
      setTimeout(() => (gesture.wasDrag = false));
    };
    addEventListener('pointermove', onMove, { signal });
    addEventListener('pointerup', onUp, { signal });
    for (const type of ['pointercancel', 'blur', 'visibilitychange']) addEventListener(type, letGo, { signal });
  };

  return {
    held,
    drag,
    grab,
    toggle,
    letGo,
    clickCard(card, event) {
      const isByKey = event.detail === 0;
      if (isByKey) toggle(card);
      else if (gesture.wasDrag) return;
      else if (staffNow().includes(card)) move(card);
      else setHeld(held === card ? undefined : card);
    },
    clickSlot(slot) {
      if (gesture.wasDrag) return;
      if (held === undefined) setHeld(staffNow()[slot] ?? undefined);
      else move(held, slot);
    },
    takeBackLast() {
      const focused = Number((document.activeElement as HTMLElement | null)?.dataset.slot);
      const card = staffNow()[focused] ?? staffNow().findLast((id) => id !== null);
      if (typeof card === 'number') move(card);
    },
  };
}
