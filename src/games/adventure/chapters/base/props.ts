import { attack } from '../../engine/combat/weapons.ts';
import { cropProp } from '../../engine/crafts/farming.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { enterPortal, open, openChest, smash, touchHalo, whyBarred, whyNotOpen } from '../../engine/props/uses.ts';
import { beginTalk } from '../../engine/village/talk.ts';

const opening: Pick<PropKind, 'verb' | 'objection'> = {
  verb: (prop) => (prop.open ? undefined : prop.lock ? 'Unlock' : 'Open'),
  objection: whyNotOpen,
};

export const way = (id: string, name: string, verb: string): PropKind => ({
  id,
  name,
  text: 'Leads to another place.',
  holds: 'places',
  nameOf: ({ holds }, stage) => stage.content.signposts.get(holds!).name,
  verb: () => verb,
  objection: whyBarred,
  use: enterPortal,
});

export const speaking = (id: string, name: string, verb: string, text: string): PropKind => ({
  id,
  name,
  text,
  holds: 'scripts',
  verb: () => verb,
  use: beginTalk,
});

const chest: PropKind = {
  ...opening,
  id: 'chest',
  name: 'Chest',
  text: 'Holds gear and supplies.',
  holds: 'loot',
  use: openChest,
};

export const PROPS: readonly PropKind[] = [
  chest,
  {
    ...chest,
    id: 'nomads-chest',
    name: "Nomad's chest",
    text: 'Holds the silver key. Earn it, or steal it and fight.',
    holds: 'scripts',
    use: beginTalk,
  },
  {
    id: 'pot',
    name: 'Pot',
    text: 'Smash it for coins, health or mana.',
    holds: 'loot',
    verb: () => 'Smash',
    use(stage, hero, pot) {
      if (!attack(stage, hero, hero.facing).ok) smash(stage, hero, pot);
    },
    onStruck: smash,
  },
  {
    ...opening,
    id: 'door',
    name: 'Door',
    text: 'Walk in, and the roof lifts. Some need a key.',
    isSolid: (door) => !door.open,
    use: open,
  },
  {
    ...opening,
    id: 'wicket',
    name: 'Fence door',
    text: 'A door in a fence.',
    isSolid: (door) => !door.open,
    use: open,
  },
  {
    ...speaking('gate', 'Town gate', 'Hail', 'A guard opens it for a fee, which is paid once.'),
    isSolid: (gate) => !gate.open,
    verb: (gate) => (gate.open ? undefined : 'Hail'),
  },
  way('portal', 'Portal', 'Enter'),
  way('mine', 'Mine', 'Enter'),
  way('ladder', 'Ladder', 'Climb up'),
  speaking('sign', 'Sign', 'Read', 'Worth a read.'),
  speaking('war-table', 'War table', 'Play', 'Offers the games of Legends.'),
  speaking('home-chest', 'Your chest', 'Open', 'Keeps what you put in it, even through death.'),
  speaking('bed', 'Your bed', 'Rest', 'Heals you, and passes the time.'),
  {
    id: 'halo',
    name: 'Halo',
    text: 'Heals whoever steps into it. You return to life at the last one you touched, and can travel between all of them.',
    isSolid: () => false,
    use: touchHalo,
    onEnter: touchHalo,
  },
  {
    id: 'bubbles',
    name: 'Bubbles',
    text: 'A fishing spot. It rises in water that you have watched for a few seconds, and scatters if you swim into it.',
    isSolid: () => false,
    onEnter: (stage, _hero, spot) => stage.removeProp(spot),
  },
  cropProp,
];
