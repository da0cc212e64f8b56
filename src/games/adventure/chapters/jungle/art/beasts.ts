import { figure } from '../../../../../glyphs/sprite.ts';
import { posed, type CreatureLook } from '../../../scene/sprites/creature-look.ts';

const MONKEY =
  '∩ 6 -3 -1 | • 6 2 6 | • 6 8 6 | ☻ 6 5 2 | ■ 6 5 2 | • 6 -1 -6 | • 6 11 -6 | ☻ 6 3 -6 | ☻ 6 7 -6 | ■ 6 5 -6 | ♥ 14 4 -5 | ♥ 14 6 -5';
const monkey = (extra = ''): CreatureLook => ({
  sprite: posed({
    body: MONKEY + extra,
    idle: ['( 6 0 3 | ) 6 10 3', '( 6 0 2 | ) 6 10 4'],
    windUp: '\\ 6 -3 -5 | / 6 13 -5 | ( 15 -7 -6 | ) 15 17 -6',
    face: '∙ 0 3 -6 | ∙ 0 7 -6 | · 4 5 -2',
    fierceFace: '· 0 3 -7 | · 0 7 -7 | • 4 5 -3',
  }),
});

const CROCODILE = posed({
  body: '◄ 2 -6 3 | ▬ 2 0 0 | ▬ 2 6 0 | ▬ 2 2 3 | ▬ 2 7 2 | ^ 10 -1 5 | ^ 10 4 5 | - 14 4 6 | • 10 8 -1',
  idle: ['▬ 2 13 1 | - 15 13 3 | • 2 0 7 | • 2 8 7', '▬ 2 13 1 | - 15 13 3 | • 2 2 7 | • 2 6 7'],
  windUp: '◄ 4 12 1 | / 2 13 -3 | / 10 12 -4 | ▬ 2 13 4 | " 15 13 7 | • 2 0 7 | • 2 8 7',
  face: '∙ 14 8 -1',
  fierceFace: '∙ 12 8 -1',
  inProfile: true,
});
const LOG = '▬ 6 -2 1 | ▬ 6 4 1 | ▬ 6 11 1 | ▬ 6 2 -1 | ▬ 6 8 -1 | - 4 1 2 | - 4 8 4 | ∞ 2 3 -1';
const [STILL_LOG, BLINKING_LOG] = [figure(LOG), figure(LOG, '∙ 14 10 0')];

export const JUNGLE_CREATURES: Readonly<Record<string, CreatureLook>> = {
  jaguar: {
    sprite: posed({
      body: '▬ 14 0 -2 | ▬ 14 6 -2 | ▬ 14 0 1 | ▬ 14 6 0 | ■ 14 11 -3 | ■ 14 12 -2 | ∙ 6 9 -7 | ∙ 6 13 -7 | ∙ 0 0 0 | ∙ 0 4 2 | ∙ 6 6 -1 | · 0 -2 3 | ∙ 6 2 3 | ∙ 15 14 0',
      idle: [
        '( 14 -4 -4 | ∙ 0 -3 -9 | • 14 -1 6 | • 14 8 5 | ∙ 14 8 7',
        ') 14 -5 -4 | ∙ 0 -6 -9 | • 14 1 6 | • 14 6 5 | ∙ 14 7 7',
      ],
      windUp: '│ 14 -4 -7 | ▬ 14 -1 4 | ▬ 14 10 3 | " 15 14 9',
      face: '∙ 2 12 -3',
      fierceFace: '∙ 4 12 -4 | ▼ 4 13 1 | ∙ 15 13 0',
      inProfile: true,
    }),
  },
  howler: monkey(),
  'drum-thief': monkey(' | ■ 12 5 4 | ▬ 15 5 -1 | x 14 5 4'),
  boar: {
    sprite: posed({
      body: '▄ 4 0 -4 | ▄ 4 5 -4 | ☻ 4 -1 0 | ♠ 6 2 -3 | ♠ 6 6 -3 | ^ 6 0 0 | ^ 6 5 -1 | ► 4 12 0 | • 13 15 1 | ▲ 6 8 -6 | ∟ 15 12 -1',
      idle: ['• 8 0 6 | • 8 8 6 | ~ 13 -6 3', '• 8 2 6 | • 8 6 6 | ~ 13 -6 2'],
      windUp: '• 8 -2 5 | • 8 9 6 | ° 15 18 2 | ≈ 7 -8 5',
      face: '∙ 15 10 -2',
      fierceFace: '• 14 10 -2',
      inProfile: true,
    }),
  },
  'dart-frog': {
    sprite: posed({
      body: '♦ 9 -1 4 | ♦ 9 11 4 | ▬ 12 3 -1 | ▬ 12 7 -1 | ▬ 12 3 2 | ▬ 12 7 2 | • 12 2 -2 | • 12 8 -2 | • 9 3 7 | • 9 7 7 | · 0 1 4 | · 0 9 4',
      idle: ['- 14 5 5', '• 14 5 4'],
      perSecond: 2,
      windUp: '☻ 14 5 3 | ■ 14 5 4',
      face: '∙ 15 2 -2 | ∙ 15 8 -2 | - 0 5 2',
      fierceFace: '∙ 0 2 -2 | ∙ 0 8 -2 | ∙ 5 5 1',
    }),
  },
  snapvine: {
    sprite: posed({
      body: '► 10 0 6 | ◄ 10 10 6 | § 2 5 2',
      idle: [0, 1].map(
        (x) =>
          `☻ 13 ${2 + x} -6 | ☻ 13 ${7 + x} -6 | ■ 13 ${3 + x} -6 | ■ 13 ${7 + x} -6 | ─ 4 ${5 + x} -5 | w 15 ${5 + x} -6`,
      ),
      perSecond: 2,
      windUp:
        '■ 4 3 -6 | ■ 4 7 -6 | ▬ 13 2 -14 | ▬ 13 8 -14 | ▬ 13 2 -4 | ▬ 13 8 -4 | " 15 2 -3 | " 15 8 -3 | • 14 5 -4',
    }),
  },
  crocodile: {
    sprite: (pose) => (pose.mood !== 'asleep' ? CROCODILE(pose) : pose.time % 5 < 0.4 ? BLINKING_LOG : STILL_LOG),
  },
};
