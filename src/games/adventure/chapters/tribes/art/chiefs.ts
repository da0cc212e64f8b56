import type { Point } from '../../../../../core/grid.ts';
import { LIGHT_CYAN, LIGHT_RED, WHITE, YELLOW } from '../../../../../glyphs/palette.ts';
import { figure, figures, type Sprite } from '../../../../../glyphs/sprite.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import type { BossLook, Showing } from '../../../scene/sprites/boss-look.ts';
import { posed, type CreatureLook } from '../../../scene/sprites/creature-look.ts';
import { plain, type PropLook } from '../../../scene/sprites/props.ts';
import { frameOf } from '../../../scene/tile.ts';

/** A chief in arms stands a head taller than a hero. */
const FRAME =
  '• 8 1 6 | • 8 9 6 | ▲ 4 -2 4 | ▲ 4 12 4 | ▲ 4 0 -1 | ▲ 4 10 -1 | ▄ 4 1 -2 | ▄ 4 8 -2 | ( 14 1 -8 | ) 14 9 -8 | ☻ 14 5 -7 | ∙ 0 3 -10 | ∙ 0 7 -10';
const robed = (colour: number): string => FRAME.replaceAll(/(?<=[▲▄] )4/g, String(colour));

const FIRE_BODY = `${robed(4)} | ▼ 12 5 0 | ─ 14 1 3 | ─ 14 8 3 | ♦ 14 5 3 | • 14 -3 -1 | ─ 14 3 -14 | ─ 14 6 -14`;
const FIRE_MANES = [
  '▲ 12 0 -18 | ▲ 12 10 -19 | ▲ 12 5 -22 | ▲ 14 5 -18 | ∙ 14 11 -26',
  '▲ 12 1 -20 | ▲ 12 9 -18 | ▲ 12 4 -21 | ▲ 14 6 -18 | ∙ 14 0 -27',
];
const fireChief = posed({
  body: FIRE_BODY,
  idle: FIRE_MANES.map((mane) => `${mane} | │ 6 17 -3 | ♦ 12 17 -13 | • 14 17 -12 | • 14 16 0`),
  perSecond: 6,
  windUp: `${FIRE_MANES[0]!} | │ 6 17 -12 | ☼ 12 17 -23 | ♦ 14 17 -23 | • 14 16 -8`,
});
const KNEELING = figure(
  '▲ 4 -2 5 | ▲ 4 12 5 | ▄ 4 1 0 | ▄ 4 8 0 | ☻ 14 5 0 | ▲ 12 0 -7 | ▲ 12 10 -7 | ▲ 12 5 -9 | ▲ 14 5 -6 | - 0 5 1 | * 14 15 -3 | ∙ 15 18 -10',
);

const WATER_CROWN = '♥ 9 -1 -9 | ♥ 9 12 -9 | ▬ 9 3 -16 | ▬ 9 8 -16 | ♦ 11 1 -18 | ♦ 11 9 -18 | ♦ 15 5 -21';
const waterChief = posed({
  body: `${robed(1)} | ${WATER_CROWN}`,
  idle: ['≈ 11 1 2 | ≈ 9 9 4 | ~ 15 -3 11 | ~ 11 13 10', '≈ 9 1 4 | ≈ 11 9 2 | ~ 11 -3 10 | ~ 15 13 11'].map(
    (ripples) => `${ripples} | │ 7 17 -3 | ↑ 15 17 -14 | ╨ 11 17 -12 | • 14 16 0`,
  ),
  windUp: '≈ 15 1 2 | ≈ 15 9 2 | ∩ 11 -6 -12 | ∩ 11 16 -12 | ∙ 15 -7 -20 | ∙ 15 17 -20',
});
const ICEBOUND = figure(
  '█ 11 -1 -14 | █ 11 5 -16 | █ 3 10 -14 | █ 11 -1 0 | █ 11 5 0 | █ 3 10 0 | ☻ 15 5 -7 | ∙ 1 3 -10 | ∙ 1 7 -10 | ▲ 9 3 3 | ▲ 9 7 3 | / 15 0 -12 | / 15 9 2 | ♦ 15 5 -21',
);

const earthChief = posed({
  body: `${robed(6)} | ♣ 2 -3 -5 | ♣ 2 13 -5 | ▼ 10 5 -2 | ▬ 10 3 -16 | ▬ 10 8 -16 | Y 15 -1 -20 | Y 15 11 -20 | ─ 2 1 4 | ─ 2 8 4`,
  idle: ['∙ 13 5 -19', '∙ 13 5 -20'].map((bud) => `${bud} | │ 6 18 0 | ☻ 8 18 -9 | ∙ 7 17 -11 | • 14 16 1`),
  windUp: '─ 6 6 -24 | ─ 6 13 -24 | ☻ 8 0 -25 | ∙ 7 -1 -27 | • 14 16 -20',
});

const orElse = (guise: Sprite, usual: CreatureLook['sprite']): CreatureLook => ({
  sprite: (pose) => (pose.guise === undefined ? usual(pose) : guise),
});

const PILLAR = '▬ 8 1 4 | ▬ 8 10 4 | █ 8 5 -3 | █ 7 3 -3 | │ 8 7 -3 | ▬ 7 1 -12 | ▬ 7 9 -12 | ▬ 7 5 -12';

function tower(...crowns: string[]): PropLook {
  const frames = crowns.map((crown) => figure(PILLAR, crown));
  return { sprite: (_prop, time) => frameOf(frames, time, 3), glow: 2 };
}

/** Sparks that travel from one tile to another. */
function stream({ shot }: Showing, from: Point, to: Point, colours: readonly number[]): void {
  const count = 2 * Math.ceil(Math.hypot(to.x - from.x, to.y - from.y));
  for (let spark = 0; spark < count; spark++) {
    const along = (spark + ((shot.time * 5) % 1)) / count;
    const [x, y] = [from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along];
    const rise = 14 * (1 - along) + 10 * Math.sin(Math.PI * along);
    shot.list.text('∙', shot.x(x) + 5, shot.y(y) - rise, colours[spark % colours.length]!, { outlined: true });
  }
}

/** A blow that plays some frames on each of its tiles, and goes round again for as long as it lasts. */
function onEachTile(...recipes: string[]): NonNullable<BossLook['blows']>[string] {
  const frames = figures(...recipes);
  return ({ shot }, { tiles }, age) => {
    for (const { x, y } of tiles) shot.list.sprite(frames[Math.floor(age / 3) % frames.length]!, shot.x(x), shot.y(y));
  };
}

const FLAMES = onEachTile(
  '▲ 12 1 2 | ▲ 12 9 1 | ♦ 14 5 3',
  '▲ 12 2 -2 | ▲ 12 8 -4 | ▲ 4 5 4 | ▲ 14 5 0 | ∙ 14 1 -10',
  '▲ 12 5 -4 | ♦ 12 0 2 | ♦ 12 10 2 | ♦ 14 5 1 | ∙ 14 10 -11',
);

export const CHIEF_ART = {
  creatures: {
    'fire-chief': orElse(KNEELING, fireChief),
    'water-chief': orElse(ICEBOUND, waterChief),
    'earth-chief': { sprite: earthChief },
    'burn-tower': {
      sprite: posed({
        body: `${PILLAR} | ♦ 12 5 -1`,
        idle: [
          '▲ 12 1 -17 | ▲ 12 9 -18 | ▲ 12 5 -21 | ▲ 14 5 -17',
          '▲ 12 2 -19 | ▲ 12 8 -17 | ▲ 12 6 -20 | ▲ 14 4 -17 | ∙ 14 9 -27',
        ],
        perSecond: 6,
        windUp: '☼ 12 5 -20 | ♦ 14 5 -20',
      }),
    },
    sprout: {
      sprite: posed({
        body: '☻ 10 5 2 | ♥ 2 1 -6 | ♥ 10 9 -7 | + 15 5 -11',
        idle: ['∙ 6 2 7 | ∙ 6 8 6', '∙ 6 2 6 | ∙ 6 8 7'],
        windUp: '♥ 13 5 -9',
      }),
    },
  },
  props: {
    'cold-tower': plain(`${PILLAR} | ♦ 0 5 -1 | ▬ 0 5 -14 | ∙ 8 4 -19 | · 7 7 -24`),
    'freeze-tower': tower(
      '♦ 11 5 -1 | ♦ 3 0 -16 | ♦ 3 10 -16 | ▲ 11 5 -21 | ▼ 11 5 -16 | ∙ 15 4 -20',
      '♦ 11 5 -1 | ♦ 11 0 -16 | ♦ 11 10 -16 | ▲ 15 5 -22 | ▼ 11 5 -17 | · 15 12 -25',
    ),
    'heal-tower': tower(
      '§ 2 4 -2 | ♣ 2 0 -16 | ♣ 2 10 -16 | ♣ 10 5 -19 | ♥ 13 5 -18',
      '§ 2 4 -2 | ♣ 2 0 -16 | ♣ 2 10 -16 | ♣ 10 5 -19 | ♥ 13 5 -19 | + 15 11 -25',
    ),
  },
  bosses: {
    'fire-chief': {
      over(showing) {
        const chief = [...showing.puppets.all()].find(({ actor }) => actor.kind === 'fire-chief');
        if (chief) for (const at of showing.bout.points.towers ?? []) stream(showing, at, chief, [YELLOW, LIGHT_RED]);
      },
      blows: { flame: FLAMES, cinder: FLAMES },
    },
    'water-chief': {
      over(showing) {
        const [from, to] = showing.bout.points.shot ?? [];
        const isAiming = showing.bout.threats.some(({ tag, at }) => tag === 'frost' && showing.tick < at);
        if (from && to && isAiming) stream(showing, from, to, [WHITE, LIGHT_CYAN]);
      },
      blows: {
        frost: onEachTile('▲ 11 5 4', '▲ 11 1 2 | ▲ 3 9 3 | ▲ 15 5 -2', '* 15 2 -4 | * 11 9 1 | ∙ 15 3 4'),
        tide: onEachTile('≈ 9 1 2 | ≈ 11 9 2', '▄ 9 1 -1 | ▄ 9 8 -3 | ⌐ 15 9 -5 | ~ 15 1 3', '~ 15 2 2 | ∙ 11 10 -6'),
      },
    },
    'earth-chief': {
      blows: {
        roots: onEachTile(
          '^ 6 2 9 | ^ 6 9 9',
          '⌠ 6 2 0 | ⌠ 6 9 2 | ▲ 2 5 0 | ∙ 10 11 -6',
          '! 6 2 3 | ! 6 9 4 | ∙ 2 5 2',
        ),
      },
    },
  },
} satisfies Partial<Art>;
