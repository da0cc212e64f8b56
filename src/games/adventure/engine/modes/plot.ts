import * as z from 'zod/mini';
import { whole } from '../../../../core/schema.ts';
import { stackSchema } from '../state/stack.ts';

/** The size of the land that each account has. */
export const PLOT = { width: 9, height: 7 } as const;

export const plotSchema = z.object({
  /** From the plot's top left. A tile has at most one floor, and one thing on it. */
  pieces: z.array(z.object({ piece: z.string(), x: whole(0, PLOT.width - 1), y: whole(0, PLOT.height - 1) })),
  chest: z.array(stackSchema),
});

/** An account's house, as it is stored. It is set up on whichever lot is free. */
export type Plot = z.infer<typeof plotSchema>;
