// What to press, in the words of the device in use and of the player's own bindings.
import { isControl, meaningOf } from '../../../kit/web/input/bindings.ts';
import { capFor, capLike, nameOfCode } from '../../../kit/web/input/caps.ts';
import type { Device } from '../../../kit/web/input/device.ts';
import type { Card } from '../rules/card.ts';
import type { Prompts } from '../text/coach.ts';
import { CARD_KEYS } from './hand.tsx';

/** What presses the card in focus. A key that has been given another job no longer does. */
export function pressCap(device: Device): string {
  if (device === 'touch' || device === 'pad') return capLike('Enter', device);
  return nameOfCode(['Space', 'Enter'].find((code) => !isControl(meaningOf(code, 'cards'), 'cards')) ?? 'KeyE');
}

export function promptsFor(device: Device, hand: readonly Card[]): Prompts {
  const place = (card: Card): string => {
    if (device === 'touch') return `Tap the ♪${card.note} card, and then slot 1.`;
    if (device === 'pad') return `Move to the ♪${card.note} card, and press ${pressCap(device)}.`;
    return `Drag the ♪${card.note} card up to slot 1, or press ${capLike(CARD_KEYS[hand.indexOf(card)]!, device)}.`;
  };
  return { place, perform: capFor('Enter', device) };
}

export function controlsText(device: Device): string {
  if (device === 'touch') return 'Tap a card to read it, and then a slot to place it. Or drag it there.';
  const cap = (code: string): string => capFor(code, device, 'cards');
  const rest = `${cap('Backspace')} takes a card back, and ${cap('Enter')} performs.`;
  if (device === 'pad') return `${pressCap(device)} places the card that you are on. ${rest}`;
  return `Drag a card to a slot, or click it and then the slot. The key shown on it places it too. ${rest}`;
}
