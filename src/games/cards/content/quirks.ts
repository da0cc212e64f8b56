// The rules of enemies and elites. Each asks for a different tune.
import type { Gimmick } from '../rules/foe.ts';
import type { Standing } from '../rules/standing.ts';
import { SLOTS } from '../rules/tune.ts';
import type { Turn } from '../rules/turn.ts';

/** A foe who asks for one thing, and does `otherwise` to a tune that lacks it. */
function asks(rule: string, line: string, isMet: (turn: Turn) => boolean, otherwise: (turn: Turn) => void): Gimmick {
  return {
    rule,
    announce: () => line,
    bend(turn) {
      turn.heeded = isMet(turn);
      if (!turn.heeded) otherwise(turn);
    },
  };
}

const hitsHarder = (amount: number) => (turn: Turn) => void (turn.extraAttack += amount);

function halvesNotes(notes: readonly number[]): Gimmick {
  const named = `♪${notes.join(' and ♪')}`;
  return asks(
    `Cards on ${named} are halved.`,
    `${named} are halved!`,
    (turn) => !turn.notes.some((note) => notes.includes(note)),
    ({ halved, tune }) => SLOTS.forEach((slot) => (halved[slot] = notes.includes(tune[slot]?.note ?? 0))),
  );
}

function hitsHarderFor(amount: number, what: string, count: (turn: Turn) => number): Gimmick {
  return {
    rule: `Hits +${amount} for each ${what} that you play.`,
    announce: () => `Each ${what}: I hit +${amount}!`,
    bend: (turn) => hitsHarder(amount * count(turn))(turn),
  };
}

export const burrows = halvesNotes([4, 5]);
export const soars = halvesNotes([1, 2]);
export const sleepsLightly = hitsHarderFor(4, 'card', ({ notes }) => notes.length);
export const bitesBack = hitsHarderFor(4, 'attack', (turn) => turn.count('attack'));

export const honks = asks(
  'Hits +5 unless your tune ends on ♪4 or ♪5.',
  'End on ♪4 or ♪5, or +5!',
  ({ notes }) => (notes.at(-1) ?? 0) >= 4,
  hitsHarder(5),
);

export const hatesRepeats = asks(
  'Hits +6 if a note comes twice in your tune.',
  'A note twice? I hit +6!',
  ({ notes }) => new Set(notes).size === notes.length,
  hitsHarder(6),
);

export const wantsTricks = asks(
  'Hits +5 unless your tune has a utility card.',
  'A utility card, or +5!',
  (turn) => turn.count('utility') > 0,
  hitsHarder(5),
);

export const puffsSpores = asks(
  'A tune with no shape costs 3 health.',
  'No shape costs 3 health!',
  ({ shape }) => shape !== null,
  (turn) => turn.strain(3),
);

export const picksPockets = asks(
  'Steals 5 coins each turn, unless your tune opens on ♪1 or ♪2.',
  'Open on ♪1 or ♪2, or pay 5!',
  ({ notes }) => (notes[0] ?? 3) <= 2,
  (turn) => {
    const stolen = Math.min(5, turn.now.coins);
    turn.now.coins -= stolen;
    if (stolen > 0) turn.tell('bard', `-${stolen} coins`);
  },
);

export const regrows: Gimmick = {
  rule: 'Heals a tenth of its health after a tune that does not keep the Groove.',
  announce: () => 'Keep Groove, or I heal!',
  bend(turn) {
    turn.heeded = turn.keptGroove;
  },
  reacts(turn) {
    if (!turn.keptGroove) turn.healFoe(Math.floor(turn.now.foeMaxHealth / 10));
  },
};

export const isStony: Gimmick = {
  rule: 'Each hit on it is 3 less, before Hype.',
  announce: () => 'Each hit on me is 3 less.',
  bend(turn) {
    turn.armour = 3;
  },
};

export const dodgesOnce: Gimmick = {
  rule: 'Dodges the first hit of every tune.',
  announce: () => 'Your first hit misses!',
  bend(turn) {
    turn.dodges = 1;
  },
};

export const fliesHigh = asks(
  'Unless your tune is a Climb, its attack cards are halved.',
  'Climb, or attacks halve!',
  (turn) => turn.is('climb'),
  ({ halved, tune }) => SLOTS.forEach((slot) => (halved[slot] = tune[slot]?.kind.type === 'attack')),
);

export const seesRed = asks(
  'Gains 3 Fury from every tune that is not a Fall.',
  'Fall, or I gain 3 Fury!',
  (turn) => turn.is('fall'),
  (turn) => {
    turn.now.fury += 3;
    turn.tell('foe', '+3 Fury');
  },
);

export const wails = asks(
  'Her attack pierces block, unless your tune is an Echo.',
  'Echo me, or I pierce!',
  (turn) => turn.is('echo'),
  (turn) => {
    turn.pierces = true;
  },
);

export const hasHeads: Gimmick = {
  rule: 'Hits +12, less 3 for each hit that you land that turn.',
  announce: () => 'Land 4 hits, or we bite!',
  reacts(turn) {
    turn.extraAttack += 3 * Math.max(0, 4 - turn.hits);
    turn.heeded = turn.hits >= 4;
  },
};

const riddle = ({ cue }: Standing): number => 7 + (cue % 5);

export const posesRiddles: Gimmick = {
  rule: 'Names a number each turn. Hits +2 for each step that the sum of your notes is off.',
  announce: (standing) => `Notes that add up to ${riddle(standing)}?`,
  bend(turn) {
    const off = Math.abs(turn.notes.reduce((sum, note) => sum + note, 0) - riddle(turn.now));
    turn.extraAttack += 2 * off;
    turn.heeded = off === 0;
  },
};

export const drinksDeep: Gimmick = {
  rule: 'Heals a tenth of his health unless you end the tune with 10 block.',
  announce: () => 'Have 10 block, or I drink!',
  reacts(turn) {
    turn.heeded = turn.now.block >= 10;
    if (!turn.heeded) turn.healFoe(Math.floor(turn.now.foeMaxHealth / 10));
  },
};
