import type { Direction } from '../../../../core/grid.ts';
import { altered, figure, together, type Sprite } from '../../../../glyphs/sprite.ts';
import { mirrored, recoloured, shifted, stack, type Stack } from '../../../../glyphs/stack.ts';
import type { ArmorSlot, ArmorType, WeaponType } from '../../../heroes/gear.ts';
import type { Content } from '../../engine/content/content.ts';
import type { Hero } from '../../engine/state/actor.ts';
import type { Stack as Item } from '../../engine/state/stack.ts';
import { TILE_WIDTH } from '../tile.ts';
import { CRESTS, HELD, SHIELD, WORN } from './gear.ts';
import { emblem, madeOf } from './materials.ts';
import { hairOf } from './ramps.ts';

interface Figure {
  readonly feet: string;
  readonly head: string;
  /** Moves to the side that the hero faces. */
  readonly face: string;
  /** The back of the head, seen from the side. */
  readonly nape: string;
  /** Takes the place of the face when the hero looks north. */
  readonly back: string;
  readonly clothes: string;
  readonly hair: string;
}

const BARE = {
  feet: '• 8 2 6 | • 8 8 6',
  head: '▄ 14 6 -7 | ▄ 14 3 -7 | • 14 -1 3 | • 14 11 3',
  face: '■ 0 5 -2 | ■ 0 6 -2 | ☻ 14 5 -1 | ∙ 0 3 -4 | ∙ 0 7 -4',
};

const FIGURES: Readonly<Record<string, Figure>> = {
  scout: {
    ...BARE,
    nape: '♥ 4 1 -4',
    back: '♥ 4 2 -3 | ♥ 4 9 -3 | ♥ 4 5 -2 | ♥ 12 3 -5 | ♥ 12 8 -5',
    clothes: '▬ 9 4 1 | ▬ 9 7 1 | - 6 4 5 | - 6 7 5',
    hair: '♥ 4 10 -8 | ♥ 12 1 -8 | ♥ 12 6 -9',
  },
  knight: {
    feet: BARE.feet,
    head: '☻ 7 6 -4 | ▄ 7 6 -7 | • 7 11 3 | • 7 -1 3 | ▄ 15 3 -7 | ☻ 15 4 -4 | ○ 15 5 -8 | ─ 7 3 1',
    face: '▬ 0 4 -6 | ▬ 0 7 -6 | ∙ 14 3 -4 | ∙ 14 7 -4 | ∙ 8 3 0 | ∙ 8 7 0',
    nape: '∙ 7 1 -4',
    back: '↓ 7 5 -4 | ─ 7 4 -1 | - 7 7 -1',
    clothes: '▬ 9 4 1 | ▬ 9 7 1 | ∙ 14 5 3',
    hair: '♦ 4 5 -11 | ♦ 12 5 -12 | ~ 12 1 -9 | ∙ 14 5 -9',
  },
  mage: {
    ...BARE,
    feet: '▲ 5 2 5 | ▲ 5 9 5',
    nape: '♣ 12 1 -2',
    back: '■ 4 3 -2 | ■ 4 8 -2 | ♣ 12 2 -2 | ♣ 12 8 -2 | ∞ 4 5 -3 | ∞ 12 5 0',
    clothes: '▀ 5 4 9 | ▀ 5 5 9 | ♦ 13 5 5',
    hair: '♣ 12 -1 -3 | ♣ 12 11 -3 | ∞ 4 5 -8 | ∞ 12 1 -8 | ∞ 12 9 -8 | ∞ 12 5 -10 | * 12 5 -8',
  },
  hunter: {
    ...BARE,
    nape: '• 12 1 -8 | • 12 0 -5 | ∙ 4 0 -2',
    back: '■ 12 5 -5 | . 12 5 -4',
    clothes: '▬ 6 4 1 | ▬ 6 7 1 | ∙ 14 5 3',
    hair: '+ 12 5 -12 | _ 14 4 -14 | . 12 8 -16 | ▼ 12 6 -9 | · 14 9 -9 | . 4 6 -10 | • 12 4 -10 | . 4 4 -10 | . 12 5 -10 | . 12 2 -16',
  },
};

export const GHOST = figure(
  '◄ 7 8 3 | ♣ 15 1 1 | ∞ 15 5 -5 | ¬ 15 0 2 | ~ 7 11 6 | ♥ 7 8 4 | ► 15 10 2 | ♥ 15 4 4 | ► 15 3 4 | ☻ 15 7 -1 | " 0 5 3 | ∙ 0 5 2 | e 15 3 -4 | ⌐ 15 10 1',
);

/** 0 stands; 1 and 2 lift the left and the right foot. */
export type Stride = 0 | 1 | 2;

export function striding(feet: Stack, stride: Stride): Stack {
  return feet.map((layer) => (stride === (layer.x < 5 ? 1 : 2) ? { ...layer, y: layer.y - 2 } : layer));
}

/** What shows of a hero's gear: a material for what is held, and a type for armor. */
export interface Outfit extends Partial<Record<ArmorSlot, ArmorType>> {
  readonly weapon?: { readonly type: WeaponType; readonly material?: string };
  readonly tribe?: string;
  readonly shield?: { readonly material?: string };
}

function heldBy({ weapon, shield }: Outfit, stride: Stride): Sprite[] {
  const swing = (layers: Stack, lifted: Stride): Sprite => figure(shifted(layers, 0, stride === lifted ? -1 : 0));
  const inHand = weapon
    ? [madeOf(HELD[weapon.type], weapon.material), emblem(weapon.material, ...CRESTS[weapon.type])]
    : [];
  const onArm = shield ? [madeOf(SHIELD, shield.material), emblem(shield.material, 2, 10)] : [];
  return [...inHand.map((layers) => swing(layers, 1)), ...onArm.map((layers) => swing(layers, 2))];
}

export function outfitted(kind: string, outfit: Outfit, facing: Direction = 'south', stride: Stride = 0): Sprite {
  const part = (name: keyof Figure): Stack => recoloured(stack(FIGURES[kind]![name]), hairOf(outfit.tribe));
  const armor = (slot: ArmorSlot): Stack | undefined => outfit[slot] && madeOf(WORN[slot][outfit[slot]], outfit[slot]);
  const profile = [...part('nape'), ...shifted(part('face'), 2, 0)];
  const body = figure(
    striding(armor('Legs') ?? part('feet'), stride),
    part('head'),
    part('clothes'),
    facing === 'north' ? part('back') : facing === 'south' ? part('face') : profile,
    part('hair'),
    shifted(armor('Head') ?? [], facing === 'east' || facing === 'west' ? 1 : 0, 0),
    armor('Body') ?? [],
  );
  const held = heldBy(outfit, stride);
  const whole = facing === 'north' ? together(...held, body) : together(body, ...held);
  return facing === 'west' || facing === 'north' ? altered(whole, (layers) => mirrored(layers, TILE_WIDTH)) : whole;
}

export function outfitOf(content: Content, { weapon, shield, head, body, legs }: Hero['worn']): Outfit {
  const materialOf = ({ item }: Item): string | undefined => content.items.get(item).material;
  const typeOf = (item?: Item): ArmorType | undefined => (item?.gear?.slot === 'Weapon' ? undefined : item?.gear?.type);
  return {
    weapon: weapon?.gear?.slot === 'Weapon' ? { type: weapon.gear.type, material: materialOf(weapon) } : undefined,
    shield: shield && { material: materialOf(shield) },
    Head: typeOf(head),
    Body: typeOf(body),
    Legs: typeOf(legs),
  };
}
