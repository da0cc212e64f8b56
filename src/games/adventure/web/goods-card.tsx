import type { VNode } from 'preact';
import { useDevice } from '../../../kit/web/input/device.ts';
import { Text } from '../../../kit/web/ui/text.tsx';
import { BUY } from '../engine/hero/interactions.ts';
import { namesOn } from './controls.ts';
import type { Loop } from './loop.ts';

/** What the gift or ware before the hero does. Plotted at a room's scale, it would hide the other goods. */
export function GoodsCard({ loop: { view, gallery } }: { readonly loop: Loop }): VNode | null {
  const { buy, interact } = namesOn(useDevice());
  const goods = gallery.floor?.goodsBefore(view);
  if (!goods) return null;
  const { verb, name, note = '', warning = '' } = view.chance!;
  return (
    <div class="goods-card" role="note">
      <p class="goods-prompt">
        <kbd>{(verb === BUY ? buy : undefined) ?? interact}</kbd> {verb}: {name}
      </p>
      <Text>{gallery.content.items.get(goods.item).text}</Text>
      <p class="good">
        <Text>{note}</Text>
      </p>
      <p class="bad">
        <Text>{warning}</Text>
      </p>
    </div>
  );
}
