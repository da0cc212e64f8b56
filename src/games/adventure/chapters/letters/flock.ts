// The round that every Alphabet goes through: gather into a word, speak it beat by beat, and scatter.
import type { Point } from '../../../../core/grid.ts';
import { between } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { floorWhere, preyOf, summoned } from '../../engine/bosses/fight.ts';
import { threaten } from '../../engine/bosses/threats.ts';
import { glyphOf, stateOf } from '../../engine/creatures/lettered.ts';
import type { Creature } from '../../engine/state/actor.ts';
import type { Threat } from '../../engine/state/bout.ts';
import { alter } from '../../engine/terrain/change.ts';
import { isWet } from '../../engine/terrain/footing.ts';
import { spared, tormentOnPerils } from './floor.ts';
import { alight, dress } from './letter.ts';
import { chooseSlots, circle, dismiss, hatchLetter, perch, spelling } from './ranks.ts';
import type { Aim } from './shapes.ts';
import { Step, recitalOf, slotsOf, type Flock, type Word } from './word.ts';

export const WORD_ATTACK = 3.2;
/** The title card is read first. */
const OVERTURE = seconds(2.5);
const REST = seconds(1);
const CALL = seconds(0.2);
/** A whole word stands this long before its first tiles are marked. */
const READING = seconds(0.6);
/** Between one beat's fall and the next one's warning, by phase. */
const PAUSES = [0.55, 0.4, 0.3].map(seconds);

export function wordOf(fight: Fight, { words }: Flock): Word {
  return words[recitalOf(fight).word]!;
}

export function beginFlock(fight: Fight, flock: Flock, glyphs: string): void {
  recitalOf(fight).next = fight.stage.tick + OVERTURE;
  for (const glyph of glyphs) hatchLetter(fight, flock, glyph);
}

export function advanceFlock(fight: Fight, flock: Flock): void {
  const recital = recitalOf(fight);
  circle(fight, flock);
  tormentOnPerils(fight);
  if (fight.stage.tick < recital.next) return;
  if (recital.step === Step.resting) {
    const cycle = flock.phases[fight.bout.phase]!;
    gather(fight, flock, cycle[recital.turn++ % cycle.length]!);
  } else if (recital.step === Step.gathering) callLetter(fight, flock);
  else if (recital.step === Step.speaking) speak(fight, flock);
  else scatter(fight, flock);
}

function wait(fight: Fight, step: number, ticks: number): void {
  Object.assign(recitalOf(fight), { step, next: fight.stage.tick + ticks });
}

export function gather(fight: Fight, flock: Flock, text: string, slots = chooseSlots(fight, text.length)): void {
  recitalOf(fight).slots = slots;
  const word = flock.words.findIndex((other) => other.text === text);
  Object.assign(recitalOf(fight), { word, called: 0, beat: 0, roll: between(fight.random, 0, 9999) });
  wait(fight, Step.gathering, 0);
}

function letterFor(fight: Fight, flock: Flock, glyph: string): Creature | undefined {
  const idle = summoned(fight, flock.breed).filter((letter) => stateOf(letter) === 'idle');
  const own = idle.find((letter) => glyphOf(letter) === glyph);
  if (own ?? flock.isWhole) return own;
  // A few always keep circling, so the flock never looks spent.
  return idle.length > 4 ? idle[0] : hatchLetter(fight, flock, glyph, perch(fight.bout.box, fight.stage.tick));
}

function callLetter(fight: Fight, flock: Flock): void {
  const { stage } = fight;
  const recital = recitalOf(fight);
  const { text } = wordOf(fight, flock);
  const [glyph, slot] = [text[recital.called]!, slotsOf(fight)[recital.called++]!];
  const letter = letterFor(fight, flock, glyph);
  if (letter) {
    alter(stage, slot, 'scenery', 'none');
    alight(fight, letter, slot);
    dress(letter, 'warded', glyph);
    letter.home = { ...slot };
    stage.cue('letter', letter);
  }
  if (recital.called < text.length) wait(fight, Step.gathering, CALL);
  else pronounce(fight, flock, text);
}

/** The letters stand as this word now, and it begins from its first beat. */
export function pronounce(fight: Fight, flock: Flock, text: string): void {
  const word = flock.words.findIndex((other) => other.text === text);
  Object.assign(recitalOf(fight), { word, beat: 0 });
  fight.bout.caption = `*${text}*: ${flock.words[word]!.gloss}`;
  fight.stage.cue('word', slotsOf(fight)[0]!);
  wait(fight, Step.speaking, READING);
}

export function aimOf(fight: Fight, target: Point): Aim {
  const { stage, bout } = fight;
  const { beat, roll } = recitalOf(fight);
  return {
    floor: bout.box,
    slots: slotsOf(fight),
    target,
    last: recitalOf(fight).last[0] ?? target,
    beat,
    roll,
    isWet: (at) => isWet(stage.groundAt(at)),
    isSolid: (at) => stage.sceneryAt(at).solid,
  };
}

function speak(fight: Fight, flock: Flock): void {
  const { bout, heroes } = fight;
  const recital = recitalOf(fight);
  const pause = flock.interject?.(fight);
  if (pause !== undefined) {
    wait(fight, recital.step, pause);
    return;
  }
  const { text, shape, beats, inflicts, knockback, direction, ...word } = wordOf(fight, flock);
  if (recital.beat >= beats) {
    scatter(fight, flock);
    return;
  }
  const { x, y } = preyOf(fight)[(recital.roll + (recital.beat >> 1)) % heroes.length]!;
  const aim = aimOf(fight, { x, y });
  const warning = seconds(word.warning);
  const shaped = floorWhere(fight, (at) => shape(at, aim));
  const tiles = spared(fight, flock.trim?.(fight, shaped) ?? shaped, warning);
  threaten(fight, tiles, { tag: text, attack: WORD_ATTACK, warning, inflicts, knockback, direction });
  for (const letter of spelling(fight, flock))
    if (stateOf(letter) === 'warded') letter.guise = `${glyphOf(letter)} warded !`;
  recitalOf(fight).last = [{ x, y }];
  recital.beat++;
  wait(fight, Step.speaking, warning + PAUSES[bout.phase]!);
}

/** For the boss's `fell`. */
export function beatFell(fight: Fight, flock: Flock, { tag, tiles }: Threat): void {
  const word = wordOf(fight, flock);
  if (tag !== word.text) return;
  for (const letter of spelling(fight, flock)) dress(letter, stateOf(letter));
  word.leaves?.(fight, tiles, recitalOf(fight).beat - 1);
  flock.afterBeat?.(fight);
}

/** The beat that was marked never falls. */
export function hush({ stage, bout }: Fight): void {
  bout.threats = bout.threats.filter(({ at }) => at <= stage.tick);
}

/** The word is spoilt. Its letters stay as they are for a while, and then scatter. */
export function spoil(fight: Fight, caption: string, ticks: number): void {
  hush(fight);
  fight.bout.caption = caption;
  fight.stage.cue('spoilt', slotsOf(fight)[0] ?? fight.heroes[0]!);
  wait(fight, Step.fallen, ticks);
}

export function scatter(fight: Fight, flock: Flock, rest = REST): void {
  hush(fight);
  for (const letter of spelling(fight, flock)) dismiss(fight, letter);
  recitalOf(fight).slots = [];
  fight.bout.caption = fight.boss.phases[fight.bout.phase]!;
  wait(fight, Step.resting, rest);
}
