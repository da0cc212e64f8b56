import type { Condition } from '../combat/conditions.ts';

export const CONDITIONS: readonly Condition[] = [
  { id: 'slowed', name: 'Slowed', text: 'Every step and blow takes half as long again.', stats: { haste: -5 } },
  { id: 'rushing', name: 'Rushing', text: 'Three points of haste.', stats: { haste: 3 } },
];
