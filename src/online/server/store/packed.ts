// Characters, plots and mail are stored packed. One that is damaged is refused, and so never overwritten.
import * as z from 'zod/mini';
import { readChunk } from '../../../core/pack.ts';
import { PIECES } from '../../../games/adventure/chapters/city/rules/pieces.ts';
import { CONTENT } from '../../../games/adventure/chapters/whole.ts';
import { characterSchema, type Character } from '../../../games/adventure/engine/modes/character.ts';
import { plotSchema, type Plot } from '../../../games/adventure/engine/modes/plot.ts';
import { stackSchema, type Stack } from '../../../games/adventure/engine/state/stack.ts';
import { verifyStack } from '../../../games/adventure/engine/world/verify.ts';
import { OnlineError } from '../../net/faults.ts';

/** `stacksOf` may also throw, for any other id that is not known. */
function read<T>(what: string, bytes: Uint8Array, schema: z.ZodMiniType<T>, stacksOf: (value: T) => Stack[]): T {
  try {
    const value = readChunk({ [what]: bytes }, what, schema);
    for (const stack of stacksOf(value)) verifyStack(CONTENT, stack);
    return value;
  } catch (error) {
    throw new OnlineError('refused', `Your ${what} cannot be read, and is left as it is: ${(error as Error).message}`);
  }
}

export function readCharacter(bytes: Uint8Array): Character {
  return read('character', bytes, characterSchema, ({ past, parcels }) => {
    for (const item of Object.keys(past.purse)) CONTENT.items.get(item);
    for (const { id } of past.quests) CONTENT.quests.get(id);
    return [...past.bag, ...past.stash, ...Object.values(past.worn), ...parcels];
  });
}

export function readPlot(bytes: Uint8Array | null): Plot {
  if (!bytes) return { pieces: [], chest: [] };
  return read('plot', bytes, plotSchema, ({ pieces, chest }) => {
    for (const { piece } of pieces) PIECES.get(piece);
    return chest;
  });
}

export function readMail(bytes: Uint8Array): Stack[] {
  return read('mail', bytes, z.array(stackSchema), (stacks) => stacks);
}
