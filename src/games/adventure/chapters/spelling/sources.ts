// Where the adventure's letters are found, and who teaches each word.
import { STORY } from '../story/story.ts';

/** A letter or a word comes with the first time that a hero does a deed. */
export interface Source {
  readonly deed: string;
  readonly name: string;
}

const chest = (loot: string, site: string): Source => ({
  deed: `loot:${loot}`,
  name: `The chest of ${site}, in the Hills`,
});
const talk = (script: string, name: string): Source => ({ deed: `talk:${script}`, name });

const KEEPERS: Readonly<Record<string, string>> = {
  'lever-puzzle': 'The puzzle of the Barrow',
  serpent: 'The Serpent of the Barrow',
  'champion-drake': 'The champion of the Volcano',
  'champion-bear': 'The champion of the Glacier',
  'champion-minotaur': 'The champion of the Cave',
  labyrinth: 'The Labyrinth of the Volcano',
  'pushing-puzzle': 'The puzzle of the Glacier',
  thief: 'The Thief of the Cave',
  'fire-alphabet': 'The Alphabet of the Volcano',
  'water-alphabet': 'The Alphabet of the Glacier',
  'earth-alphabet': 'The Alphabet of the Cave',
  'question-mark': 'The Question Mark, in the Aether',
  arena: 'The Arena, on the Rainbow',
  'whole-alphabet': 'The last boss, in the Void',
};
const boss = (id: string): Source => ({ deed: `beat:${id}`, name: KEEPERS[id]! });

/** The six that the Void never took. */
export const HIDDEN: Readonly<Record<string, Source>> = {
  B: chest('counting', 'the Counting House'),
  J: chest('gauntlet', 'the Gauntlet'),
  K: chest('market', 'the False Market'),
  X: chest('sunken', 'the Sunken Cellar'),
  Y: chest('pond', 'the Frozen Pond'),
  Z: chest('oasis', 'the Dry Hollow'),
};

export const LETTER_SOURCES: Readonly<Record<string, Source>> = {
  ...HIDDEN,
  ...Object.fromEntries(
    STORY.losses.flatMap((loss) => Array.from(loss.letters.toUpperCase(), (letter) => [letter, boss(loss.boss)])),
  ),
};

/** Each word is taught about where its last letter can first be had. */
export const WORD_SOURCES: Readonly<Record<string, Source>> = {
  KEY: talk('elder', 'The Elder of Thistlewick'),
  SKY: talk('girl', 'The Girl in Thistlewick'),
  HEX: talk('mage', 'The Mage of Thistlewick'),
  BOW: talk('hunter', 'The Hunter of Thistlewick'),
  JAB: talk('knight', 'The Knight of Thistlewick'),
  FOX: talk('scout', 'The Scout of Thistlewick'),
  WEB: talk('weaver', 'The Weaver of Thistlewick'),
  CUP: talk('cook', 'The Cook of Thistlewick'),
  AXE: talk('logger', 'The Logger, in the Hills'),
  MINE: talk('miner', 'The Miner, in the Hills'),
  ICE: talk('pond-sign', 'The sign at the Frozen Pond'),
  QUIZ: talk('riddle', 'The Riddle Stone, in the Hills'),
  VEX: boss('serpent'),
  BLAZE: boss('fire-alphabet'),
  DRAGON: boss('champion-drake'),
  FIRE: talk('fire-stele', 'A stele in the Desert'),
  SUN: talk('sphinx', 'The Sphinx, in the Desert'),
  JET: talk('fire-stoker', 'The Stoker of the Fire tribe'),
  ZAP: talk('desert-smith', 'The Tinker of the Desert'),
  IRON: talk('ocean-smith', 'The Anchorsmith, on the Ocean'),
  SAW: talk('boatwright', 'The Boatwright, on the Ocean'),
  FOG: talk('lamplighter', 'The Lamplighter, on the Ocean'),
  TIDE: talk('tide-reader', 'The Tide reader of the Water tribe'),
  PIN: boss('pushing-puzzle'),
  FROST: boss('champion-bear'),
  SNOW: boss('water-alphabet'),
  WOLF: boss('water-alphabet'),
  OWL: boss('labyrinth'),
  BAT: talk('cave-sign', 'The sign at the Cave'),
  MUD: talk('rafter', 'The Rafter, in the Jungle'),
  GUM: talk('earth-grower', 'The Cactus grower of the Earth tribe'),
  THORN: talk('botanist', 'The Botanist, in the Jungle'),
  WASP: talk('tracker', 'The Tracker, in the Jungle'),
  SWARM: talk('old-parrot', 'The Old parrot, in the Jungle'),
  RAM: boss('champion-minotaur'),
  JINX: boss('thief'),
  VINE: boss('earth-alphabet'),
  WIND: talk('wind-sign', 'A sign in the Aether'),
  ECHO: talk('echo', 'The Echo, in the Aether'),
  STORM: talk('kite-flyer', 'The Kite flyer, in the Aether'),
  GHOST: talk('epitaph-1', 'An epitaph in the Aether'),
  WIZARD: talk('old-word', 'The Old Word, in the Aether'),
  QUAKE: boss('question-mark'),
  JOY: talk('painter', 'The Painter, on the Rainbow'),
  STAR: talk('leprechaun', 'The Leprechaun, on the Rainbow'),
  DUEL: boss('arena'),
  REAP: talk('proofreader', 'The Proofreader, in the Void'),
  PLAGUE: talk('half-a-man', 'Half a man, in the Void'),
  VORTEX: boss('whole-alphabet'),
};
