import { seconds } from '../../../../core/time.ts';
import { afflict, cure, type Condition } from '../../engine/combat/conditions.ts';
import { strike } from '../../engine/combat/damage.ts';
import { gaitOf } from '../../engine/creatures/actions.ts';
import { heroBehind } from '../../engine/creatures/life.ts';
import { statsOf } from '../../engine/hero/stats.ts';
import { isWet } from '../../engine/terrain/footing.ts';

const STUNS = ['frozen', 'stunned'];
/** Stuns do not chain: none can begin during another, or just after it. */
const stun: Pick<Condition, 'bars' | 'immune' | 'ended'> = {
  bars: 'acting',
  immune: STUNS,
  ended: (stage, bearer) => afflict(stage, bearer, 'steady'),
};

/** Seconds between two sips from flasks of one kind. */
export const SIP_SECONDS = 15;

/** A state that only keeps time. */
export function pause(id: string, name: string, text: string, ticks: number): Condition {
  return { id, name, text, ticks, unseen: true };
}

/** Fire hurts a creature in step with the weapon of the hero who lit it. `share` is 1 for a full blaze. */
function burn(share: number): Condition['pulse'] {
  return {
    every: seconds(1),
    act(stage, bearer, { id, by }) {
      const attacker = stage.actor(by ?? 0);
      const hero = bearer.side === 'wild' ? heroBehind(stage, attacker) : undefined;
      const attack = share * Math.max(1, hero ? statsOf(stage.content, hero).attack / 5 : 1);
      if (isWet(stage.groundAt(bearer)) && gaitOf(stage, bearer) !== 'flies') cure(stage, bearer, id);
      else strike(stage, bearer, { kind: 'condition', attacker, cause: 'fire', attack });
    },
  };
}

const offBalance = {
  ticks: seconds(2),
  hooks: { guarding: (_self, { blow }) => void (blow.attack *= 1.2) },
} satisfies Partial<Condition>;

export const CONDITIONS: readonly Condition[] = [
  {
    id: 'burning',
    name: 'Burning',
    text: 'Takes damage each second for 3 seconds, whatever the armor: 1, or a fifth of the attack of a hero who lit it. Water puts it out.',
    onBosses: 'scorched',
    ticks: seconds(3),
    cue: 'burn',
    pulse: burn(1),
  },
  {
    id: 'scorched',
    name: 'Scorched',
    text: 'A boss burns half as fiercely, for 2 seconds.',
    comesFrom: 'Setting a boss on fire',
    ticks: seconds(2),
    cue: 'burn',
    pulse: burn(0.5),
  },
  {
    ...offBalance,
    id: 'chilled',
    name: 'Chilled',
    text: 'A boss is slowed rather than frozen, and takes a fifth more damage.',
    comesFrom: 'Freezing a boss',
    cue: 'freeze',
    stats: { haste: -3 },
  },
  {
    ...offBalance,
    id: 'shaken',
    name: 'Shaken',
    text: 'A boss fights on, but takes a fifth more damage.',
    comesFrom: 'Stunning, silencing or disarming a boss',
  },
  ...['health', 'mana'].map((pool) =>
    pause(`sipped-${pool}`, 'Sated', `No ${pool} flask is drunk from yet.`, seconds(SIP_SECONDS)),
  ),
  pause('chewing', 'Chewing', 'In a fight, nothing more can be eaten yet.', seconds(SIP_SECONDS)),
  pause('nourished', 'Nourished', 'Earth can heal no more yet.', seconds(8)),
  pause('blotted', 'Blotted', 'A void weapon can rub out no other mark yet.', seconds(5)),
  {
    ...stun,
    id: 'frozen',
    name: 'Frozen',
    text: 'Cannot act for a second.',
    ticks: seconds(1),
    cue: 'freeze',
    onBosses: 'chilled',
  },
  {
    ...stun,
    id: 'stunned',
    name: 'Stunned',
    text: 'Cannot act for a second and a half.',
    ticks: seconds(1.5),
    onBosses: 'shaken',
  },
  {
    id: 'steady',
    name: 'Steady',
    text: 'Cannot be frozen or stunned again yet.',
    ticks: seconds(2),
    immune: STUNS,
    unseen: true,
  },
  {
    id: 'slowed',
    name: 'Slowed',
    text: 'Every step and blow takes half as long again.',
    ticks: seconds(3),
    stats: { haste: -5 },
  },
  {
    id: 'silenced',
    name: 'Silenced',
    text: 'Cannot cast spells for 4 seconds.',
    ticks: seconds(4),
    bars: 'casting',
    onBosses: 'shaken',
  },
  {
    id: 'disarmed',
    name: 'Disarmed',
    text: 'Cannot use a weapon or an active for 2 seconds.',
    ticks: seconds(2),
    bars: 'attacking',
    onBosses: 'shaken',
  },
  {
    id: 'dripping',
    name: 'Dripping',
    text: 'Fresh out of the water, and too wet to burn.',
    ticks: seconds(2),
    immune: ['burning'],
    unseen: true,
  },
  { id: 'rushing', name: 'Rushing', text: 'Three points of haste.', ticks: seconds(4), stats: { haste: 3 } },
  {
    id: 'rosy',
    name: 'Quick on pink',
    text: 'Three points of haste, while on pink ground.',
    ticks: seconds(0.3),
    stats: { haste: 3 },
  },
  {
    id: 'radiant',
    name: 'Radiant',
    text: 'One more power, magic, armor and haste, while on pink ground.',
    ticks: seconds(0.3),
    stats: { power: 1, magic: 1, armor: 1, haste: 1 },
  },
  {
    id: 'greyed',
    name: 'Greyed',
    text: 'Drained of colour, and takes half as much damage again.',
    ticks: seconds(5),
    hooks: { guarding: (_self, { blow }) => void (blow.attack *= 1.5) },
  },
  { id: 'drained', name: 'Drained', text: 'Has already given up its charge.', ticks: seconds(86_400), unseen: true },
  {
    id: 'parrying',
    name: 'Parrying',
    text: 'Turns aside every blow and shot, but no spell.',
    ticks: seconds(2.5),
    hooks: {
      guarding(self, { stage, blow }) {
        blow.stopped = blow.kind === 'melee' || blow.kind === 'ranged';
        if (blow.stopped) stage.cue('block', self);
      },
    },
  },
];
