import type { Study } from './study.ts';

/** By game. */
export const STUDIES: Readonly<Record<string, () => Promise<Study>>> = {
  adventure: async () => (await import('./adventure/study.ts')).study,
  kit: async () => (await import('./kit.ts')).study,
  delve: async () => (await import('./delve.ts')).study,
  cards: async () => (await import('./cards.ts')).study,
  party: async () => (await import('./party.ts')).study,
  valor: async () => (await import('./valor.ts')).study,
};
