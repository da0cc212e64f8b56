import { attack } from '../combat/weapons.ts';
import type { PropKind } from '../props/prop-kind.ts';
import { enterPortal, open, openChest, smash, touchHalo, whyNotOpen } from '../props/uses.ts';
import { beginTalk } from '../village/talk.ts';

const always = (): boolean => true;

export const PROPS: readonly PropKind[] = [
  {
    id: 'chest',
    name: 'Chest',
    text: 'Holds gear and supplies.',
    holds: 'loot',
    isSolid: always,
    verb: (chest) => (chest.open ? undefined : chest.lock ? 'Unlock' : 'Open'),
    objection: whyNotOpen,
    use: openChest,
  },
  {
    id: 'pot',
    name: 'Pot',
    text: 'Smash it for coins, health or mana.',
    holds: 'loot',
    isSolid: always,
    verb: () => 'Smash',
    use(stage, hero, pot) {
      if (!attack(stage, hero, hero.facing).ok) smash(stage, hero, pot);
    },
    onStruck: smash,
  },
  {
    id: 'door',
    name: 'Door',
    text: 'Walk in, and the roof lifts. Some need a key.',
    isSolid: (door) => !door.open,
    verb: (door) => (door.open ? undefined : door.lock ? 'Unlock' : 'Open'),
    objection: whyNotOpen,
    use: open,
  },
  {
    id: 'portal',
    name: 'Portal',
    text: 'Leads to another place.',
    holds: 'places',
    isSolid: always,
    verb: () => 'Enter',
    use: enterPortal,
  },
  {
    id: 'sign',
    name: 'Sign',
    text: 'Worth a read.',
    holds: 'scripts',
    isSolid: always,
    verb: () => 'Read',
    use: beginTalk,
  },
  {
    id: 'halo',
    name: 'Halo',
    text: 'Heals whoever steps into it. You return to life at the last one you touched.',
    isSolid: () => false,
    verb: () => undefined,
    use: touchHalo,
    onEnter: touchHalo,
  },
];
