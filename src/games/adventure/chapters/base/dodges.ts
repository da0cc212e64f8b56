// Each class's defensive move, and the counter that it opens when it is timed well.
import { stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import type { Hooks } from '../../engine/combat/blow.ts';
import { afflict, cure, isBarred, type Condition } from '../../engine/combat/conditions.ts';
import { launch } from '../../engine/combat/effects.ts';
import { elementOf, styleOf } from '../../engine/combat/weapons.ts';
import { DODGE_WINDOW, openCounter, type Dodge } from '../../engine/hero/dodging.ts';
import { statsOf } from '../../engine/hero/stats.ts';
import { restore } from '../../engine/hero/vitals.ts';
import { pause } from './conditions.ts';

const COUNTER = { ticks: seconds(2.5), comesFrom: 'A well-timed dodge' };

/** Multiplies the next blow or shot. */
function nextBlow(id: string, times: number): Hooks {
  return {
    aiming(self, { stage, blow }) {
      if (blow.kind === 'spell') return;
      blow.attack *= times;
      blow.critical = true;
      cure(stage, self, id);
    },
  };
}

export const DODGE_CONDITIONS: readonly Condition[] = [
  {
    ...pause('dodging', 'Dodging', 'No blow can land.', DODGE_WINDOW),
    hooks: {
      guarding(self, { stage, blow }) {
        if (blow.kind === 'condition' || self.role !== 'hero') return;
        blow.stopped = true;
        if (blow.kind !== 'hazard') openCounter(stage, self, blow.attacker);
      },
    },
  },
  { ...pause('winded', 'Winded', 'Cannot dodge again yet.', seconds(1.5)), bars: 'dodging' },
  pause('countering', 'Countering', 'This dodge has had its reward.', DODGE_WINDOW),
  { ...COUNTER, id: 'ambush', name: 'Ambush', text: 'The next blow does triple damage.', hooks: nextBlow('ambush', 3) },
  {
    ...COUNTER,
    id: 'riposte',
    name: 'Riposte',
    text: 'The next blow does double damage.',
    hooks: nextBlow('riposte', 2),
  },
  {
    ...COUNTER,
    id: 'surge',
    name: 'Surge',
    text: 'Spells do half as much damage again.',
    hooks: { aiming: (_self, { blow }) => void (blow.attack *= blow.kind === 'spell' ? 1.5 : 1) },
  },
  { ...COUNTER, id: 'volley', name: 'Volley', text: 'Eight points of haste.', stats: { haste: 8 } },
];

export const ROLL: Dodge = {
  name: 'Roll',
  text: 'Rolls two tiles, right past a foe. Timed well, the next blow does triple damage.',
  tiles: 2,
  cue: 'roll',
  counter: 'ambush',
};

export const PARRY: Dodge = {
  name: 'Parry',
  text: 'Stands and turns a blow aside. That stuns a foe in reach and disarms one farther off, and the next blow does double damage.',
  tiles: 0,
  cue: 'equip',
  counter: 'riposte',
  answer(stage, hero, foe) {
    stage.cue('block', hero);
    if (foe) afflict(stage, foe, stepsBetween(hero, foe) <= 2 ? 'stunned' : 'disarmed');
  },
};

export const BLINK: Dodge = {
  name: 'Blink',
  text: 'Vanishes, and appears three tiles on. Timed well, it gives 2 mana, silences the foe, and strengthens spells.',
  tiles: 3,
  cue: 'blink',
  counter: 'surge',
  answer(stage, hero, foe) {
    restore(stage, hero, 'mana', 2);
    if (foe) afflict(stage, foe, 'silenced');
  },
};

export const VAULT: Dodge = {
  name: 'Vault',
  text: 'Shoots, and leaps two tiles back. Timed well, it slows the foe, and the next shots come almost twice as fast.',
  tiles: 2,
  isBackward: true,
  cue: 'roll',
  counter: 'volley',
  begin(stage, hero) {
    const { shot, range } = styleOf(stage.content, hero);
    if (!shot || isBarred(stage, hero, 'attacking')) return;
    launch(stage, hero, shot, {
      attack: statsOf(stage.content, hero).attack,
      range,
      element: elementOf(stage.content, hero),
    });
    stage.cue('shoot', hero);
  },
  answer(stage, _hero, foe) {
    if (foe) afflict(stage, foe, 'slowed');
  },
};
