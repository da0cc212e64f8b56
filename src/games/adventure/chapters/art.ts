import { ARENA_ART } from './base/art/arenas.ts';
import type { Art } from '../scene/sprites/art.ts';
import { SET_PIECE_ART } from './dungeons/art/bosses/art.ts';
import { CITY_ART } from './city/art/art.ts';
import { DESERT_ART } from './desert/art/art.ts';
import { DUNGEON_ART } from './dungeons/art/art.ts';
import { JUNGLE_ART } from './jungle/art/art.ts';
import { OPENING_ART } from './base/art/art.ts';
import { AETHER_ART } from './aether/art/art.ts';
import { RAINBOW_ART } from './rainbow/art/art.ts';
import { VOID_ART } from './void/art/art.ts';
import { TRIBES_ART } from './tribes/art/art.ts';
import { LETTERS_ART } from './letters/art/art.ts';
import { QUESTION_MARK_ART } from './aether/art/question-mark.ts';
import { WAVES_ART } from './rainbow/art/arena.ts';
import { OCEAN_ART } from './ocean/art/art.ts';

/** The art of each chapter, by the name of its sprite sheet. */
export const GALLERY: Readonly<Record<string, Partial<Art>>> = {
  opening: OPENING_ART,
  city: CITY_ART,
  tribes: TRIBES_ART,
  ocean: OCEAN_ART,
  jungle: JUNGLE_ART,
  desert: DESERT_ART,
  arenas: ARENA_ART,
  bosses: SET_PIECE_ART,
  dungeons: DUNGEON_ART,
  letters: LETTERS_ART,
  'question-mark': QUESTION_MARK_ART,
  waves: WAVES_ART,
  aether: AETHER_ART,
  rainbow: RAINBOW_ART,
  void: VOID_ART,
};

function gather<Kind extends keyof Art>(kind: Kind): Art[Kind] {
  return Object.assign({}, ...Object.values(GALLERY).map((art) => art[kind])) as Art[Kind];
}

export const ART: Art = {
  grounds: gather('grounds'),
  scenery: gather('scenery'),
  props: gather('props'),
  creatures: gather('creatures'),
  folk: gather('folk'),
  bosses: gather('bosses'),
  effects: gather('effects'),
  conditions: gather('conditions'),
  items: gather('items'),
  houses: gather('houses'),
};
