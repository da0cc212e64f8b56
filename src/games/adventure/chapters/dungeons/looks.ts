import { moods } from './music.ts';
import type { Looks } from '../../scene/looks.ts';
import { DUNGEON_ART } from './art/art.ts';
import { WORDLOCK_ART } from './art/bosses/wordlock.ts';
import { SERPENT_ART } from './art/bosses/serpent.ts';
import { LABYRINTH_ART } from './art/bosses/labyrinth.ts';
import { MOVABLE_TYPE_ART } from './art/bosses/movable-type.ts';
import { THIEF_ART } from './art/bosses/thief.ts';

export const looks: Looks = {
  art: [DUNGEON_ART, WORDLOCK_ART, SERPENT_ART, LABYRINTH_ART, MOVABLE_TYPE_ART, THIEF_ART],
  moods,
  signs: { 'room-door': '▐▌', 'cracked-wall': '▓%', 'slot-machine': '77', stairs: '>>' },
};
