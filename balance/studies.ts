import type { Study } from './study.ts';

/** By game. */
export const STUDIES: Readonly<Record<string, () => Promise<Study>>> = {
  cards: async () => (await import('./cards.ts')).study,
  party: async () => (await import('./party.ts')).study,
  valor: async () => (await import('./valor.ts')).study,
};
