import type { Size } from '../../../../core/grid.ts';
import type { DrawList } from '../../../../glyphs/draw-list.ts';
import type { Sprite } from '../../../../glyphs/sprite.ts';
import type { EndingPage } from '../../engine/story/story.ts';
import type { SelfView } from '../../engine/view/view.ts';
import type { Gallery } from '../gallery.ts';
import type { BossLook } from './boss-look.ts';
import type { CreatureLook } from './creature-look.ts';
import type { EffectLook } from './effects.ts';
import type { GroundLook } from './ground.ts';
import type { HouseLook } from './house.ts';
import type { PropLook } from './props.ts';
import type { SceneryLook } from './scenery-look.ts';

type ById<Look> = Readonly<Record<string, Look>>;

/** Pictures by content id. Each chapter of the adventure has its own part of this. */
export interface Art {
  readonly grounds: ById<GroundLook>;
  readonly scenery: ById<SceneryLook>;
  readonly props: ById<PropLook>;
  readonly creatures: ById<CreatureLook>;
  readonly folk: ById<CreatureLook>;
  readonly bosses: ById<BossLook>;
  readonly effects: ById<EffectLook>;
  /** Drawn over whoever has the condition. */
  readonly conditions: ById<readonly Sprite[]>;
  /** The two frames of a hazard's blow, by the id of its terrain. */
  readonly hazards: ById<readonly Sprite[]>;
  /** By style. */
  readonly houses: ById<HouseLook>;
  /** The recipes of icons that no material colours. */
  readonly items: ById<string>;
}

/** The pictures of the ending. */
export interface EndingLook {
  /** The least that must fit the screen. */
  readonly size: Size;
  /** The seconds after which all of its letters are home. */
  readonly duration: number;
  /** `flown` is the seconds since the letters set out. */
  draw(
    gallery: Gallery,
    list: DrawList,
    size: Size,
    page: EndingPage,
    hero: SelfView,
    flown: number,
    time: number,
  ): void;
}
