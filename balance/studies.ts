import type { Study } from './study.ts';

/** By game. */
export const STUDIES: Readonly<Record<string, () => Promise<Study>>> = {
  cards: async () => (await import('./cards.ts')).study,
};
