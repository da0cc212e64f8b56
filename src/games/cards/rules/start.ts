import { DIFFICULTIES, type SeededOptions } from '../../../core/game.ts';
import { OptionError, oneOf, quote } from '../../../core/options.ts';
import { pick, stream } from '../../../core/random.ts';
import { CARDS } from '../content/cards.ts';
import { FOES } from '../content/foes.ts';
import { INSTRUMENTS, type Instrument } from '../content/instruments.ts';
import { LEVELS, LEVEL_OF, TOP_LEVEL } from '../content/levels.ts';
import type { Card } from './card.ts';
import { BOSS_EVERY, FLOORS, isBossFloor } from './foe.ts';
import { perksOf, type Gig } from './gig.ts';
import { offerAugments } from './rewards.ts';
import { plainCopy } from './voice.ts';

const MOST_SHEETS = 100;

export function startingDeck({ deck }: Instrument): Card[] {
  return Object.entries(deck)
    .flatMap(([kind, notes]) => notes.map((note) => ({ kind, note })))
    .map((copy, id) => ({ id, ...copy, upgrades: [] }));
}

export function startGig(options: SeededOptions): Gig {
  const { seed } = options;
  const instrument = oneOf('instrument', options.instrument, INSTRUMENTS.ids, 'lute');
  const level = readLevel(options);
  const tavern = options.tavern === true;
  const deck = startingDeck(INSTRUMENTS.get(instrument));
  for (const sheet of readSheets(options.sheets)) deck.push(plainCopy(CARDS.get(sheet), deck.length));
  return {
    seed,
    tick: 0,
    tavern,
    instrument,
    level,
    augment: null,
    foes: lineUp(seed, tavern ? BOSS_EVERY : FLOORS),
    floor: 0,
    health: perksOf({ level, augment: null }).maxHealth,
    deck,
    nextCard: deck.length,
    phase: offerAugments(seed),
    song: [],
  };
}

/** No foe comes twice. */
function lineUp(seed: string, floors: number): string[] {
  const random = stream(seed, 'foes');
  const foes: string[] = [];
  for (let floor = 1; floor <= floors; floor++) {
    const fitting = FOES.all.filter((foe) =>
      isBossFloor(floor) ? foe.gimmick && foe.floor === floor : !foe.gimmick && foe.floor <= floor,
    );
    const fresh = fitting.filter((foe) => !foes.includes(foe.id));
    foes.push(pick(random, fresh).id);
  }
  return foes;
}

function readLevel({ level, difficulty }: SeededOptions): number {
  const usual = LEVEL_OF[oneOf('difficulty', difficulty, DIFFICULTIES, 'normal')];
  if (level === undefined) return usual;
  // A link gives it as text.
  const number = LEVELS.findIndex((_, index) => level === index || level === String(index));
  if (number >= 0) return number;
  throw new OptionError(`A level is a whole number from 0 to ${TOP_LEVEL}, not ${quote(level)}.`);
}

function readSheets(sheets: unknown = []): string[] {
  if (!Array.isArray(sheets) || sheets.length > MOST_SHEETS) {
    throw new OptionError(`Song sheets must be a list of at most ${MOST_SHEETS} card ids.`);
  }
  return Array.from(sheets, (sheet) => oneOf('song sheet', sheet, CARDS.ids));
}
