import { WHITE, solid, swap } from '../../../../../glyphs/palette.ts';
import { altered, figure, together, type Sprite } from '../../../../../glyphs/sprite.ts';
import { recoloured } from '../../../../../glyphs/stack.ts';
import { Surface } from '../../../../../glyphs/tone.ts';
import type { BossLook } from '../../../scene/sprites/boss-look.ts';
import { posed, type CreatureLook } from '../../../scene/sprites/creature-look.ts';

const ANIMALS = {
  rat: {
    sprite: posed({
      body: 'm 7 8 -2 | ♠ 12 7 4 | r 12 3 4 | u 12 9 -1 | ∙ 12 13 2 | _ 8 4 0 | + 7 11 1 | ▀ 7 5 6 | ∙ 8 0 4 | ∙ 0 9 1 | ∞ 7 3 2 | ∙ 15 10 4',
      idle: ['( 12 -3 1', '` 12 -3 8 | ~ 12 -2 9'],
      perSecond: 5,
      windUp: '/ 12 -4 -2 | " 15 12 9 | ∙ 10 14 6 | ∙ 4 9 1',
      inProfile: true,
    }),
  },
  bat: {
    sprite: posed({
      body: '♠ 13 5 2 | ■ 13 6 1 | " 5 5 -1 | " 14 5 5',
      idle: ['◄ 5 10 -2 | ► 5 0 -2 | ▼ 13 -1 -1 | ▼ 13 12 -1', '▲ 5 0 1 | ▲ 5 11 1 | ▼ 13 -1 5 | ▼ 13 12 5'],
      perSecond: 7,
      windUp: '▼ 5 0 -5 | ▼ 5 11 -5 | \\ 13 -1 -4 | / 13 12 -4 | " 15 5 10',
    }),
    floats: true,
  },
  hound: {
    sprite: posed({
      body: '▬ 6 2 -3 | ▬ 6 6 -3 | ▬ 6 2 -1 | ▬ 6 6 -1 | ■ 6 10 -4 | ▬ 6 12 -5 | ▲ 4 8 -9 | ∙ 0 15 -4 | ∙ 14 10 -6 | : 14 7 -3',
      idle: ['! 6 0 4 | ! 6 8 4 | \\ 6 -4 -4', '/ 6 0 4 | \\ 6 8 4 | ─ 6 -3 -2'],
      perSecond: 5,
      windUp: '/ 6 -1 4 | / 6 6 4 | │ 6 -3 -6 | ▬ 6 11 -1 | " 15 12 5 | ∙ 12 10 -6',
      inProfile: true,
    }),
  },
  snake: {
    sprite: posed({
      body: '▲ 10 6 4 | ` 2 11 12 | ⌂ 14 6 2 | = 2 8 7 | • 14 6 -3 | v 10 0 4 | * 10 3 6 | = 2 3 7 | ♪ 10 5 0 | • 10 10 5 | ∞ 10 7 -4 | ∙ 0 7 -4',
      idle: ['· 12 12 -4', '- 12 13 -3 | ∙ 12 15 -3'],
      windUp: '♦ 14 3 -3 | ∞ 10 8 -7 | ∙ 4 8 -7 | " 15 11 0',
      inProfile: true,
    }),
  },
  bear: {
    sprite: posed({
      body: '• 6 0 -8 | ▄ 6 3 -8 | ∞ 6 7 3 | ■ 6 1 5 | • 6 10 -8 | ▌ 6 11 0 | M 0 5 0 | ↔ 14 5 -2 | ∙ 6 11 7 | ♠ 6 0 1 | W 6 5 2 | ♠ 6 10 1 | ▄ 6 5 -1 | ▄ 6 6 -8 | • 14 5 -3 | ∙ 0 5 -4 | ■ 14 6 3',
      idle: ['" 15 -1 8 | " 15 11 8', '" 15 -1 7 | " 15 11 9'],
      perSecond: 2,
      windUp: '■ 6 -2 -6 | ■ 6 14 -6 | " 15 -3 -5 | " 15 13 -5',
      face: '∙ 0 2 -6 | ∙ 0 8 -6',
      fierceFace: '∙ 12 2 -6 | ∙ 12 8 -6',
    }),
  },
  minotaur: {
    sprite: posed({
      body: '▄ 4 3 -5 | ▄ 4 6 -5 | ▬ 7 3 2 | ▬ 7 8 2 | ( 15 -1 -12 | ) 15 11 -12 | ☻ 8 5 -8 | ■ 8 6 -8 | ▬ 7 5 -7 | ∙ 0 3 -5 | ∙ 0 7 -5 | ° 14 6 3',
      idle: ['• 8 2 7 | • 8 8 7 | ■ 4 -1 -1 | ■ 4 13 0', '• 8 2 7 | • 8 8 6 | ■ 4 -1 0 | ■ 4 13 -1'],
      windUp: `• 8 0 7 | • 8 10 7 | ■ 4 -2 -4 | ■ 4 14 -4 | ~ 15 -3 4 | ~ 15 13 4`,
      face: '∙ 14 3 -10 | ∙ 14 7 -10',
      fierceFace: '∙ 12 3 -10 | ∙ 12 7 -10',
    }),
  },
  drake: {
    sprite: posed({
      body: '◄ 2 -3 2 | ▬ 2 3 -1 | ▬ 2 5 1 | ▬ 14 6 2 | ■ 2 10 -1 | ■ 10 10 -6 | ▬ 10 12 -7 | \\ 15 6 -11 | ∙ 0 10 -7 | • 2 2 7 | • 2 8 7',
      idle: ['▲ 4 1 -5 | ▲ 12 2 -4', '◄ 4 0 -2 | ▼ 12 2 -1'],
      windUp: '▲ 4 0 -8 | ▲ 12 1 -6 | ♦ 12 17 -4 | • 14 16 -4',
      inProfile: true,
    }),
  },
} satisfies Record<string, CreatureLook>;

const LURKERS: Readonly<Record<string, CreatureLook>> = {
  skeleton: {
    sprite: posed({
      body: '│ 15 5 1 | ≡ 15 5 2 | ■ 15 3 -9 | ■ 15 8 -9 | ▬ 15 5 -13 | ▬ 15 5 -6 | · 0 5 -6',
      idle: ['! 7 2 5 | ! 7 8 5 | / 7 -1 1 | ↑ 7 13 -2', '/ 7 2 5 | ! 7 8 5 | / 7 -1 0 | ↑ 7 13 -1'],
      windUp: '! 7 1 5 | ! 7 9 5 | \\ 7 -1 -4 | ↑ 15 13 -9 | / 7 10 -3',
      face: '∙ 0 2 -10 | ∙ 0 8 -10',
      fierceFace: '∙ 12 2 -10 | ∙ 12 8 -10',
    }),
  },
  'bone-heap': {
    sprite: posed({
      body: '= 7 0 7 | = 7 10 7 | ■ 15 3 0 | ■ 15 8 0 | ▬ 15 5 -4 | ▬ 15 5 3 | ∙ 4 2 -1 | ∙ 4 8 -1',
      idle: ['- 15 -3 4 | ` 15 13 9', '` 15 -2 9 | - 15 14 4'],
      perSecond: 6,
      windUp: '- 15 -3 4 | - 15 14 4',
    }),
    isFixed: true,
  },
  warder: {
    sprite: posed({
      body: '▼ 9 5 5 | ▀ 9 2 2 | ▀ 9 7 2 | ▼ 9 2 1 | ▼ 9 8 1 | ▬ 11 2 -7 | ▬ 11 9 -7 | ♦ 11 5 3',
      idle: ['∙ 11 -4 -5 | ∙ 11 14 5', '∙ 11 -4 5 | ∙ 11 14 -5'],
      windUp: '( 15 -4 0 | ) 15 14 0',
      face: '∙ 15 2 -4 | ∙ 15 8 -4',
      fierceFace: '∙ 12 2 -3 | ∙ 12 8 -3',
    }),
    floats: true,
  },
  mendcap: {
    sprite: posed({
      body: '■ 7 6 5 | ■ 7 5 5 | ■ 7 6 2 | ▬ 13 0 -4 | ▬ 13 11 -4 | ▬ 13 5 -4 | ▬ 13 2 -7 | ▬ 13 9 -7 | ▬ 13 5 -9 | + 15 5 -5',
      idle: ['∙ 7 1 8 | ∙ 7 9 7', '∙ 7 1 7 | ∙ 7 9 8'],
      windUp: '∙ 7 1 8 | ∙ 7 9 8 | + 10 -3 -11 | + 10 13 -11 | ∙ 10 5 -14',
      face: '· 0 3 4 | · 0 7 4',
    }),
  },
};

const CROWN = figure('w 14 5 -16 | ▬ 14 5 -16 | ∙ 12 5 -14');

/** The colours in which each champion differs from its kind. */
const COATS = {
  hound: swap({ 6: 3, 4: 11, 14: 15 }),
  drake: swap({ 2: 4, 10: 12, 4: 5, 12: 13 }),
  bear: swap({ 6: 7, 14: 15 }),
  minotaur: swap({ 4: 5, 7: 14 }),
};

function crowned(animal: keyof typeof COATS): CreatureLook {
  const made = new Map<Sprite, Sprite>();
  return {
    isDrawnByBoss: true,
    sprite(pose) {
      const plain = ANIMALS[animal].sprite(pose);
      if (!made.has(plain))
        made.set(
          plain,
          together(
            altered(plain, (layers) => recoloured(layers, COATS[animal])),
            CROWN,
          ),
        );
      return made.get(plain)!;
    },
  };
}

const CHAMPIONS = Object.fromEntries(
  (Object.keys(COATS) as (keyof typeof COATS)[]).map((animal) => [`champion-${animal}`, crowned(animal)]),
);

export const ANIMAL_LOOKS: Readonly<Record<string, CreatureLook>> = { ...ANIMALS, ...LURKERS, ...CHAMPIONS };

const FLASH = solid(WHITE);

/** A champion stands twice as tall as its pack. */
const towering: BossLook = {
  figures: ({ shot, puppets, bout, isCalm }) =>
    [...puppets.all()]
      .filter(({ actor }) => actor.kind === bout.boss)
      .map((puppet) => ({
        row: puppet.y,
        draw() {
          const sprite = CHAMPIONS[bout.boss]!.sprite({ ...puppet.actor, stride: 0, time: shot.time });
          const isHit = !isCalm && shot.time - puppet.hitAt < 0.1;
          shot.list.surface = Surface.bright;
          shot.list.sprite(sprite, shot.x(puppet.x - 0.5), shot.y(puppet.y - 1), isHit ? FLASH : undefined, 2);
        },
      })),
};

export const CHAMPION_LOOKS = Object.fromEntries(Object.keys(CHAMPIONS).map((id) => [id, towering]));
