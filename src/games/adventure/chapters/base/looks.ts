import type { Looks } from '../../scene/looks.ts';
import { BASE_ART } from './art/art.ts';
import { moods } from './music.ts';

export const looks: Looks = {
  art: [BASE_ART],
  moods,
  signs: {
    // Scenery.
    pine: '▲ ',
    oak: '♣ ',
    'apple-tree': '♣•',
    'plum-tree': '♣•',
    'bare-tree': '♣ ',
    bush: '♠•',
    'bare-bush': '♠ ',
    rock: '▄▄',
    'ore-rock': '▄♦',
    ore: '▄♦',
    tree: '♣ ',
    cactus: '‼ ',
    palm: '¥ ',
    doorway: '  ',
    fence: '┼─',
    // Props and loot.
    chest: '[]',
    pot: 'Ö ',
    door: '▐▌',
    wicket: '▐▌',
    halo: '()',
    portal: '{}',
    sign: '╥?',
    bubbles: '°o',
    tomb: '† ',
    coin: '$ ',
    heart: '♥ ',
    mana: '♦ ',
    xp: '☼ ',
  },
  groundSigns: { path: ['░░'] },
};
