import { pick } from '../../../../core/random.ts';
import { spellOf } from '../actions.ts';
import { equip, isUpgrade } from '../gear.ts';
import { ofKind, topLevel } from '../hero.ts';
import { itemsOf, type Item, type ItemKind } from '../items.ts';
import { worthOf } from '../outfit.ts';
import type { Turn } from '../state.ts';
import type { PartyState } from './state.ts';

/** One of the two best items of a kind for the party's level goes to the hero with most use for it. Returns the news. */
export function grantFind({ state, roster, tell }: Turn<PartyState>, kind: ItemKind): string {
  const usable: Item[] = ofKind(itemsOf(roster), kind).filter(({ level }) => level <= topLevel(state.heroes));
  const item = usable.length > 0 ? pick(state.dice.land, usable.slice(-2)) : undefined;
  const [hero] = item
    ? state.heroes.filter((each) => !spellOf(each, item.id)).sort((a, b) => worthOf(b, item) - worthOf(a, item))
    : [];
  if (!item || !hero) return 'Nothing of use was found.';
  const isWorn = isUpgrade(hero, item);
  hero.pack = [...hero.pack, item];
  if (isWorn) equip(hero, item);
  const text = `${hero.name} found ${isWorn ? 'and equipped ' : ''}${item.name}.`;
  tell({ type: 'traded', text });
  return text;
}
