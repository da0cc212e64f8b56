import { altered, figure, flat, together, type Sprite } from '../../../../../glyphs/sprite.ts';
import { mirrored, shifted, stack } from '../../../../../glyphs/stack.ts';
import type { CreatureLook } from '../../../scene/sprites/creature-look.ts';
import { TILE_WIDTH, frameOf } from '../../../scene/tile.ts';
import { TURBAN, villager } from '../../base/art/folk.ts';
import { PROP_LOOKS } from '../../base/art/props.ts';
import { SCENERY_LOOKS } from '../../base/art/scenery.ts';

/** These lie around the row of the upper lip. */
const PEEK = stack('• 15 2 -10 | • 15 8 -10 | ∙ 0 2 -10 | ∙ 0 8 -10');
const GLARE = stack('• 14 2 -11 | • 14 8 -11 | ∙ 4 3 -11 | ∙ 4 7 -11');
const JAWS = [
  stack('▬ 4 4 -8 | ▬ 4 7 -8 | ∙ 15 1 -7 | ∙ 15 5 -7 | ∙ 15 9 -7 | ∙ 15 3 -5 | ∙ 15 7 -5'),
  stack('▬ 4 4 -8 | ▬ 4 7 -8 | ▬ 4 4 -6 | ▬ 4 7 -6 | ∙ 15 1 -7 | ∙ 15 5 -7 | ∙ 15 9 -7 | ∙ 15 3 -3 | ∙ 15 7 -3'),
];
const GAPE = stack(
  '▀ 4 2 0 | ▀ 4 7 0 | ▬ 4 4 -4 | ▬ 4 7 -4 | • 15 1 -6 | • 15 9 -6 | ∙ 15 5 -7 | ∙ 15 1 -1 | ∙ 15 9 -1 | • 12 5 -1',
);
const BLINK = { every: 5, lasts: 0.3 };

/** A creature that passes for a thing until it wakes. `lip` is the row where its mouth opens. */
function fake(thing: Sprite, lip: number): CreatureLook {
  const peeking = together(thing, flat(shifted(PEEK, 0, lip)));
  const awake = (jaws: typeof GAPE): Sprite => together(thing, figure(shifted([...jaws, ...GLARE], 0, lip)));
  const chewing = JAWS.map(awake);
  const gaping = awake(GAPE);
  return {
    sprite({ mood, isWindingUp, time }) {
      if (mood === 'asleep') return time % BLINK.every > BLINK.every - BLINK.lasts ? peeking : thing;
      return isWindingUp ? gaping : frameOf(chewing, time, 4);
    },
  };
}

const prop = (id: string): Sprite => PROP_LOOKS[id]!.sprite({ isOpen: false }, 0);
const scenery = (id: string): Sprite => SCENERY_LOOKS[id]!.frames[0]!;

const SCOWL = flat('▬ 4 4 -2 | ▬ 4 7 -2 | - 0 3 -5 | - 0 8 -5 | ∙ 12 3 -4 | ∙ 12 7 -4');
const SCIMITAR = figure(') 15 16 -4 | • 14 13 3 | • 15 17 -4 | ÷ 14 14 1 | > 15 17 -6 | . 15 14 -4 | ) 15 15 -6');
const RAISED_SCIMITAR = figure(
  '^ 15 5 -10 | · 15 1 -14 | ^ 15 6 -9 | • 15 9 -15 | ° 15 6 -11 | + 14 13 -10 | • 14 13 -8 | • 15 12 -12 | • 15 10 -14 | · 14 12 -11',
);

function armed(scimitar: Sprite): { east: Sprite; west: Sprite }[] {
  return villager(4, 15, TURBAN).map((body) => {
    const east = together(body, SCOWL, scimitar);
    return { east, west: altered(east, (layers) => mirrored(layers, TILE_WIDTH)) };
  });
}

const NOMAD = { ready: armed(SCIMITAR), striking: armed(RAISED_SCIMITAR) };

/** Foes that first seem to be something harmless. */
export const DECEIVER_LOOKS: Readonly<Record<string, CreatureLook>> = {
  'fake-chest': fake(prop('chest'), 8),
  'fake-pot': fake(prop('pot'), 8),
  'fake-tree': fake(scenery('oak'), 5),
  'fake-cactus': fake(scenery('cactus'), 6),
  'fake-palm': fake(scenery('palm'), 4),
  'fake-ore': fake(scenery('ore-rock'), 9),
  'angry-nomad': {
    sprite: ({ facing, isWindingUp, stride }) =>
      NOMAD[isWindingUp ? 'striking' : 'ready'][stride]![facing === 'west' ? 'west' : 'east'],
  },
};
