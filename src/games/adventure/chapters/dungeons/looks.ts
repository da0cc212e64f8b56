import { FLOOR_LOOK } from '../../scene/draw-floor.ts';
import type { Looks } from '../../scene/looks.ts';
import { DUNGEON_ART } from './art/art.ts';
import { LABYRINTH_ART } from './art/bosses/labyrinth.ts';
import { MOVABLE_TYPE_ART } from './art/bosses/movable-type.ts';
import { SERPENT_ART } from './art/bosses/serpent.ts';
import { THIEF_ART } from './art/bosses/thief.ts';
import { WORDLOCK_ART } from './art/bosses/wordlock.ts';
import { RELIC_ICONS } from './art/relic-icons.ts';
import { moods } from './music.ts';

export const looks: Looks = {
  art: [DUNGEON_ART, WORDLOCK_ART, SERPENT_ART, LABYRINTH_ART, MOVABLE_TYPE_ART, THIEF_ART, { items: RELIC_ICONS }],
  floor: FLOOR_LOOK,
  moods,
  signs: { 'room-door': '▐▌', 'cracked-wall': '▓%', 'slot-machine': '77', stairs: '>>' },
  vignettes: {
    barrow: ['barrow-floor', 'barrow-wall portal barrow-wall headstone old-bones'],
    volcano: ['volcano-floor', 'volcano-wall portal volcano-wall obsidian-spire blaze'],
    glacier: ['glacier-floor', 'glacier-wall portal glacier-wall ice-spire ice-crystal'],
    cave: ['cave-floor', 'cave-wall portal cave-wall lanterncap spore-pod'],
    'lever-puzzle': ['arena-floor', 'tumbler tumbler tumbler lock-lever lock-lever'],
    labyrinth: ['arena-floor', 'briar maze-spring briar briar burning-briar'],
    'pushing-puzzle': ['arena-floor', 'arena-wall type-block arena-wall type-block type-block'],
  },
};
