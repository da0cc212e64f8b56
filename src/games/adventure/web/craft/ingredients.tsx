import type { VNode } from 'preact';
import { atHand, itemFor, requirementOf, type Need, type Recipe } from '../../engine/crafts/crafting.ts';
import type { SelfView } from '../../engine/view/view.ts';
import { sourcesOf } from '../../text/codex-sources.ts';
import { ItemIcon } from '../item-icon.tsx';
import { useGallery } from '../use-gallery.ts';

export function Tally({ hero, need }: { readonly hero: SelfView; readonly need: Need }): VNode {
  const { content } = useGallery();
  const item = itemFor(hero, need);
  const have = atHand(hero, item);
  return (
    <span class={`tally ${have >= need.count ? 'good' : 'bad'}`}>
      <ItemIcon item={item} />
      {Math.min(have, 999)}/{need.count}
      <span class="spoken">{content.items.get(item).name}</span>
    </span>
  );
}

export function Ingredients({ hero, recipe }: { readonly hero: SelfView; readonly recipe: Recipe }): VNode {
  const { content } = useGallery();
  return (
    <ul class="ingredients">
      {recipe.needs.map((need) => (
        <li key={need.items[0]}>
          <span class="large">
            <Tally hero={hero} need={need} />
          </span>
          <div>
            <p>
              {need.items.map((item) => content.items.get(item).name).join(' or ')}
              {need.kept && <span class="note"> (you keep it)</span>}
            </p>
            <p class="dim">{sourcesOf(content, itemFor(hero, need)).slice(0, 2).join('. ')}.</p>
          </div>
        </li>
      ))}
      {recipe.requires && (
        <li class={hero.stats[recipe.requires.stat] >= recipe.requires.least ? 'good' : 'bad'}>
          Needs {requirementOf(recipe.requires)}; you have {hero.stats[recipe.requires.stat]}. None is spent.
        </li>
      )}
    </ul>
  );
}
