import type { Direction } from '../../../core/grid.ts';
import type { Sprite } from '../../../glyphs/sprite.ts';
import type { Content } from '../engine/content/content.ts';
import type { Hero } from '../engine/state/actor.ts';
import type { Looks } from './looks.ts';
import type { Art } from './sprites/art.ts';
import type { CreatureLook } from './sprites/creature-look.ts';
import type { GroundLook } from './sprites/ground.ts';
import { outfitOf, outfitted, type Stride } from './sprites/heroes.ts';
import { lookOfItem, lookSprite } from './sprites/items.ts';
import type { SceneryLook } from './sprites/scenery-look.ts';

const KINDS = [
  'grounds',
  'scenery',
  'props',
  'creatures',
  'folk',
  'bosses',
  'effects',
  'conditions',
  'items',
  'houses',
  'hazards',
] as const;

function gather<Part, Key extends keyof Part>(parts: readonly Part[], key: Key): NonNullable<Part[Key]> {
  return Object.assign({}, ...parts.map((part) => part[key])) as NonNullable<Part[Key]>;
}

/** The art of several chapters as one. */
export function mergedArt(parts: readonly Partial<Art>[]): Art {
  return Object.fromEntries(KINDS.map((kind) => [kind, gather(parts, kind)])) as unknown as Art;
}

/** Some content together with its looks: all that a front end needs to show a view. */
export class Gallery {
  readonly art: Art;
  /** By terrain code. */
  readonly grounds: readonly GroundLook[];
  readonly scenery: readonly (SceneryLook | undefined)[];
  /** By breed. */
  readonly breeds: Readonly<Record<string, CreatureLook>>;
  readonly moods: NonNullable<Looks['moods']>;
  readonly cues: NonNullable<Looks['cues']>;
  readonly signs: NonNullable<Looks['signs']>;
  readonly groundSigns: NonNullable<Looks['groundSigns']>;
  readonly vignettes: NonNullable<Looks['vignettes']>;
  readonly floor: Looks['floor'];
  readonly ending: Looks['ending'];
  readonly spelling: Looks['spelling'];
  private readonly sprites = new Map<string, Sprite>();

  constructor(
    readonly content: Content,
    chapters: readonly Looks[],
  ) {
    const art = (this.art = mergedArt(chapters.flatMap((looks) => looks.art ?? [])));
    const figures = { ...art.creatures, ...art.folk };
    this.grounds = content.grounds.all.map(({ id }) => art.grounds[id]!);
    this.scenery = content.scenery.all.map(({ id }) => art.scenery[id]);
    this.breeds = Object.fromEntries(
      content.breeds.all.map(({ id, look = id }) => [id, figures[id] ?? figures[look]!]),
    );
    this.moods = gather(chapters, 'moods');
    this.cues = gather(chapters, 'cues');
    this.signs = gather(chapters, 'signs');
    this.groundSigns = gather(chapters, 'groundSigns');
    this.vignettes = gather(chapters, 'vignettes');
    this.floor = chapters.find((looks) => looks.floor)?.floor;
    this.ending = chapters.find((looks) => looks.ending)?.ending;
    this.spelling = chapters.find((looks) => looks.spelling)?.spelling;
  }

  /** An item's icon. `type` is that of a weapon or a piece of armor. */
  item(id: string, type?: string): Sprite {
    return this.cached(`${id} ${type ?? ''}`, () =>
      lookSprite(lookOfItem(this.content.items.get(id), type), this.art.items),
    );
  }

  /** A hero with all that they wear. */
  hero(kind: string, worn: Hero['worn'], facing: Direction = 'south', stride: Stride = 0, tribe?: string): Sprite {
    const gear = [worn.weapon, worn.shield, worn.head, worn.body, worn.legs].map(
      (item) => `${item?.item ?? ''}${item?.gear?.type ?? ''}`,
    );
    return this.cached(`${kind} ${facing} ${stride} ${gear.join()} ${tribe ?? ''}`, () =>
      outfitted(kind, { ...outfitOf(this.content, worn), tribe }, facing, stride),
    );
  }

  private cached(key: string, make: () => Sprite): Sprite {
    if (!this.sprites.has(key)) this.sprites.set(key, make());
    return this.sprites.get(key)!;
  }
}

/** Holds the gallery in use, which the page replaces with a fuller one as it downloads more chapters. */
export interface GallerySource {
  readonly gallery: Gallery;
}
