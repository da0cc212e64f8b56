import type { Saga } from '../state/saga.ts';

/** The seed of what a player has been told about a place, such as its weather or its boss. */
export function seedOf({ seed, told }: Saga, place: string): string {
  return told?.[place] ?? seed;
}
