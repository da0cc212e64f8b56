// What late coins and experience buy. Each changes how a hero fights, and no journey pays for them all.
import { seconds } from '../../../../core/time.ts';
import type { Blow, Hooks } from '../../engine/combat/blow.ts';
import { afflict, cure, suffers } from '../../engine/combat/conditions.ts';
import { launch } from '../../engine/combat/effects.ts';
import { statsOf } from '../../engine/hero/stats.ts';
import { missing, restore } from '../../engine/hero/vitals.ts';
import type { Item } from '../../engine/items/item.ts';
import { shed } from '../../engine/items/ledger.ts';
import { HUNDRED } from '../../engine/state/units.ts';
import type { Ware } from '../../engine/village/script.ts';
import { ware } from '../../engine/village/shop.ts';
import { pause } from '../base/conditions.ts';
import { tool } from '../base/items/kinds.ts';

export const LAST_BREATH = pause('last-breath', 'Last breath', 'Last stand cannot save you again yet.', seconds(120));

interface Mastery {
  readonly item: Item;
  readonly ware: Ware;
}

function mastery(id: string, name: string, experience: number, text: string, hooks: Hooks, causes?: string[]): Mastery {
  return {
    item: tool(id, name, `A mastery. ${text}`, { tier: 'epic', hooks, causes }),
    ware: ware(`1 ${id}`, `${experience} xp`, `${Math.round(experience * 0.54)} coin`),
  };
}

const isWeaponBlow = ({ kind }: Blow): boolean => kind === 'melee' || kind === 'ranged';

const LESSER = [
  mastery(
    'hush',
    'Hush',
    600,
    'Your spells silence what they hit, so that it can neither shoot nor cast.',
    {
      landed: (_self, { stage, blow, target }) =>
        blow.kind === 'spell' ? afflict(stage, target, 'silenced') : undefined,
    },
    ['silenced'],
  ),
  mastery('siphon', 'Siphon', 800, 'Every blow of your weapon draws half a point of mana.', {
    landed(self, { stage, blow }) {
      if (self.role === 'hero' && isWeaponBlow(blow)) restore(stage, self, 'mana', 0.5);
    },
  }),
  mastery('second-wind', 'Second wind', 1100, 'After a well-timed dodge, you can dodge again at once.', {
    countered: (self, stage) => cure(stage, self, 'winded'),
  }),
  mastery('backlash', 'Backlash', 1500, 'A well-timed dodge sends out a wave, as strong as your weapon.', {
    countered: (self, stage) => launch(stage, self, 'wave', { attack: statsOf(stage.content, self).attack, range: 2 }),
  }),
];

const GREATER = [
  mastery(
    'wrench',
    'Wrench',
    1800,
    'A critical blow disarms, and every counter with a weapon is one.',
    {
      landed: (_self, { stage, blow, target }) => (blow.critical ? afflict(stage, target, 'disarmed') : undefined),
    },
    ['disarmed'],
  ),
  mastery('follow-through', 'Follow-through', 2000, 'A blow that slays carries on into every foe around its victim.', {
    killed(self, { stage, blow, target: { x, y } }) {
      if (isWeaponBlow(blow)) launch(stage, self, 'wave', { x, y, attack: blow.attack, range: 2 });
    },
  }),
  mastery(
    'thrift',
    'Thrift',
    2200,
    'Each foe that a spell of yours slays gives 2 mana back, and a heart if you are at half health.',
    {
      killed(self, { stage, blow, target }) {
        if (self.role !== 'hero' || blow.kind !== 'spell') return;
        restore(stage, self, 'mana', 2);
        if (missing(stage, self, 'health') >= self.health) shed(stage, target, 'heart', 'gear:thrift', self.id);
      },
    },
  ),
  mastery(
    'last-stand',
    'Last stand',
    2600,
    'Once in two minutes, a deadly blow leaves you 1 health, and 2 seconds of safety.',
    {
      hurt(self, { stage }) {
        if (self.role !== 'hero' || self.health > 0 || self.fate || suffers(self, LAST_BREATH.id)) return;
        self.health = HUNDRED;
        self.safeUntil = stage.tick + seconds(2);
        afflict(stage, self, LAST_BREATH.id);
        stage.cue('respawn', self);
        stage.tell(self, 'You make your last stand!', 'good');
      },
    },
  ),
];

export const MASTERIES: readonly Item[] = [...LESSER, ...GREATER].map(({ item }) => item);
/** The camps teach the lesser ones, and the outlands all. */
export const LESSER_LESSONS: readonly Ware[] = LESSER.map((each) => each.ware);
export const LESSONS: readonly Ware[] = [...LESSER, ...GREATER].map((each) => each.ware);
