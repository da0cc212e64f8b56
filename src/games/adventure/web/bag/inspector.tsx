import type { VNode } from 'preact';
import { Text } from '../../../../kit/web/ui/text.tsx';
import { companionLevel } from '../../engine/companions/growth.ts';
import { DURABILITY, isBroken } from '../../engine/hero/stats.ts';
import { whyNotWear } from '../../engine/items/gear.ts';
import { nameOf, tierOf } from '../../engine/items/item.ts';
import type { Stack } from '../../engine/state/stack.ts';
import type { SelfView } from '../../engine/view/view.ts';
import { changesOf, describeStack } from '../../text/items.ts';
import { figure } from '../../text/stats.ts';
import { ItemIcon } from '../item-icon.tsx';
import { useGallery } from '../use-gallery.ts';

export function Card({ stack, caption }: { readonly stack: Stack; readonly caption?: string }): VNode {
  const { content } = useGallery();
  const tier = tierOf(content, stack);
  const trait = stack.trait === undefined ? undefined : content.traits.get(stack.trait);
  const name = nameOf(content, stack);
  return (
    <div class="item-card">
      <div class={`cell ${tier}`}>
        <ItemIcon item={stack.item} type={stack.gear?.type} scale={3} />
      </div>
      <div>
        <p class="dim">
          {caption && `${caption}: `}
          {tier}
          {stack.gear && `, needs level ${stack.gear.requiredLevel}`}
          {content.items.get(stack.item).grows && `, level ${companionLevel(stack)}`}
          {stack.wear !== undefined && (
            <span class="bad">{isBroken(stack) ? ', broken' : `, ${DURABILITY - stack.wear} blows left`}</span>
          )}
        </p>
        <p class={`name large ${tier}`}>{name}</p>
        <p class="dim">
          <Text>{describeStack(content, stack)}</Text>
        </p>
        {trait && (
          <p class="note">
            {trait.name}: {trait.text}
          </p>
        )}
      </div>
    </div>
  );
}

export interface InspectorProps {
  readonly hero: SelfView;
  readonly stack: Stack;
  readonly isWorn?: boolean;
  readonly caption?: string;
}

/** An item. If it could be worn, it stands beside what is worn now, with every number that would change. */
export function Inspector({ hero, stack, isWorn = false, caption = 'In the bag' }: InspectorProps): VNode {
  const { content } = useGallery();
  const { slot } = content.items.get(stack.item);
  if (!slot || isWorn) return <Card stack={stack} />;
  const worn = hero.worn[slot];
  const objection = whyNotWear(content, hero, stack);
  const changes = changesOf(content, hero, stack);
  return (
    <>
      {objection && <p class="bad large">{objection}</p>}
      {!objection && changes.length === 0 && <p class="dim">No number would change.</p>}
      <ul class="changes" hidden={objection !== undefined}>
        {changes.map(({ name, from, to }) => {
          const isGain = to > from;
          return (
            <li key={name}>
              <p class="dim">{name}</p>
              <p class={changes.length > 3 ? '' : 'large'}>
                {figure(from)}→
                <span class={isGain ? 'good' : 'bad'}>
                  {figure(to)}
                  {isGain ? '▲' : '▼'}
                </span>
              </p>
            </li>
          );
        })}
      </ul>
      <div class="comparison">
        {worn ? (
          <Card stack={worn} caption="Wearing" />
        ) : (
          <p class="item-card dim">Nothing is worn in the {slot} slot.</p>
        )}
        <span class="large" aria-hidden="true">
          →
        </span>
        <Card stack={stack} caption={caption} />
      </div>
    </>
  );
}
