import { Catalog } from '../../../core/catalog.ts';
import type { Upgrade } from '../rules/card.ts';
import { block, earworm, fixed } from '../rules/effects.ts';

export const UPGRADES = new Catalog<Upgrade>('upgrade', [
  { id: 'louder', name: 'Louder', text: 'More power.', keywords: ['power'], staple: true, louder: true },
  { id: 'retune', name: 'Retune', text: 'Change its note to any other.', staple: true, retunes: true },
  { id: 'mellow', name: 'Mellow', text: 'It also gives 2 block.', keywords: ['block'], effect: fixed(block, 2) },
  { id: 'catchy', name: 'Catchy', text: 'It also adds 1 Earworm.', keywords: ['earworm'], effect: fixed(earworm, 1) },
  { id: 'held', name: 'Held', text: 'If you do not play it, it stays in your hand as an extra card.', trait: 'held' },
  {
    id: 'legato',
    name: 'Legato',
    text: 'Opening a tune with it always gains Groove.',
    keywords: ['groove'],
    trait: 'legato',
  },
]);
