import { OPPOSITE, inLine } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { afflict, cure, type Condition } from '../../engine/combat/conditions.ts';
import { strike } from '../../engine/combat/damage.ts';
import { launch } from '../../engine/combat/effects.ts';
import { elementOf } from '../../engine/combat/weapons.ts';
import { gaitOf, hooksOf } from '../../engine/creatures/actions.ts';
import { statsOf } from '../../engine/hero/stats.ts';
import { isWet } from '../../engine/terrain/footing.ts';
import { nearestFreeTile } from '../../engine/world/nearby.ts';

const STUNS = ['frozen', 'stunned'];
/** Stuns do not chain: none can begin during another, or just after it. */
const stun: Pick<Condition, 'bars' | 'immune' | 'ended'> = {
  bars: 'acting',
  immune: STUNS,
  ended: (stage, bearer) => afflict(stage, bearer, 'steady'),
};

function cloak(id: string, more: Partial<Condition>): Condition {
  return {
    id,
    name: 'Cloaked',
    text: 'No creature can sense you, but taking damage tears the cloak and stuns you.',
    ticks: seconds(6),
    stats: { hidden: 1 },
    hooks: {
      hurt(self, { stage }, damage) {
        if (damage === 0) return;
        cure(stage, self, id);
        afflict(stage, self, 'stunned');
      },
    },
    ...more,
  };
}

const invincible: Condition['hooks'] = {
  guarding(self, { stage, blow }) {
    blow.stopped = true;
    stage.cue('block', self);
  },
};

export const CONDITIONS: readonly Condition[] = [
  {
    id: 'burning',
    name: 'Burning',
    text: 'Takes 1 damage a second for 3 seconds, whatever the armor. Water puts it out.',
    ticks: seconds(3),
    cue: 'burn',
    pulse: {
      every: seconds(1),
      act(stage, bearer, { by }) {
        if (isWet(stage.groundAt(bearer)) && gaitOf(stage, bearer) !== 'flies') cure(stage, bearer, 'burning');
        else strike(stage, bearer, { kind: 'condition', attacker: stage.actor(by ?? 0), cause: 'fire', attack: 1 });
      },
    },
  },
  { ...stun, id: 'frozen', name: 'Frozen', text: 'Cannot act for a second.', ticks: seconds(1), cue: 'freeze' },
  { ...stun, id: 'stunned', name: 'Stunned', text: 'Cannot act for a second and a half.', ticks: seconds(1.5) },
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
  { id: 'silenced', name: 'Silenced', text: 'Cannot cast spells for 4 seconds.', ticks: seconds(4), bars: 'casting' },
  {
    id: 'disarmed',
    name: 'Disarmed',
    text: 'Cannot use a weapon or an active for 2 seconds.',
    ticks: seconds(2),
    bars: 'attacking',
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
    name: 'Rosy',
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
    id: 'smashing',
    name: 'Smashing',
    text: 'The next melee blow does triple damage.',
    ticks: seconds(10),
    hooks: {
      aiming(self, { stage, blow }) {
        if (blow.kind !== 'melee') return;
        blow.attack *= 3;
        cure(stage, self, 'smashing');
      },
    },
  },
  {
    id: 'blocking',
    name: 'Blocking',
    text: 'The next blow, shot or spell is stopped and sent back.',
    ticks: seconds(4),
    hooks: {
      guarding(self, clash) {
        const { stage, blow } = clash;
        if (blow.kind === 'condition' || blow.kind === 'hazard') return;
        blow.stopped = true;
        cure(stage, self, 'blocking');
        stage.cue('block', self);
        const { attack, attacker, direction } = blow;
        const back = attacker ? inLine(self, attacker) : direction && OPPOSITE[direction];
        if (blow.kind === 'melee' && attacker)
          strike(stage, attacker, { kind: 'hazard', attacker: self, cause: 'a block', attack });
        else if (back) launch(stage, self, 'ray', { attack, range: 9, direction: back });
        else launch(stage, self, 'wave', { attack, range: 3 });
        // The shield answers as if it had been hit.
        for (const hooks of hooksOf(stage, self)) hooks.hurt?.(self, clash, 0);
      },
    },
  },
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
  cloak('cloaked', {}),
  cloak('phasing', {
    name: 'Phasing',
    text: 'Cloaked, with three points of haste, and able to walk through trees and rocks.',
    stats: { hidden: 1, haste: 3, phases: 1 },
    ended(stage, bearer) {
      if (!stage.isPassable(bearer, gaitOf(stage, bearer))) stage.place(bearer, nearestFreeTile(stage, bearer));
    },
  }),
  { id: 'shielded', name: 'Shielded', text: 'Nothing can hurt you.', ticks: seconds(2.5), hooks: invincible },
  {
    id: 'storming',
    name: 'Storming',
    text: "Nothing can hurt you, you are faster, and your weapon's element lashes at all around.",
    ticks: seconds(4),
    stats: { haste: 3 },
    hooks: invincible,
    pulse: {
      every: seconds(0.6),
      act(stage, hero) {
        if (hero.role !== 'hero') return;
        launch(stage, hero, 'whirl', {
          attack: statsOf(stage.content, hero).attack / 2,
          range: 1,
          element: elementOf(stage.content, hero),
        });
      },
    },
  },
];
