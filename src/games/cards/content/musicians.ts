import { Catalog } from '../../../core/catalog.ts';
import { hypeText, type Musician, type Section } from '../rules/band.ts';
import { BASE_PERKS } from '../rules/perks.ts';
import { SLOTS, possibleShapes } from '../rules/tune.ts';
import type { Turn } from '../rules/turn.ts';

type Part = Partial<Pick<Musician, 'keywords' | 'adds' | 'hears' | 'opens' | 'ends' | 'growth'>>;

function musician(name: string, section: Section, text: string, part: Part): Musician {
  return { id: name.toLowerCase(), name, section, text, adds: {}, ...part };
}

function multiplies(factor: number, when: (turn: Turn) => boolean, ...keywords: string[]): Part {
  return {
    keywords: ['hype', ...keywords],
    opens(turn) {
      if (when(turn)) turn.multiplyHype(factor);
    },
  };
}

function adds(tenths: (turn: Turn, tally: number) => number, ...keywords: string[]): Part {
  return { keywords: ['hype', ...keywords], opens: (turn, tally) => turn.addHype(tenths(turn, tally)) };
}

function repeats(when: (turn: Turn, slot: number) => boolean, ...keywords: string[]): Part {
  return {
    keywords,
    opens(turn) {
      for (const slot of SLOTS) if (when(turn, slot)) turn.playAgain(slot);
    },
  };
}

/** A hit after the tune. */
function strikes(damage: (turn: Turn) => number, ...keywords: string[]): Part {
  return {
    keywords,
    ends(turn) {
      const amount = damage(turn);
      if (amount === 0) return;
      turn.feature(`+${amount}`);
      turn.strike(amount);
    },
  };
}

const climbers = [
  musician('Goat', 'reeds', 'Every Climb adds 0.1 Hype for good', {
    ...adds((_, tally) => tally, 'climb'),
    growth: { on: (turn) => turn.is('climb'), text: (tally) => `+${hypeText(tally)} Hype` },
  }),
  musician(
    'Lark',
    'choir',
    'A Climb has x1.7 Hype',
    multiplies(1.7, (turn) => turn.is('climb'), 'climb'),
  ),
  musician('Giraffe', 'brass', 'A Climb triples its second card', {
    keywords: ['climb'],
    opens(turn) {
      if (!turn.is('climb')) return;
      turn.times[1]! *= 3;
      turn.feature('2:x3');
    },
  }),
  musician('Squirrel', 'bells', 'A Climb may repeat a note, like 2-2-4 or 2-4-4, and has +0.5 Hype', {
    ...adds((turn) => (turn.is('climb') ? 5 : 0), 'climb'),
    hears(turn) {
      const [a, b, c] = turn.tune;
      if (a && b && c && a.note <= b.note && b.note <= c.note && a.note < c.note) turn.countAs('climb');
    },
  }),
];

const echoers = [
  musician(
    'Parrot',
    'choir',
    'An Echo plays its first card again',
    repeats((turn, slot) => slot === 0 && turn.is('echo'), 'echo'),
  ),
  musician('Whale', 'bass', 'Every Echo adds 2 to the attacks of every Echo, for good', {
    keywords: ['echo'],
    growth: { on: (turn) => turn.is('echo'), text: (tally) => `+${2 * tally}` },
    opens(turn, tally) {
      if (!turn.is('echo')) return;
      for (const slot of SLOTS) if (turn.tune[slot]?.kind.type === 'attack') turn.added[slot]! += 2 * tally;
      turn.feature(`+${2 * tally}`);
    },
  }),
  musician('Duck', 'reeds', 'A tune that starts on the same note twice is an Echo. An Echo has +0.8 Hype', {
    ...adds((turn) => (turn.is('echo') ? 8 : 0), 'echo'),
    hears(turn) {
      if (turn.rests === 0 && turn.tune[0]!.note === turn.tune[1]!.note) turn.countAs('echo');
    },
  }),
];

const fallers = [
  musician(
    'Otter',
    'strings',
    'A Fall plays its second and third cards again',
    repeats((turn, slot) => slot > 0 && turn.is('fall'), 'fall'),
  ),
  musician(
    'Penguin',
    'bells',
    'A Fall has x2 Hype',
    multiplies(2, (turn) => turn.is('fall'), 'fall'),
  ),
  musician(
    'Frog',
    'bass',
    'The tune after a Fall has x2.5 Hype',
    multiplies(2.5, ({ now }) => now.lastShape === 'fall', 'fall'),
  ),
];

const groovers = [
  musician(
    'Bear',
    'bass',
    '+0.6 Hype for each Groove',
    adds((turn) => 6 * turn.groove, 'groove'),
  ),
  musician('Octopus', 'drums', 'Groove counts +3, goes 3 higher, and a wrong opening costs only 1', {
    keywords: ['groove'],
    adds: { grooveBonus: 3, grooveLimit: 3, grooveLoss: 1 - BASE_PERKS.grooveLoss },
    opens: (turn) => turn.feature(`+${turn.groove}`),
  }),
  musician(
    'Rabbit',
    'drums',
    'A tune that keeps the Groove plays its second card again',
    repeats((turn, slot) => slot === 1 && turn.keptGroove, 'groove'),
  ),
  musician('Sloth', 'strings', 'Opening one note off also keeps the Groove. Keeping it gives +0.7 Hype', {
    ...adds((turn) => (turn.keptGroove ? 7 : 0), 'groove'),
    hears(turn) {
      const [first, last] = [turn.notes[0], turn.now.lastNotes.at(-1)];
      if (first && last && Math.abs(first - last) === 1) turn.keptGroove = true;
    },
  }),
];

const hummers = [
  musician('Cricket', 'strings', 'Each ♪4 and ♪5 adds 3 Earworm', {
    keywords: ['earworm'],
    ends(turn) {
      const amount = 3 * turn.notes.filter((note) => note >= 4).length;
      turn.now.earworm += amount;
      if (amount > 0) turn.feature(`§+${amount}`);
    },
  }),
  musician('Bee', 'reeds', 'Foes start with 2 Earworm, and it hurts twice a turn', {
    keywords: ['earworm'],
    adds: { startEarworm: 2 },
    opens(turn) {
      turn.stings++;
      turn.feature('§§');
    },
  }),
  musician('Snake', 'reeds', 'Foes start with 2 Earworm. +0.1 Hype for each Earworm', {
    ...adds(({ now }) => now.earworm, 'earworm'),
    adds: { startEarworm: 2 },
  }),
];

const guards = [
  musician('Turtle', 'drums', 'Leftover block always lasts, and every tune gives 3 block', {
    keywords: ['block'],
    opens(turn) {
      turn.blockKept = 1;
      turn.feature('■+3');
      turn.shield(3);
    },
  }),
  musician(
    'Rhino',
    'brass',
    'After the tune, deals twice your block as damage',
    strikes(({ now }) => 2 * now.block, 'block'),
  ),
  musician('Hedgehog', 'bells', 'Each defense card gives 14 Thorns this turn', {
    keywords: ['thorns'],
    opens(turn) {
      const amount = 14 * turn.count('defense');
      turn.thorns += amount;
      if (amount > 0) turn.feature(`*${amount}`);
    },
  }),
  musician(
    'Elephant',
    'brass',
    '+0.8 Hype for each defense card',
    adds((turn) => 8 * turn.count('defense')),
  ),
];

const soloists = [
  musician('Mime', 'choir', 'A single rest counts as any note, and gives +0.5 Hype', {
    ...adds((turn) => (turn.rests === 1 ? 5 : 0), 'rest'),
    hears(turn) {
      if (turn.rests === 1) for (const shape of possibleShapes(turn.tune)) turn.countAs(shape);
    },
  }),
  musician(
    'Owl',
    'choir',
    'A tune with a rest has x2.4 Hype',
    multiplies(2.4, (turn) => turn.rests > 0, 'rest'),
  ),
  musician('Peacock', 'strings', 'A card that has two rests beside it plays four times', {
    keywords: ['rest'],
    opens(turn) {
      if (turn.rests === 2) turn.playAgain(turn.tune.findIndex(Boolean), 3);
    },
  }),
];

const others = [
  musician('Woodpecker', 'drums', 'Each hit adds 0.5 Hype until the turn ends', {
    keywords: ['hype'],
    opens(turn) {
      turn.hypePerHit += 5;
      if (turn.count('attack') > 0) turn.feature('↑0.5');
    },
  }),
  musician(
    'Monkey',
    'drums',
    'After the tune, deals 7 damage for each hit in it',
    strikes((turn) => 7 * turn.cardHits),
  ),
  musician(
    'Cat',
    'brass',
    'Three cards with no shape have x2 Hype',
    multiplies(2, (turn) => turn.rests === 0 && turn.shape === null),
  ),
  musician(
    'Fox',
    'strings',
    'An attack, a defense and a utility card together have x2.5 Hype',
    multiplies(2.5, (turn) => turn.count('attack') * turn.count('defense') * turn.count('utility') === 1),
  ),
  musician(
    'Chameleon',
    'bells',
    "A shape other than last turn's has +1 Hype",
    adds(({ shape, now }) => (shape && shape !== now.lastShape ? 10 : 0)),
  ),
  musician(
    'Magpie',
    'bells',
    '+0.1 Hype for every 15 coins that you hold',
    adds(({ now }) => Math.floor(now.coins / 15)),
  ),
  musician('Lion', 'brass', "Every tune has x1.7 Hype, but foes' base attack is 2 higher", {
    ...multiplies(1.7, () => true),
    adds: { foeAttack: 2 },
  }),
  musician(
    'Rooster',
    'choir',
    'The first tune of a fight has x2.2 Hype',
    multiplies(2.2, ({ now }) => now.turn === 0),
  ),
  musician(
    'Crow',
    'bass',
    '+0.1 Hype for each health that you are missing',
    adds(({ situation: { standing, perks } }) => perks.maxHealth - standing.health),
  ),
  musician(
    'Mouse',
    'bells',
    'Cards on ♪1 play again',
    repeats(({ tune }, slot) => tune[slot]?.note === 1),
  ),
];

export const MUSICIANS = new Catalog<Musician>('musician', [
  ...climbers,
  ...echoers,
  ...fallers,
  ...groovers,
  ...hummers,
  ...guards,
  ...soloists,
  ...others,
]);
