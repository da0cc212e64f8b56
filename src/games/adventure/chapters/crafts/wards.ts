// What the defensive spells and the actives leave on a hero. None can be kept up for ever.
import { OPPOSITE, inLine } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { afflict, cure, suffers, type Condition } from '../../engine/combat/conditions.ts';
import { strike } from '../../engine/combat/damage.ts';
import { launch } from '../../engine/combat/effects.ts';
import { elementOf } from '../../engine/combat/weapons.ts';
import { gaitOf, hooksOf, isBoss, statOf } from '../../engine/creatures/actions.ts';
import { statsOf } from '../../engine/hero/stats.ts';
import type { Item } from '../../engine/items/item.ts';
import { shed } from '../../engine/items/ledger.ts';
import type { Actor } from '../../engine/state/actor.ts';
import { nearestFreeTile } from '../../engine/world/nearby.ts';
import { Stage } from '../../engine/world/stage.ts';
import { pause } from '../base/conditions.ts';
import { inBag } from '../base/items/kinds.ts';

const SPENT_SECONDS = 6;

function reappear(stage: Stage, bearer: Actor): void {
  if (bearer.role === 'hero') bearer.seenAt = undefined;
  afflict(stage, bearer, 'spent');
}

function cloak(id: string, more: Partial<Condition>): Condition {
  return {
    id,
    name: 'Cloaked',
    text: 'Nobody can see you, and a boss strikes where you vanished. Your first blow does double damage, and ends it. Taking damage ends it too, and stuns you.',
    ticks: seconds(6),
    needsGear: true,
    stats: { hidden: 1 },
    ended: reappear,
    hooks: {
      aiming(self, { stage, blow }) {
        blow.attack *= 2;
        blow.critical = true;
        cure(stage, self, id);
      },
      hurt(self, { stage }, damage) {
        if (damage === 0) return;
        cure(stage, self, id);
        afflict(stage, self, 'stunned');
      },
    },
    ...more,
  };
}

const invincible: Pick<Condition, 'hooks' | 'ended' | 'needsGear'> = {
  needsGear: true,
  ended: (stage, bearer) => afflict(stage, bearer, 'spent'),
  hooks: {
    guarding(self, { stage, blow }) {
      blow.stopped = true;
      stage.cue('block', self);
    },
  },
};

export const WARD_CONDITIONS: readonly Condition[] = [
  { ...pause('spent', 'Spent', 'No Cloak or Shield can be cast yet.', seconds(SPENT_SECONDS)), gauge: 'Spent' },
  pause('jarred', 'Jarred', 'Block cannot be used again yet.', seconds(14)),
  pause('strained', 'Strained', 'Smash cannot be used again yet.', seconds(4)),
  {
    id: 'smashing',
    causes: ['stunned'],
    name: 'Smashing',
    text: 'The next blow or shot does eight times the damage, and stuns. A boss or a hero takes triple.',
    ticks: seconds(10),
    needsGear: true,
    ended: (stage, bearer) => afflict(stage, bearer, 'strained'),
    hooks: {
      aiming(self, { stage, blow, target }) {
        if (blow.kind !== 'melee' && blow.kind !== 'ranged') return;
        const isGreat = isBoss(stage, target);
        blow.attack *= isGreat || target.role === 'hero' ? 3 : 8;
        if (!isGreat) afflict(stage, target, 'stunned');
        cure(stage, self, 'smashing');
      },
    },
  },
  {
    id: 'blocking',
    name: 'Blocking',
    text: 'The next blow, shot or spell is stopped and sent back.',
    ticks: seconds(6),
    needsGear: true,
    ended(stage, bearer) {
      if (!suffers(bearer, 'jarred')) shed(stage, bearer, 'charge', 'recovered');
      afflict(stage, bearer, 'jarred');
    },
    hooks: {
      guarding(self, clash) {
        const { stage, blow } = clash;
        if (blow.kind === 'condition' || blow.kind === 'hazard') return;
        blow.stopped = true;
        afflict(stage, self, 'jarred');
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
  cloak('cloaked', {}),
  cloak('phasing', {
    name: 'Phasing',
    text: 'Cloaked, with three points of haste, and able to pass through all that nobody has built.',
    stats: { hidden: 1, haste: 3, phases: 1 },
    ended(stage, bearer) {
      reappear(stage, bearer);
      if (!stage.isPassable(bearer, gaitOf(stage, bearer))) stage.place(bearer, nearestFreeTile(stage, bearer));
    },
  }),
  { id: 'shielded', name: 'Shielded', text: 'Nothing can hurt you.', ticks: seconds(2.5), ...invincible },
  {
    id: 'storming',
    name: 'Storming',
    text: "Nothing can hurt you, you are faster, and your weapon's element lashes at all around.",
    ticks: seconds(4),
    stats: { haste: 3 },
    ...invincible,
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

const WARDS = ['cloaked', 'phasing', 'shielded', 'storming', 'spent'];

function ward(look: string, name: string, grade: 1 | 2, condition: string, text: string): Item {
  return {
    ...inBag,
    id: grade === 1 ? look : `${look}-2`,
    name: `${name} lvl ${grade}`,
    text: `${text} ${2 + grade} mana, and ${SPENT_SECONDS} seconds to recover.`,
    tier: grade === 1 ? 'rare' : 'epic',
    slot: 'spell',
    look,
    grade,
    causes: [condition],
    spell: {
      mana: 2 + grade,
      objection: (hero) => (WARDS.some((id) => suffers(hero, id)) ? `${name} has not recovered yet.` : undefined),
      release(stage, hero) {
        afflict(stage, hero, condition);
        if (statOf(stage, hero, 'hidden') > 0) hero.seenAt = { x: hero.x, y: hero.y };
      },
    },
  };
}

export const WARD_SPELLS: readonly Item[] = [
  ward(
    'cloak',
    'Cloak',
    1,
    'cloaked',
    'You are invisible for 6 seconds, or until you strike for double damage. Taking damage stuns you.',
  ),
  ward(
    'cloak',
    'Cloak',
    2,
    'phasing',
    'Invisible and fast for 6 seconds, you pass through trees, rocks, cliffs and water.',
  ),
  ward('bubble', 'Shield', 1, 'shielded', 'A bubble makes you invincible for 2.5 seconds.'),
  ward(
    'bubble',
    'Shield',
    2,
    'storming',
    "Invincible and fast for 4 seconds, you lash all around with your weapon's element.",
  ),
];
