// Every gold creature has one of these traits, which shows as soon as it is angered.
import { seconds } from '../../../../core/time.ts';
import { afflict, type Condition } from '../../engine/combat/conditions.ts';
import { strike } from '../../engine/combat/damage.ts';
import type { Chapter } from '../../engine/content/chapter.ts';
import { blameOf } from '../../engine/creatures/actions.ts';
import { fullHealth } from '../../engine/creatures/life.ts';
import { blink, splitsInto } from '../../engine/creatures/tricks.ts';

function trait(id: string, name: string, text: string, rules: Partial<Condition>): Condition {
  return { id, name, text, ticks: seconds(86_400), marksElite: true, comesFrom: 'A gold creature', ...rules };
}

const BROOD = 'fly';
const RALLY_TILES = 5;

const TRAITS = [
  trait(
    'armored',
    'Armored',
    'Shrugs off most of every blow, but not just after its own attack. Bait it, then strike.',
    {
      hooks: {
        guarding(self, { stage, blow }) {
          if (self.role !== 'creature' || stage.tick < self.restsUntil || blow.kind === 'condition') return;
          blow.attack /= 4;
          stage.cue('block', self);
        },
      },
    },
  ),
  trait('swift', 'Swift', 'Outruns you, and is soon ready after an attack. Do not turn your back.', {
    stats: { haste: 6 },
  }),
  trait('spiked', 'Spiked', 'Bristles while it winds up, and then hurts whoever hits it by hand. Wait, or shoot.', {
    hooks: {
      hurt(self, { stage, blow }) {
        if (self.role === 'creature' && self.intent && blow.kind === 'melee' && blow.attacker)
          strike(stage, blow.attacker, { kind: 'hazard', attacker: self, cause: blameOf(stage, self), attack: 2 });
      },
    },
  }),
  trait('thirsty', 'Thirsty', 'Each hit on a hero gives it back a third of its health. Trading blows never pays.', {
    hooks: {
      landed(self, { stage, target }) {
        // A pet cannot dodge, and would keep it alive for ever.
        if (self.role !== 'creature' || self.health === 0 || target.role !== 'hero') return;
        const full = fullHealth(stage.content.breeds.get(self.breed), true);
        self.health = Math.min(full, self.health + Math.round(full / 3));
        stage.cue('heal', self);
      },
    },
  }),
  trait('elusive', 'Elusive', 'Blinks away when it is hit, unless it is attacking. Make the first blow count.', {
    hooks: {
      hurt(self, { stage, blow }) {
        if (self.role !== 'creature' || self.health === 0 || blow.kind === 'condition') return;
        if (!self.intent && self.dash === undefined && stage.tick >= self.restsUntil) blink(stage, self);
      },
    },
  }),
  trait('rallying', 'Rallying', 'Hastens every creature near it. Slay it first.', {
    pulse: {
      every: seconds(2),
      act(stage, self) {
        for (const kin of stage.creatures.within(self, RALLY_TILES))
          if (kin !== self && kin.side === 'wild' && kin.mood === 'angry') afflict(stage, kin, 'rushing');
      },
    },
  }),
  trait('teeming', 'Teeming', 'Two flies burst out of it when it dies. Keep a dodge in hand.', {
    hooks: splitsInto(BROOD),
  }),
];

export const chapter: Chapter = { conditions: TRAITS };
