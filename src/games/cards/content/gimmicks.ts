import type { Gimmick } from '../rules/foe.ts';
import type { Standing } from '../rules/standing.ts';
import { NOTES, SHAPES, SHAPE_NAMES, SLOTS, SLOT_NAMES, aShape, type Shape } from '../rules/tune.ts';

const booed = ({ cue }: Standing): number => NOTES[cue % NOTES.length]!;
const requested = ({ cue }: Standing): Shape => SHAPES[cue % SHAPES.length]!;
const hushed = ({ turn }: Standing): number => turn % SLOTS.length;
const isPiping = ({ turn }: Standing): boolean => turn % 2 === 0;

/** What the Tutor asks for, turn by turn. */
const EXAM = ['climb', 'groove', 'fall', 'echo'] as const;
const examined = ({ turn }: Standing): (typeof EXAM)[number] => EXAM[turn % EXAM.length]!;

export function examines(mercy: number): Gimmick {
  return {
    rule: `Asks for a Climb, the Groove, a Fall and an Echo in turn. Play it and she deals ${mercy} less.`,
    announce(standing) {
      const topic = examined(standing);
      return `${topic === 'groove' ? 'Keep Groove' : `Play ${aShape(topic)}`}: I deal ${mercy} less.`;
    },
    bend(turn) {
      const topic = examined(turn.now);
      turn.heeded = topic === 'groove' ? turn.keptGroove : turn.is(topic);
      if (turn.heeded) turn.extraAttack -= mercy;
    },
  };
}

export const boosOneNote: Gimmick = {
  rule: 'Boos one note each turn. Cards on that note are halved.',
  announce: (standing) => `Boo! Every ♪${booed(standing)} is halved!`,
  bend(turn) {
    for (const slot of SLOTS) turn.halved[slot] = turn.tune[slot]?.note === booed(turn.now);
    turn.heeded = !turn.halved.includes(true);
  },
};

export function hatesLeaps(penalty: number): Gimmick {
  return {
    rule: `Hits +${penalty} for each note that your tune jumps over.`,
    announce: () => `Skip a note, I hit +${penalty}!`,
    bend(turn) {
      const notes = turn.notes;
      for (let i = 1; i < notes.length; i++) {
        turn.extraAttack += penalty * Math.max(0, Math.abs(notes[i]! - notes[i - 1]!) - 1);
      }
      turn.heeded = turn.extraAttack === 0;
    },
  };
}

export const swapsClimbAndFall: Gimmick = {
  rule: 'Climb and Fall swap their bonuses.',
  announce: () => 'Climb and Fall swap here!',
  bend(turn) {
    turn.bonuses = { climb: 'fall', fall: 'climb', echo: 'echo' };
  },
};

export const luresCards: Gimmick = {
  rule: 'Every other turn, the card in slot three plays and then leaves for the rest of the fight.',
  announce: (standing) => (isPiping(standing) ? 'Slot three leaves with me!' : 'Let me catch my breath.'),
  bend(turn) {
    if (isPiping(turn.now)) turn.lured = 2;
  },
};

export function requestsShapes(penalty: number): Gimmick {
  return {
    rule: `Requests a shape each turn. Miss it and he hits +${penalty}.`,
    announce: (standing) => `Play ${aShape(requested(standing))} or I hit +${penalty}!`,
    bend(turn) {
      turn.heeded = turn.is(requested(turn.now));
      if (!turn.heeded) turn.extraAttack += penalty;
    },
  };
}

export const keepsTime: Gimmick = {
  rule: 'After the first turn, a tune that does not keep the Groove has its first two cards halved.',
  announce: ({ turn }) => (turn === 0 ? 'Mind your last note. Tick.' : 'Keep Groove or be halved!'),
  bend(turn) {
    if (turn.now.turn === 0) return;
    turn.heeded = turn.keptGroove;
    turn.halved.fill(!turn.keptGroove, 0, 2);
  },
};

export const mocksRepeats: Gimmick = {
  rule: "Repeating last turn's shape earns no bonus.",
  announce: ({ lastShape }) =>
    lastShape ? `Another ${SHAPE_NAMES[lastShape]}? No bonus!` : 'Never play a shape twice!',
  bend(turn) {
    const { lastShape } = turn.now;
    turn.heeded = lastShape === null || !turn.is(lastShape);
    if (lastShape && !turn.heeded) turn.bonuses = { ...turn.bonuses, [lastShape]: null };
  },
};

export function drownsOut(limit: number): Gimmick {
  return {
    rule: `No single hit deals her more than ${limit}, before Hype.`,
    announce: () => `No hit over ${limit}, darling!`,
    bend(turn) {
      turn.hitLimit = limit;
    },
  };
}

export const silencesSlots: Gimmick = {
  rule: 'Silences the slots in rotation. The note there counts, but the card does nothing.',
  announce: (standing) => `Shh. Slot ${SLOT_NAMES[hushed(standing)]!} is silent.`,
  bend(turn) {
    turn.silenced = hushed(turn.now);
  },
};

export function soursNotes(cost: number): Gimmick {
  return {
    rule: `The notes of your last tune turn sour. Each card on a sour note costs ${cost} health.`,
    announce: ({ lastNotes }) =>
      lastNotes.length === 0
        ? 'Every note will turn sour!'
        : `♪${[...new Set(lastNotes)].sort().join(' ♪')} cost ${cost} health!`,
    bend(turn) {
      const sour = turn.tune.filter((voice) => voice && turn.now.lastNotes.includes(voice.note)).length;
      turn.heeded = sour === 0;
      turn.strain(sour * cost);
    },
  };
}
