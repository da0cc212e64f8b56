import type { VNode } from 'preact';
import type { Price } from '../../../core/game.ts';
import type { Sprite } from '../../../glyphs/sprite.ts';
import { Icon } from '../../../kit/web/ui/picture.tsx';
import { useGallery } from './use-gallery.ts';

/** A sprite in the middle of a square of a fixed size, so that rows of them line up. */
export function Centred({
  sprite,
  side,
  scale,
}: {
  readonly sprite: Sprite;
  readonly side: number;
  readonly scale: number;
}): VNode {
  const { x, y, width, height } = sprite.raster.bounds;
  const box = { x: x - ((side - width) >> 1), y: y - ((side - height) >> 1), width: side, height: side };
  return <Icon sprite={sprite} scale={scale} box={box} />;
}

export function ItemIcon({
  item,
  type,
  scale = 2,
}: {
  readonly item: string;
  readonly type?: string;
  readonly scale?: number;
}): VNode {
  const gallery = useGallery();
  return <Centred sprite={gallery.item(item, type)} side={20} scale={scale} />;
}

/** A price as icons and numbers. What the hero has too little of is red. */
export function PriceTag({
  price,
  held,
}: {
  readonly price: readonly Price[];
  readonly held: (item: string) => number;
}): VNode {
  const { content } = useGallery();
  return (
    <span class="price">
      {price.map(({ item, count }) => (
        <span key={item} class={held(item) < count ? 'bad' : 'strong'}>
          <ItemIcon item={item} />
          {count}
          <span class="spoken">{content.items.get(item).name}</span>
        </span>
      ))}
    </span>
  );
}
