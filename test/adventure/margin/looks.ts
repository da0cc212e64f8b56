import { posed } from '../../../src/games/adventure/scene/sprites/creature-look.ts';
import { figure } from '../../../src/glyphs/sprite.ts';
import * as band from '../../../src/kit/web/audio/band.ts';

const SPOT = figure('oval 1 9 8 12 8');

const art = {
  grounds: { parchment: { colour: 14 } },
  scenery: { inkwell: { frames: [figure('dome 1 9 8 14 12 | ▬ 7 5 -9')] } },
  creatures: { silverfish: { sprite: posed({ body: '◄ 7 1 0 | ► 7 8 0', windUp: '! 12 5 -9' }) } },
  bosses: {
    blot: {
      under: ({ shot, bout }) => bout.points.spots?.forEach(({ x, y }) => shot.list.sprite(SPOT, shot.x(x), shot.y(y))),
    },
  },
};

const mood = {
  theme: 'margin',
  tonic: 'D4',
  scale: band.SCALES.major,
  stepsPerMinute: 200,
  chords: [3, 4],
  busy: 0.5,
  leads: [band.bell],
  bass: [band.drone, '1 - - -'],
  harmony: [band.harp, '1 3 5 3'],
};

export const looks = {
  art: [art],
  moods: { margin: mood },
  vignettes: { margin: ['parchment', 'inkwell inkwell inkwell'], blot: ['parchment', 'inkwell inkwell inkwell'] },
};
