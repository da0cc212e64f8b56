import { wander } from '../../creatures/behaviours.ts';
import { saying } from '../../village/script.ts';
import { villager } from './folk.ts';

export const TOWNSFOLK = [
  villager({
    id: 'elder',
    name: 'Elder',
    text: 'The oldest reader in Thistlewick.',
    page: () => ({ lines: ['Thin out the creatures beyond the fence, and I will trust you with the iron key.'] }),
  }),
  villager({
    id: 'chief',
    name: 'Chief',
    text: 'He has locked himself in.',
    page: () => ({ lines: ['So the Elder trusts you. Take what is in my chest; you will need it.'] }),
  }),
  villager({
    id: 'guard',
    name: 'Guard',
    text: 'Keeps the gate.',
    page: () => ({ lines: ['Nothing with corners gets past this gate.'] }),
  }),
  villager({
    id: 'guy',
    name: 'Guy',
    text: 'Strolls through town.',
    behaviours: [wander(6)],
    page: () => ({ lines: ['Fine day for a walk.'] }),
  }),
  villager({
    id: 'girl',
    name: 'Girl',
    text: 'Strolls through town.',
    behaviours: [wander(6)],
    page: () => ({ lines: ['Every lake has an island, and every island a secret.'] }),
  }),
];

export const TOWN_SIGNS = [saying('chiefs-sign', 'Sign', 'Find key.')];
