import { DIFFICULTIES, type SeededOptions } from '../../../core/game.ts';
import { OptionError, oneOf, quote } from '../../../core/options.ts';
import { pick, stream } from '../../../core/random.ts';
import { CARDS } from '../content/cards.ts';
import { FEATS } from '../content/feats.ts';
import { INSTRUMENTS, type Instrument } from '../content/instruments.ts';
import { LEVELS, LEVEL_OF, TOP_LEVEL } from '../content/levels.ts';
import type { Card } from './card.ts';
import { BOSS_EVERY, FLOORS, isBossFloor } from './foe.ts';
import { perksOf, type Gig } from './gig.ts';
import { augmentsOnOffer } from './offers.ts';
import { drawFoe } from './road.ts';
import { plainCopy } from './voice.ts';

const MOST_SHEETS = 100;
const STARTING_COINS = 20;

export function startingDeck({ deck }: Instrument): Card[] {
  return Object.entries(deck)
    .flatMap(([kind, notes]) => notes.map((note) => ({ kind, note })))
    .map((copy, id) => ({ id, ...copy, upgrades: [] }));
}

/** What the day sets, beside its seed. */
export function dailyPlan(seed: string): { seed: string; instrument: string; level: number } {
  return { seed, instrument: pick(stream(seed, 'instrument'), INSTRUMENTS.ids), level: 1 };
}

export function startGig(options: SeededOptions): Gig {
  const { seed } = options;
  const instrument = oneOf('instrument', options.instrument, INSTRUMENTS.ids, 'lute');
  const level = readLevel(options);
  const tavern = options.tavern === true;
  const deck = startingDeck(INSTRUMENTS.get(instrument));
  const [sheets, locked] = [readSheets(options.sheets), readLocked(options.locked)];
  for (const sheet of sheets) deck.push(plainCopy(CARDS.get(sheet), deck.length));
  const day = /^daily-\d{4}-\d\d-\d\d$/.test(seed) ? dailyPlan(seed) : undefined;
  const isPlain = !tavern && sheets.length + locked.length === 0;
  return {
    seed,
    tick: 0,
    tavern,
    isDaily: isPlain && instrument === day?.instrument && level === day.level,
    instrument,
    level,
    augment: null,
    locked,
    foes: lineUp(seed, tavern ? BOSS_EVERY : FLOORS),
    floor: 0,
    health: perksOf({ level, augment: null, band: [], gains: {} }).maxHealth,
    coins: STARTING_COINS,
    purse: 0,
    band: [],
    gains: {},
    deck,
    nextCard: deck.length,
    phase: { name: 'augment', offer: augmentsOnOffer(seed) },
    agenda: [],
    wares: [],
    song: [],
    biggestTurn: 0,
    found: [],
  };
}

function lineUp(seed: string, floors: number): string[] {
  const random = stream(seed, 'foes');
  const foes: string[] = [];
  for (let floor = 1; floor <= floors; floor++) {
    foes.push(drawFoe(random, isBossFloor(floor) ? 'boss' : 'enemy', floor, foes));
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

/** A link gives the feats as text, with dashes between them. */
function readLocked(locked: unknown = []): string[] {
  const feats: unknown = typeof locked === 'string' ? locked.split('-').filter(Boolean) : locked;
  if (!Array.isArray(feats) || feats.length > FEATS.all.length) {
    throw new OptionError(`The locked feats must be a list of at most ${FEATS.all.length} ids.`);
  }
  return Array.from(feats, (feat) => oneOf('feat', feat, FEATS.ids));
}
