import { ramp } from '../../../../../glyphs/palette.ts';
import { figure, flat, flats, together } from '../../../../../glyphs/sprite.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { posed } from '../../../scene/sprites/creature-look.ts';
import type { PropLook } from '../../../scene/sprites/props.ts';
import { MATERIALS } from '../../../scene/sprites/ramps.ts';
import { wild, type SceneryLook } from '../../../scene/sprites/scenery-look.ts';
import { frameOf } from '../../../scene/tile.ts';
import { dressed, villager } from '../../base/art/folk.ts';
import { PLANT_LOOKS } from '../../base/art/plants.ts';
import { ROCK_LOOKS } from '../../base/art/rocks.ts';
import { dyed, gateLook } from '../../outlands/art/shared.ts';

const DRAINED = ramp('0 1 5 5 1 5 1 5 1 9 13 11 11 13 11 15');
const RULED = '─ 0 0 8 | ─ 0 9 8 | │ 0 13 0';
const TEARS = ['─ 0 2 -4 | ─ 11 -4 -5 | ─ 13 12 1', '', '', '─ 0 6 0 | ─ 11 11 -1 | ─ 0 0 -7', ''];

/** Something from the world above, whose picture keeps slipping. */
function torn({ frames: [whole] }: SceneryLook): SceneryLook {
  const drained = dyed(whole!, DRAINED);
  return { frames: TEARS.map((tear) => (tear ? together(drained, flat(tear)) : drained)), isWild: true };
}

const STRAYS = [
  ...Array.from('aegkqsRWZ§¿ƒΣ&%', (glyph, at) => flat(`${glyph} ${at % 3 === 0 ? 8 : 1} ${at % 9} ${(at % 5) - 2}`)),
  flat('▒ 13 0 0 | ▬ 11 9 -6 | ▬ 15 4 -2'),
  flat('─ 15 0 -2 | ─ 11 8 0 | ─ 13 3 4'),
  flat('╬ 5 4 0'),
];

/** A padlock on a gate, until its key has turned. */
function lock(element: string): PropLook {
  const posts = '║ 8 -5 -1 | ║ 8 14 -1 | ♦ 7 -4 -11 | ♦ 7 14 -11';
  const body = '∩ 8 4 -7 | ∩ 8 6 -7 | ∩ 8 5 -9 | ▄ 7 1 -1 | ▄ 7 9 -1 | ▄ 15 1 -3 | ▄ 15 8 -3 | • 0 5 1 | ! 0 5 5';
  const [open, shut] = [figure(posts), figure(posts, body)].map((sprite) => dyed(sprite, MATERIALS[element]!));
  return { sprite: ({ isOpen }) => (isOpen ? open! : shut!), glow: 3 };
}

const HALF = villager(6, 8).map((body) =>
  [0, 1].map((slip) => together(body, flat(`▒ 5 ${9 + slip} -6 | ▒ 5 ${10 - slip} 1 | ─ 11 11 ${3 * slip - 4}`))),
);

export const VOID_ART: Partial<Art> = {
  grounds: {
    nothing: { colour: 0, details: flats('· 5 1 -4 | · 1 9 3', '- 1 2 1 | · 13 9 -5', '· 1 5 0', '· 1 2 4') },
    'firm-grid': {
      colour: 5,
      pattern: flat('─ 1 0 8 | ─ 1 9 8 | │ 1 13 0 | │ 5 12 -1'),
      details: flats('· 13 2 -3', '· 13 8 3 | · 1 2 0', '- 13 3 -2'),
    },
    grid: {
      colour: 1,
      pattern: flat(RULED, '│ 1 12 -1'),
      details: flats('· 9 2 -3', '· 9 7 3', '─ 5 0 -2 | ─ 9 4 -1'),
    },
    'cracked-grid': { colour: 0, pattern: flat('▒ 9 0 0 | ▒ 9 8 0', RULED) },
    'erased-grid': { colour: 0, pattern: flat('· 9 -3 -7 | · 9 11 -7 | · 9 -3 6 | · 9 11 6') },
  },
  scenery: {
    'torn-tree': torn(PLANT_LOOKS.oak!),
    'torn-rock': torn(ROCK_LOOKS.rock!),
    'void-vein': {
      ...wild('▲ 13 -1 3 | ▲ 13 11 3 | ▲ 13 5 -6 | ▄ 13 5 -2 | ▲ 0 0 4 | ▲ 0 10 4 | ♦ 0 5 -1 | ♦ 0 5 2 | ∙ 15 5 0'),
      flames: flats('· 11 0 -8', '· 15 10 -6', '· 13 6 -13'),
    },
    'stray-glyph': { frames: [STRAYS[0]!], joined: (_like, roll = 0) => STRAYS[(roll >>> 8) % STRAYS.length]! },
  },
  props: {
    'last-gate': gateLook(13, 11),
    'fire-lock': lock('fire'),
    'water-lock': lock('water'),
    'earth-lock': lock('earth'),
  },
  creatures: {
    eraser: {
      sprite: posed({
        body: '▄ 9 -1 -4 | ▄ 12 6 -4 | ▄ 12 10 -4 | ▬ 11 0 -7 | ▬ 15 6 -7 | ▬ 15 11 -7 | │ 15 2 -1',
        idle: ['∙ 12 -4 6 | · 15 -6 3', '∙ 12 -5 4 | · 15 -3 7'],
        windUp: '≡ 15 -8 0',
        face: '• 15 8 -1 | • 15 13 -1 | ∙ 0 9 -1 | ∙ 0 14 -1 | - 4 11 4',
        fierceFace: '• 14 8 -1 | • 14 13 -1 | ∙ 4 9 -1 | ∙ 4 14 -1 | ▬ 4 11 2',
        inProfile: true,
      }),
    },
    nought: {
      sprite: posed({
        body: '☻ 15 2 -4 | ☻ 15 8 -4 | ☻ 15 2 1 | ☻ 15 8 1 | ☻ 15 5 -7 | ☻ 7 5 3 | ▄ 15 1 -6 | ▄ 15 9 -6 | ☻ 0 5 -4 | ☻ 0 5 0 | ■ 0 5 -2',
        idle: ['· 13 -3 -6 | · 13 13 4', '· 13 13 -6 | · 13 -3 4'],
        windUp: '( 13 -5 -2 | ) 13 15 -2',
        face: '∙ 11 5 -2',
        fierceFace: '• 12 5 -2',
      }),
      floats: true,
    },
    glitch: {
      sprite: posed({
        idle: [
          '▬ 10 3 -11 | ▬ 10 8 -11 | ▄ 10 3 -9 | ▬ 13 10 -4 | ▬ 11 -1 -1 | ▬ 10 6 0 | ▒ 15 7 -3 | • 10 2 6 | • 13 9 6',
          '▬ 13 1 -11 | ▬ 10 7 -11 | ▄ 10 6 -9 | ▬ 11 -1 -5 | ▬ 10 3 0 | ▬ 13 11 0 | • 11 1 6 | • 10 8 6',
          '▬ 10 5 -12 | ▄ 10 2 -9 | ▄ 10 8 -8 | ▬ 15 12 -7 | ▬ 11 4 1 | • 10 3 6 | • 10 10 6',
        ],
        perSecond: 3,
        windUp: '▄ 12 2 -10 | ▄ 12 8 -8 | ▬ 14 -2 -8 | ▬ 14 12 -1 | ▬ 12 4 1',
        face: '• 0 3 -4 | ∙ 0 8 -5 | ∙ 15 3 -4',
      }),
    },
    backspace: {
      sprite: posed({
        body: '▄ 8 1 -2 | ▄ 8 9 -2 | ▄ 7 1 -5 | ▄ 7 9 -5 | ▄ 15 2 -10 | ▄ 15 8 -10 | ▀ 15 2 3 | ▀ 15 8 3 | ← 0 3 0 | - 0 8 0',
        idle: ['• 14 1 8 | • 14 9 7', '• 14 1 7 | • 14 9 8'],
        perSecond: 5,
        windUp: '◄ 12 -5 -1 | ► 12 16 -1 | • 14 0 8 | • 14 10 8',
        face: '∙ 4 2 -5 | ∙ 4 8 -5',
      }),
    },
  },
  folk: {
    proofreader: dressed(8, 15, '∞ 11 5 -4 | ▬ 15 5 -14 | ▼ 15 5 4', '│ 12 13 -2 | ▼ 15 13 7 | • 14 12 2'),
    'half-a-man': { sprite: ({ stride, time }) => frameOf(HALF[stride]!, time, 2) },
  },
};
