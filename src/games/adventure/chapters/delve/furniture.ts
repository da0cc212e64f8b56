// The props and folk that behave otherwise when there is only one life.
import type { Content } from '../../engine/content/content.ts';
import { REWARD, WARE } from '../../engine/dungeon/rooms.ts';
import { missing, restore } from '../../engine/hero/vitals.ts';
import { equip } from '../../engine/items/gear.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { saying, type Script } from '../../engine/village/script.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { ADVICE } from '../dungeons/furniture.ts';
import { altarIn } from './deals.ts';
import { stairsIn } from './stairs.ts';

/** Puts on a piece of gear that has just gone into the bag. What it replaces takes its place there. */
export function wieldNewest(stage: Stage, hero: Hero, item: string): void {
  const { slot } = stage.content.items.get(item);
  const index = hero.bag.findLastIndex((stack) => stack.item === item);
  if (slot && index >= 0) equip(stage, hero, index, slot);
}

function wornAtOnce(kind: PropKind): PropKind {
  return {
    ...kind,
    use(stage, hero, prop) {
      kind.use?.(stage, hero, prop);
      wieldNewest(stage, hero, prop.holds!);
    },
  };
}

const mendOnce: PropKind['use'] = (stage, hero, halo) => {
  if (missing(stage, hero, 'health') === 0) return;
  restore(stage, hero, 'health');
  restore(stage, hero, 'mana');
  stage.removeProp(halo);
  stage.cue('halo', hero);
  stage.tell(hero, 'The halo heals you, and goes out.', 'good');
};

export const delveProps = (before: Content): PropKind[] => [
  ...[before.props.get(REWARD), before.props.get(WARE), altarIn(before)].map(wornAtOnce),
  { ...before.props.get('halo'), use: mendOnce, onEnter: mendOnce },
  stairsIn(before),
];

export const DELVE_SCRIPTS: readonly Script[] = [
  {
    id: 'doorkeeper',
    title: 'Doorkeeper',
    page: ({ stage }) => ({
      lines: [
        'One life, and no way back up. Every floor has a *treasure room*, a *shop*, and a *cracked wall* for a bomb.',
        ADVICE[stage.declared.floor!.theme.id]!,
      ],
    }),
  },
  {
    id: 'warden',
    title: 'Warden',
    page: ({ stage }) => ({
      lines: [
        stage.content.bosses.get(stage.zone.bouts[0]!.boss).hint,
        'The halo here heals once. It calls nobody back.',
      ],
    }),
  },
  saying('pedlar', 'Pedlar', 'Stand at a thing and *buy* it [P], and it is yours. Coins are no use to the dead.'),
];
