// Blows pass through water. But its letters freeze one by one, and a frozen letter can be sent sliding into a wall.
import { ahead, inBox, toward, type Direction } from '../../../../core/grid.ts';
import { pick } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { arena } from '../../engine/bosses/arena.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { fightAt, summoned } from '../../engine/bosses/fight.ts';
import { field, memory } from '../../engine/bosses/memory.ts';
import { strike } from '../../engine/combat/damage.ts';
import { stateOf } from '../../engine/creatures/lettered.ts';
import type { Creature } from '../../engine/state/actor.ts';
import { isWet } from '../../engine/terrain/footing.ts';
import { alphabet } from './alphabet.ts';
import { spoil } from './flock.ts';
import { cover } from './floor.ts';
import { alight, dress, letterBreed } from './letter.ts';
import { dismiss, spelling } from './ranks.ts';
import { eddy, frost, rain, tide, wave } from './shapes.ts';
import { Step, recitalOf, slotsOf, type Flock, type Word } from './word.ts';

/** The damage of the blow that last set a letter sliding. */
const slideOf = memory({ force: field.number });

const FLOOD_TICKS = seconds(16);
const ICE_TICKS = seconds(9);
const SLIDE_TICKS = 2;
/** A crash does this share of the blow for each tile of the slide. */
const CRASH = 0.55;

const flood: Word['leaves'] = (fight, tiles) => cover(fight, tiles, 'water', FLOOD_TICKS);
const freeze: Word['leaves'] = (fight, tiles) =>
  cover(
    fight,
    tiles.filter((at) => isWet(fight.stage.groundAt(at))),
    'ice',
    ICE_TICKS,
  );

export const WATER_FLOCK: Flock = {
  breed: 'water-letter',
  words: [
    { text: 'WAVE', gloss: 'it rolls south, and drags you', shape: wave, beats: 6, warning: 0.9, knockback: 2 },
    { text: 'RAIN', gloss: 'cold, slanting and slowing', shape: rain, beats: 6, warning: 0.9, inflicts: 'slowed' },
    { text: 'TIDE', gloss: 'the room floods, row by row', shape: tide, beats: 5, warning: 1.1, leaves: flood },
    {
      text: 'FROST',
      gloss: 'get out of the water',
      shape: frost,
      beats: 6,
      warning: 1.1,
      inflicts: 'frozen',
      leaves: freeze,
    },
    {
      text: 'EDDY',
      gloss: 'it turns about the word',
      shape: eddy,
      beats: 6,
      warning: 1.2,
      knockback: 1,
      direction: 'east',
    },
  ],
  phases: [
    ['WAVE', 'RAIN', 'TIDE'],
    ['EDDY', 'TIDE', 'FROST'],
    ['TIDE', 'FROST', 'EDDY', 'WAVE', 'RAIN'],
  ],
  /** Each letter speaks for the columns nearest to it, so one that is knocked out leaves calm water. */
  trim(fight, tiles) {
    const slots = slotsOf(fight);
    const present = spelling(fight, WATER_FLOCK).map(({ x }) => x);
    const owner = (x: number): number => (slots.find((slot) => x <= slot.x) ?? slots.at(-1)!).x;
    return tiles.filter(({ x }) => present.includes(owner(x)));
  },
  afterBeat(fight) {
    const letters = spelling(fight, WATER_FLOCK);
    if (recitalOf(fight).beat < 2 || letters.length === 0 || letters.some((letter) => stateOf(letter) === 'loose'))
      return;
    const letter = pick(fight.random, letters);
    dress(letter, 'loose');
    fight.stage.cue('freeze', letter);
  },
};

function setSliding(letter: Creature, direction: Direction, tiles: number): void {
  dress(letter, 'sliding');
  Object.assign(letter, { facing: direction, dash: tiles });
}

/** It slides until something stops it. A letter of the word that it meets is sent on in turn. */
function slide(fight: Fight, letter: Creature): void {
  const { stage, bout } = fight;
  const to = ahead(letter, letter.facing);
  const tiles = letter.dash ?? 0;
  if (inBox(bout.box, to.x, to.y) && stage.isFree(to, 'wades')) {
    alight(fight, letter, to, SLIDE_TICKS);
    letter.dash = tiles + 1;
    return;
  }
  const other = spelling(fight, WATER_FLOCK).find((struck) => struck === stage.actorAt(to));
  if (other) setSliding(other, letter.facing, tiles);
  letter.dash = undefined;
  dress(letter, 'down');
  stage.cue('smash', letter);
  strike(stage, letter, { kind: 'hazard', cause: 'a crash', attack: CRASH * tiles * slideOf(fight).force });
  if (letter.health > 0) dismiss(fight, letter);
}

function watch(fight: Fight): void {
  if (fight.stage.tick % SLIDE_TICKS === 0)
    for (const letter of summoned(fight, WATER_FLOCK.breed)) if (stateOf(letter) === 'sliding') slide(fight, letter);
  if (recitalOf(fight).step === Step.speaking && spelling(fight, WATER_FLOCK).length === 0)
    spoil(fight, 'It is *lost for words*', seconds(1));
}

export const waterLetter = letterBreed(
  {
    id: WATER_FLOCK.breed,
    name: 'Water letter',
    text: 'Nothing hurts it until it freezes.',
    health: 20,
    toughness: 1.1,
  },
  {
    hurt(self, { stage, blow }, damage) {
      const fight = fightAt(stage, self);
      if (!fight || self.role !== 'creature' || stateOf(self) !== 'loose') return;
      slideOf(fight).force = damage;
      // A spell spreads from its caster, whichever way they face.
      const from = blow.kind === 'spell' ? blow.attacker : undefined;
      setSliding(self, from ? toward(from, self) : (blow.direction ?? 'north'), 0);
    },
  },
);

export const waterAlphabet = alphabet({
  element: 'water',
  name: 'Water Alphabet',
  epithet: 'fluent in everything',
  text: 'Its letters spell waves, tides and frost, and blows pass through them. They freeze one by one: hit a frozen letter and it slides, and the farther it slides the harder it crashes. Its part of the attack goes with it.',
  hint: 'Wait for a letter to freeze, then knock it the long way across the room. Or into the next letter. I liked that.',
  phases: [
    'Knock a *frozen* letter far across the room',
    'What the *tide* wets, the *frost* takes',
    'It is in *full flow*',
  ],
  flock: WATER_FLOCK,
  memory: [slideOf],
  health: 380,
  glyphs: 'WAVETIDES',
  sound: 'splash',
  watch,
  arena: () =>
    arena(`
      ▐▐~.............~▐▐
      ▐~...............~▐
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ▐~...............~▐
      ▐▐~.............~▐▐`),
});
