import type { VNode } from 'preact';
import { Icon } from '../../../../kit/web/ui/picture.tsx';
import type { Stack } from '../../engine/state/stack.ts';
import type { SelfView } from '../../engine/view/view.ts';
import { useGallery } from '../use-gallery.ts';

const BOX = { x: -6, y: -11, width: 32, height: 30 };

/** The hero now, and with a new weapon or shield in hand. */
export function Fitting({ hero, stack }: { readonly hero: SelfView; readonly stack: Stack }): VNode | null {
  const gallery = useGallery();
  const { slot } = gallery.content.items.get(stack.item);
  if (slot !== 'weapon' && slot !== 'shield') return null;
  return (
    <div class="fitting large" aria-hidden="true">
      <Icon sprite={gallery.hero(hero.class, hero.worn, 'south', 0, hero.tribe)} scale={3} box={BOX} />→
      <Icon
        sprite={gallery.hero(hero.class, { ...hero.worn, [slot]: stack }, 'south', 0, hero.tribe)}
        scale={3}
        box={BOX}
      />
    </div>
  );
}
