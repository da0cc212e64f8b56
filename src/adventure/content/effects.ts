import { missile, ripple, type EffectKind } from '../combat/effects.ts';

export const EFFECTS: readonly EffectKind[] = [
  missile('arrow', { pace: 1, kind: 'ranged', pierces: false }),
  missile('spark', { pace: 2, kind: 'ranged', pierces: false }),
  missile('ray', { pace: 1, kind: 'spell', pierces: true }),
  ripple('wave'),
];
