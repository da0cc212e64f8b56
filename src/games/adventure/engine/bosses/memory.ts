// What a boss keeps from tick to tick. Each boss declares its fields, which are saved with the bout and checked on load.
import * as z from 'zod/mini';
import type { Bout } from '../state/bout.ts';

/** Reads the fields that it declares from a fight whose boss lists it. The result may be written to. */
export interface Memory<Fields = object> {
  (fight: { readonly bout: Bout }): Fields;
  readonly schema: z.ZodMiniType<Fields>;
}

export function memory<Shape extends z.core.$ZodShape>(shape: Shape): Memory<z.output<z.ZodMiniObject<Shape>>> {
  type Fields = z.output<z.ZodMiniObject<Shape>>;
  return Object.assign(({ bout }: { readonly bout: Bout }) => bout.memory as Fields, { schema: z.object(shape) });
}

export const tileSchema = z.object({ x: z.int(), y: z.int() });

/** The usual kinds of field, each with the value that it has when a fight begins. */
export const field = {
  /** A count, a tick or an id. */
  number: z._default(z.number(), 0),
  /** A number that is unset at first. */
  maybe: z.optional(z.number()),
  tiles: z._default(z.array(tileSchema), () => []),
  list: <Entry extends z.ZodMiniType>(entry: Entry) => z._default(z.array(entry), () => []),
  byHero: <Value extends z.ZodMiniType>(value: Value) => z._default(z.record(z.string(), value), () => ({})),
};

/** A boss's whole memory: as it is when a fight begins or, given what was saved, that with every field checked. */
export function memoryFor(parts: readonly Memory[] = [], saved: object = {}): Bout['memory'] {
  return Object.assign({}, ...parts.map(({ schema }) => schema.parse(saved))) as Bout['memory'];
}
