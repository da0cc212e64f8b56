import { STEPS, toward } from '../../../../../../core/grid.ts';
import { solid } from '../../../../../../glyphs/palette.ts';
import { altered, figure, figures, flat, together } from '../../../../../../glyphs/sprite.ts';
import { mirrored, shifted, stack } from '../../../../../../glyphs/stack.ts';
import { Surface } from '../../../../../../glyphs/tone.ts';
import type { Art } from '../../../../scene/sprites/art.ts';
import type { BossLook } from '../../../../scene/sprites/boss-look.ts';
import { byDirection, type CreatureLook } from '../../../../scene/sprites/creature-look.ts';
import { blob } from '../../../../scene/sprites/dots.ts';
import { striding } from '../../../../scene/sprites/heroes.ts';
import { SLASHES } from '../../../../scene/sprites/marks.ts';
import { TILE_WIDTH, frameOf } from '../../../../scene/tile.ts';

const CLOAK = [
  ...blob(9, 8, 8, 6, 5),
  ...blob(9, -2, 8, 7, 5),
  ...blob(8, -3, 7, 6, 13),
  ...stack('▲ 13 2 -16 | ∙ 13 -1 -19'),
];
const FACE = [...blob(11, -1, 6, 4, 0), ...stack('▬ 12 4 -5 | ▬ 12 9 -5 | ~ 12 -5 3 | ~ 12 -4 5 | ─ 14 5 3')];
const EYES = { sly: '∙ 14 5 -9 | ∙ 14 10 -9', fierce: '• 15 5 -9 | • 15 10 -9', reeling: '+ 15 4 -9 | + 15 10 -9' };
const DAGGER = figure('! 15 14 0 | - 14 15 2');
const SACK = figure(blob(-1, 2, 7, 7, 6), '▼ 6 -4 -13 | - 14 -4 -11 | $ 14 -6 -4');
const STARS = figures('* 14 -1 -22 | ∙ 15 12 -20', '∙ 15 0 -20 | * 14 11 -23');

/** By stride, and then facing east or west. */
const poses = (eyes: string, ...behind: (typeof SACK)[]): (typeof SACK)[][] =>
  ([0, 1, 2] as const).map((stride) => {
    const east = together(...behind, figure(striding(stack('• 8 2 6 | • 8 8 6'), stride), CLOAK, FACE, eyes), DAGGER);
    return [east, altered(east, (layers) => mirrored(layers, TILE_WIDTH))];
  });
const POSES = { sly: poses(EYES.sly), fierce: poses(EYES.fierce), laden: poses(EYES.sly, SACK) };
const REELING = STARS.map((stars) => together(poses(EYES.reeling)[0]![0]!, stars));

const figureOfThief: CreatureLook = {
  hasNoBar: true,
  sprite: ({ guise, isWindingUp, stride, facing, time }) =>
    guise === 'reeling'
      ? frameOf(REELING, time, 5)
      : POSES[guise === 'laden' ? guise : isWindingUp ? 'fierce' : 'sly'][stride]![Number(facing === 'west')]!,
};

const PRINTS = byDirection((direction) => {
  const { x, y } = STEPS[direction];
  const sole = [...blob(9 + 2 * x, 8 + 2 * y, x ? 3 : 2, x ? 2 : 3, 15), ...stack(`∙ 15 ${5 - 4 * x} ${-4 * y}`)];
  return figure(shifted(sole, 3 * y + 2 * x, 3 * x + 2 * y), shifted(sole, -3 * y - 2 * x, -3 * x - 2 * y));
});
const FADING = [15, 14, 14, 7, 7, 8].map((colour) => solid(colour));
const CLOUD = [4, 7, 9, 6].map((size) =>
  flat(
    blob(9, 9, size + 3, size, 8),
    blob(5, 6, size - 1, size - 2, 7),
    blob(13, 4, size - 2, size - 2, 7),
    '§ 13 5 -1 | ~ 15 1 3',
  ),
);
const KNIVES = byDirection((direction) =>
  figure(`${{ north: '↑', east: '→', south: '↓', west: '←' }[direction]} 15 5 -2`),
);
const SNARES = [
  figure('▬ 8 2 1 | ▬ 8 9 1 | ═ 7 4 2'),
  figure(blob(9, 9, 8, 5, 8), blob(9, 9, 6, 3, 4), '^ 15 1 3 | ^ 15 9 3 | ^ 15 1 10 | ^ 15 9 10 | • 14 5 1'),
];
/** The ticks that loot takes to fly from its owner to him. */
const SNATCH_TICKS = 12;

const look: BossLook = {
  under({ shot, bout }) {
    const prints = bout.points.footprints ?? [];
    shot.list.surface = Surface.bright;
    prints.forEach((at, age) => {
      const direction = toward(prints[age + 1] ?? at, prints[age + 1] ? at : (prints[age - 1] ?? at));
      shot.list.sprite(PRINTS[direction], shot.x(at.x), shot.y(at.y), FADING[age]);
    });
  },
  over({ shot, view, bout, puppets, tick }) {
    const hero = puppets.get(view.hero.id)!;
    const share = Math.min(1, (tick - bout.numbers.robbedAt!) / SNATCH_TICKS);
    for (const { actor, x, y } of puppets.all()) {
      if (actor.guise !== 'laden') continue;
      view.hero.stolen?.forEach(({ item, gear }, index, all) => {
        const [left, top] = [shot.x(hero.x + (x - hero.x) * share), shot.y(hero.y + (y - hero.y) * share)];
        shot.list.sprite(
          shot.gallery.item(item, gear?.type),
          left + 14 * index - 7 * (all.length - 1),
          top - 30 * share,
        );
      });
    }
  },
  blows: {
    snatch({ shot }, { tiles }, age) {
      for (const { x, y } of age < 5 ? tiles : [])
        shot.list.sprite(SLASHES[age < 2.5 ? 'east' : 'west'], shot.x(x), shot.y(y));
    },
    smoke({ shot }, { tiles }, age) {
      for (const { x, y } of tiles)
        shot.list.sprite(frameOf(CLOUD, age, 0.38), shot.x(x), shot.y(y) - age * ((x + y) % 2));
    },
    knife({ shot }, { tiles, direction }, age) {
      const flown = Math.floor(age * 3);
      for (const { x, y } of tiles.slice(flown, flown + 3)) shot.list.sprite(KNIVES[direction], shot.x(x), shot.y(y));
    },
  },
};

export const THIEF_ART = {
  bosses: { thief: look },
  creatures: { thief: figureOfThief },
  props: { snare: { sprite: ({ isOpen }) => SNARES[Number(isOpen)]!, glow: 1 } },
} satisfies Partial<Art>;
