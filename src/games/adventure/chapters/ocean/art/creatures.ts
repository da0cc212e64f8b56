import { figure } from '../../../../../glyphs/sprite.ts';
import { posed, type CreatureLook } from '../../../scene/sprites/creature-look.ts';
import { frameOf } from '../../../scene/tile.ts';

export const PEARL = '○ 7 5 1 | ■ 15 5 1 | ▬ 15 5 -1 | ■ 15 6 1 | ∙ 13 7 3 | ∙ 11 3 -1';
const LURES = [0, 1].map((sway) => figure(PEARL, `) 8 ${7 + sway} 6`));

const ANGLER = posed({
  body: '◄ 8 -2 1 | ► 8 -1 1 | ☻ 8 4 2 | ☻ 8 9 0 | ■ 8 5 1 | ■ 8 10 0 | ▄ 8 7 -2 | ⌐ 7 9 -8 | • 15 14 -7 | • 14 8 -3 | ∙ 0 9 -3',
  idle: ['▬ 0 11 0 | w 15 10 2', '▬ 0 11 1 | w 15 10 3'],
  windUp: '■ 4 12 2 | ▬ 4 11 2 | " 15 12 4 | " 15 12 10 | ☼ 14 14 -7',
  inProfile: true,
});

const SHELL = '▄ 7 1 0 | ▄ 7 8 0 | ▬ 15 0 0 | ▬ 15 11 0 | ▬ 15 5 0 | " 8 2 11 | " 8 9 11';
const lid = (rise: number): string =>
  `♠ 15 0 ${-rise} | ♠ 15 10 ${-rise} | ♠ 15 5 ${-2 - rise} | ▬ 15 5 ${-1 - rise} | \\ 7 2 ${-1 - rise} | / 7 9 ${-1 - rise}`;
const CLAM = {
  shut: figure(SHELL, lid(0), '~ 5 1 8 | ~ 5 6 8 | ~ 5 11 8'),
  tense: figure(SHELL, '▬ 4 1 -2 | ▬ 4 10 -2 | ▬ 4 5 -2', lid(4), '∙ 14 2 1 | ∙ 14 9 1'),
  gaping: figure(SHELL, lid(9), '▀ 5 1 2 | ▀ 5 8 2 | ▬ 13 2 -1 | ▬ 13 9 -1 | • 15 5 -1 | • 15 6 -2'),
};

export const SEA_CREATURES: Readonly<Record<string, CreatureLook>> = {
  crab: {
    sprite: posed({
      body: '▬ 4 3 2 | ▬ 4 8 2 | ▬ 12 2 -1 | ▬ 12 9 -1 | ▬ 12 5 -3 | ▬ 12 5 0 | • 15 2 -4 | • 15 8 -4',
      idle: ['/ 4 -1 4 | \\ 4 12 4 | ♥ 12 -3 -4 | ♥ 12 14 -3', '^ 4 0 11 | ^ 4 11 11 | ♥ 12 -3 -3 | ♥ 12 14 -4'],
      windUp: '/ 4 -1 4 | \\ 4 12 4 | Y 12 -3 -5 | Y 12 13 -5 | ♥ 14 -3 -10 | ♥ 14 14 -10',
      face: '∙ 0 2 -4 | ∙ 0 8 -4',
    }),
  },
  penguin: {
    sprite: posed({
      body: '☻ 8 5 -6 | ■ 8 5 -5 | ☻ 8 3 2 | ☻ 8 7 2 | ▄ 8 4 -5 | ■ 15 5 3 | ■ 15 6 3 | ■ 15 6 0',
      idle: ['• 14 2 7 | • 14 8 6 | ( 8 0 1 | ) 8 10 2', '• 14 2 6 | • 14 8 7 | ( 8 0 2 | ) 8 10 1'],
      windUp: '• 14 1 7 | • 14 9 7 | \\ 8 -2 -4 | / 8 13 -4 | ! 12 14 -13',
      face: '∙ 15 3 -8 | ∙ 15 7 -8 | • 14 5 -5',
      fierceFace: '∙ 12 3 -8 | ∙ 12 7 -8 | • 14 5 -5',
    }),
  },
  narwhal: {
    sprite: posed({
      body: '▬ 11 0 -1 | ☻ 11 4 0 | ☻ 11 8 -1 | ■ 11 5 0 | ■ 11 9 -1 | ▬ 15 7 -1 | ∙ 3 3 -3 | ∙ 3 6 -4 | ∙ 0 10 -3',
      idle: ['♥ 11 -3 -3 | / 14 14 -7', '♥ 11 -3 -1 | / 14 14 -7 | : 15 6 -10'],
      windUp: '♥ 11 -3 -5 | ─ 14 15 -2 | ─ 15 15 -3 | ∙ 12 10 -3',
      inProfile: true,
    }),
  },
  tentacle: {
    sprite: posed({
      body: '▄ 5 4 -3 | ■ 5 4 -3 | ■ 13 4 1 | ∙ 15 7 1 | ∙ 15 6 -3',
      idle: [
        '■ 13 3 -7 | • 13 5 -11 | • 13 8 -12 | ∙ 13 10 -9 | ∙ 15 5 -7',
        '■ 13 5 -7 | • 13 3 -11 | • 13 0 -12 | ∙ 13 -2 -9 | ∙ 15 6 -7',
      ],
      perSecond: 2,
      windUp: '■ 13 4 -8 | ■ 13 3 -13 | ♠ 12 2 -19 | ∙ 15 5 -8 | ∙ 15 4 -13',
      inProfile: true,
    }),
  },
  snowman: {
    sprite: posed({
      body: '☻ 11 8 4 | ☻ 15 2 4 | ▄ 15 4 -1 | ☻ 15 4 -5 | ☻ 15 6 -5 | ■ 15 5 -5 | ▬ 12 4 -4 | ▬ 12 7 -4 | ■ 8 5 -14 | ■ 8 7 -14 | ─ 8 3 -11 | ─ 8 6 -11 | ∙ 0 5 4',
      idle: ['\\ 6 -3 -3 | / 6 14 -3'],
      windUp: '\\ 6 -3 -3 | ! 6 13 -6 | ☻ 15 13 -15 | ■ 15 13 -15',
      face: '∙ 0 3 -8 | ∙ 0 7 -8 | ∙ 6 5 -6',
    }),
  },
  'frost-wisp': {
    floats: true,
    sprite: posed({
      body: '♦ 9 5 5 | ☻ 11 5 -1 | ■ 11 5 -1 | ▲ 11 5 -7 | ◄ 11 0 0 | ► 11 11 0',
      idle: ['+ 15 -2 -7 | ∙ 15 12 6', '+ 15 12 -7 | ∙ 15 -2 6'],
      windUp: '☼ 15 -3 -1 | ☼ 15 13 -1 | ♦ 15 5 -11',
      face: '∙ 1 3 -2 | ∙ 1 7 -2',
    }),
  },
  jellyfish: {
    floats: true,
    sprite: posed({
      body: '☻ 13 2 -4 | ☻ 13 8 -4 | ▀ 13 4 -3 | ▀ 13 4 0 | ─ 15 1 0 | ─ 15 8 0 | ~ 15 4 -4',
      idle: ['( 13 1 5 | ) 15 5 6 | ( 13 9 5', ') 13 1 5 | ( 15 5 6 | ) 13 9 5'],
      windUp: '/ 14 -2 4 | ! 14 5 6 | \\ 14 13 4 | * 14 -4 -7 | * 14 14 -7',
      face: '∙ 0 3 -4 | ∙ 0 8 -4',
    }),
  },
  clam: { sprite: ({ isWindingUp, guise }) => (isWindingUp ? CLAM.tense : guise ? CLAM.gaping : CLAM.shut) },
  pufferfish: {
    floats: true,
    sprite: posed({
      body: '☻ 14 4 1 | ☻ 14 8 1 | ■ 14 5 1 | ■ 14 8 1 | ▬ 15 6 2 | ∙ 6 4 -2 | ∙ 6 3 1 | • 15 9 -1 | ∙ 0 10 -1 | ∙ 12 13 2',
      idle: ['► 6 -1 1', '► 6 0 2'],
      windUp:
        '☼ 15 -1 -5 | ☼ 15 11 -5 | ☼ 15 -1 6 | ☼ 15 11 6 | ☼ 15 5 -8 | █ 14 4 -1 | ☻ 14 0 1 | ☻ 14 10 1 | ■ 14 1 1 | ■ 14 10 1 | ▄ 14 4 -6 | • 15 9 -3 | ∙ 0 10 -3 | o 12 11 2',
      inProfile: true,
    }),
  },
  anglerfish: { sprite: (pose) => (pose.mood === 'asleep' ? frameOf(LURES, pose.time, 1) : ANGLER(pose)) },
};
