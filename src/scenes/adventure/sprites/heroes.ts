import { CONTENT } from '../../../adventure/content/content.ts';
import type { Hero } from '../../../adventure/state/actor.ts';
import type { Stack as Item } from '../../../adventure/state/stack.ts';
import type { Direction } from '../../../core/grid.ts';
import { UNCHANGED } from '../../../glyphs/palette.ts';
import { altered, figure, together, type Sprite } from '../../../glyphs/sprite.ts';
import { mirrored, recoloured, shifted, stack, type Stack } from '../../../glyphs/stack.ts';
import { TILE_WIDTH } from '../tile.ts';
import { HELD, SHIELD, WORN } from './gear.ts';
import { MATERIALS, NO_TRIBE } from './ramps.ts';

interface Figure {
  readonly feet: Stack;
  /** Behind the face. */
  readonly head: Stack;
  readonly face: Stack;
  /** Covers the face when the hero looks north. */
  readonly back: Stack;
  readonly clothes: Stack;
  readonly hair: Stack;
}

function figureOf(recipes: Record<keyof Figure, string>): Figure {
  const part = (name: keyof Figure): Stack => recoloured(stack(recipes[name]), NO_TRIBE);
  return {
    feet: part('feet'),
    head: part('head'),
    face: part('face'),
    back: part('back'),
    clothes: part('clothes'),
    hair: part('hair'),
  };
}

const BARE = {
  feet: '• 8 2 6 | • 8 8 6',
  head: '• 14 -1 3 | • 14 11 3 | ( 14 1 -2 | ) 14 9 -2 | ■ 14 3 -2 | ■ 14 8 -2',
  face: '■ 0 5 -2 | ■ 0 6 -2 | ☻ 14 5 -1 | ∙ 0 3 -4 | ∙ 0 7 -4',
  back: '■ 14 4 -2 | ■ 14 7 -2 | ♥ 4 3 -4 | ♥ 4 8 -4 | ♥ 12 5 -5',
};

const FIGURES: Readonly<Record<string, Figure>> = {
  scout: figureOf({ ...BARE, clothes: '▬ 9 4 1 | ▬ 9 7 1', hair: '♥ 4 10 -7 | ♥ 12 1 -7 | ♥ 12 6 -9' }),
  knight: figureOf({
    feet: BARE.feet,
    head: '• 7 -1 3 | • 7 11 3 | ☻ 7 7 -3 | ☻ 15 3 -3 | ■ 15 3 -3 | ■ 7 8 -3',
    face: '▬ 0 4 -6 | ▬ 0 7 -6 | " 14 5 1',
    back: '■ 15 4 -3 | ! 7 5 -2',
    clothes: '▬ 9 4 1 | ▬ 9 7 1',
    hair: '♦ 12 5 -11 | ~ 12 9 -9',
  }),
  mage: figureOf({
    feet: '▲ 5 2 5 | ▲ 5 9 5',
    head: '♣ 12 0 -3 | ♣ 12 10 -3 | ■ 14 3 -2 | ■ 14 8 -2',
    face: BARE.face,
    back: '♣ 12 3 -2 | ♣ 12 7 -2 | ∞ 4 5 -3 | ∞ 12 5 0',
    clothes: '▀ 5 4 9 | ♦ 13 5 5',
    hair: '∞ 12 1 -8 | ∞ 12 9 -8 | ∞ 12 5 -10 | * 12 5 -8',
  }),
  hunter: figureOf({
    ...BARE,
    back: '■ 14 4 -2 | ■ 14 7 -2 | ▼ 12 5 -3 | ▼ 12 6 -3',
    clothes: '▬ 6 4 1 | ▬ 6 7 1',
    hair: '∞ 4 5 -7 | « 12 6 -12 | ▼ 12 6 -8',
  }),
};

export const GHOST = figure(
  '◄ 7 8 3 | ♣ 15 1 1 | ∞ 15 5 -5 | ¬ 15 0 2 | ~ 7 11 6 | ♥ 7 8 4 | ► 15 10 2 | ♥ 15 4 4 | ► 15 3 4 | ☻ 15 7 -1 | " 0 5 3 | ∙ 0 5 2 | e 15 3 -4 | ⌐ 15 10 1',
);

/** 0 stands; 1 and 2 lift the left and the right foot. */
export type Stride = 0 | 1 | 2;

export function striding(feet: Stack, stride: Stride): Stack {
  return feet.map((layer) => (stride === (layer.x < 5 ? 1 : 2) ? { ...layer, y: layer.y - 2 } : layer));
}

function tinted(layers: Stack, item?: Item): Stack {
  if (!item) return [];
  return recoloured(layers, MATERIALS[CONTENT.items.get(item.item).material ?? item.gear?.type ?? ''] ?? UNCHANGED);
}

function compose(kind: string, worn: Hero['worn'], facing: Direction, stride: Stride): Sprite {
  const { feet, head, face, back, clothes, hair } = FIGURES[kind]!;
  const glance = facing === 'north' ? back : facing === 'south' ? face : shifted(face, 2, 0);
  const body = figure(
    striding([...feet, ...tinted(WORN.Legs, worn.legs)], stride),
    head,
    glance,
    clothes,
    tinted(WORN.Body, worn.body),
    hair,
    tinted(WORN.Head, worn.head),
  );
  const weapon = worn.weapon?.gear?.slot === 'Weapon' ? tinted(HELD[worn.weapon.gear.type], worn.weapon) : [];
  const held = [figure(shifted(weapon, 0, stride === 1 ? -1 : 0)), figure(tinted(SHIELD, worn.shield))];
  const whole = facing === 'north' ? together(...held, body) : together(body, ...held);
  return facing === 'west' || facing === 'north' ? altered(whole, (layers) => mirrored(layers, TILE_WIDTH)) : whole;
}

const composed = new Map<string, Sprite>();

/** A hero with all that they wear. */
export function heroSprite(kind: string, worn: Hero['worn'], facing: Direction = 'south', stride: Stride = 0): Sprite {
  const gear = [worn.weapon, worn.shield, worn.head, worn.body, worn.legs].map(
    (item) => `${item?.item ?? ''}${item?.gear?.type ?? ''}`,
  );
  const key = `${kind} ${facing} ${stride} ${gear.join()}`;
  if (!composed.has(key)) composed.set(key, compose(kind, worn, facing, stride));
  return composed.get(key)!;
}
