import { counted, nameOf } from '../items/item.ts';
import { give, mint, roomFor } from '../items/ledger.ts';
import type { Stack } from '../state/stack.ts';
import type { Stage } from '../world/stage.ts';
import type { Seat } from './mode.ts';

/** With this many waiting or lying about, a hero may put down no more. */
export const MOST_PARCELS = 100;

/** Mail goes into the bag, and what does not fit waits with the parcels. */
export function deliver(stage: Stage, { hero, parcels }: Seat, mail: readonly Stack[]): void {
  for (const stack of mail) {
    const name = counted(nameOf(stage.content, mint(stage, stack, 'mail')), stack.count);
    const fits = roomFor(stage, hero, stack.item) >= stack.count;
    if (fits) give(stage, hero, stack);
    else parcels.push(stack);
    stage.tell(hero, fits ? `In the mail: ${name}` : `${name} waits at the City's post office.`, 'good');
  }
}
