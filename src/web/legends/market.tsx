import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { distinct } from '../../legends/actions.ts';
import type { Trade } from '../../legends/commands.ts';
import { isGear, isUpgrade } from '../../legends/gear.ts';
import type { Hero } from '../../legends/hero.ts';
import { ITEM_KINDS, describeItem, isRestorative, resalePrice, type Item } from '../../legends/items.ts';
import { belongings, whyNotBuy } from '../../legends/market.ts';
import { activeHero } from '../../legends/state.ts';
import { heroLook } from '../../scenes/legends/figures.ts';
import { Panel } from '../ui/panel.tsx';
import { Key } from '../ui/key.tsx';
import { Screen } from '../ui/screen.tsx';
import { Numbered, noticeOf } from './advisor.tsx';
import { Gold } from './hero-card.tsx';
import { KeyButton, heroKeys } from './key-button.tsx';
import { describeChange } from '../../words/legends/orders.ts';
import { Figure, ItemIcon } from './portraits.tsx';
import type { Match } from './use-match.ts';
import './market.css';

const HEADINGS = { weapon: 'Weapons', armor: 'Armor', potion: 'Potions', spell: 'Spells' };

function inBrief(item: Item): string {
  if (item.kind === 'weapon') return `${item.damage} dmg, ${item.hands} ${item.hands === 1 ? 'hand' : 'hands'}`;
  if (item.kind === 'spell') return `${item.damage} dmg, ${item.mana} mana`;
  if (item.kind === 'potion' && item.attributes.length > 2)
    return `+${item.amount} to ${item.attributes.length} values`;
  return describeItem(item);
}

function inFull(hero: Hero, item: Item, { type }: Trade): string {
  const facts = `${item.name}: ${describeItem(item)}.`;
  if (type === 'sell') return `${facts} Sells for ${resalePrice(item)} gold.`;
  if (isGear(item)) return `${facts} ${describeChange(hero, item)}${isUpgrade(hero, item) ? ', put on at once' : ''}.`;
  if (item.kind === 'potion')
    return `${facts} ${isRestorative(item) ? 'Drunk once.' : 'Drink it to gain this for good.'}`;
  return item.kind === 'spell' && item.mana > hero.maxMana
    ? `${facts} ${hero.name} has only ${hero.maxMana} mana.`
    : `${facts} Learnt for good, and stronger with dexterity.`;
}

export function Market({ match }: { readonly match: Match }): VNode {
  const { view, send, takeHint } = match;
  const hero = activeHero(view);
  const [focus, setFocus] = useState<{ item: Item; trade: Trade }>();
  const close = (): void => send({ type: 'close' });
  const undo = (): void => send({ type: 'undo' });

  const ware = (type: Trade['type'], item: Item, count: number): VNode => {
    const trade = { type, item: item.id };
    const lack = type === 'buy' ? whyNotBuy(hero, item) : undefined;
    const isWorn = type === 'sell' && !hero.pack.some(({ id }) => id === item.id);
    const isLocked = type === 'buy' && item.level > hero.level;
    return (
      <button
        key={item.id}
        type="button"
        class="legends-ware"
        aria-disabled={lack ? true : undefined}
        onFocus={() => setFocus({ item, trade })}
        onClick={() => send(trade)}
      >
        <ItemIcon item={item} />
        <span>
          <span class="legends-line">
            <span class="spoken">{type} </span>
            <span class="legends-clip">{item.name}</span>
            <span class={lack ? '' : 'strong'}>{type === 'buy' ? item.cost : `+${resalePrice(item)}`}</span>
          </span>
          <span class="legends-line">
            {lack ? (
              <span class={`legends-clip ${isLocked ? 'dim' : 'bad'}`}>{lack}</span>
            ) : (
              <span class="legends-clip dim">{isWorn ? 'In use' : inBrief(item)}</span>
            )}
            {!lack && type === 'buy' && isUpgrade(hero, item) && <span class="good">▲</span>}
            {type === 'sell' && count > 1 && <span class="dim">x{count}</span>}
          </span>
        </span>
      </button>
    );
  };

  const owned = belongings(hero);
  const keys = { ...heroKeys(match), KeyB: close, KeyH: takeHint, KeyZ: undo };
  return (
    <Screen label="Market" class="legends-market" onBack={close} keys={keys}>
      <Panel title="Market" aside="Trading takes no turn">
        <div class="wares scrolls">
          {ITEM_KINDS.map((kind) => (
            <section key={kind}>
              <h3 class="note">{HEADINGS[kind]}</h3>
              {view.stock.filter(({ item }) => item.kind === kind).map(({ item, count }) => ware('buy', item, count))}
            </section>
          ))}
          <section>
            <h3 class="note">Sell, for half the price</h3>
            {distinct(owned).map((item) => ware('sell', item, owned.filter(({ id }) => id === item.id).length))}
            {owned.length === 0 && <p class="dim">Nothing yet.</p>}
          </section>
        </div>
        <div class="detail" role="status">
          {noticeOf(match) ?? <p>{focus && <Numbered text={inFull(hero, focus.item, focus.trade)} />}</p>}
        </div>
        <div class="shoppers">
          {view.heroes.map((each) => (
            <button
              key={each.id}
              type="button"
              class={`legends-shopper ${each === hero ? 'active' : ''}`}
              onClick={() => each !== hero && send({ type: 'select', hero: each.id })}
            >
              <Figure look={heroLook(each)} side={28} />
              <span>
                <span class="legends-line">
                  <span class="legends-clip">{each.name}</span>
                  <Key cap={String(each.id + 1)} />
                </span>
                <span class="large">
                  <Gold amount={each.gold} />
                </span>
              </span>
            </button>
          ))}
          <div class="legends-keys">
            <KeyButton cap="H" name="Hint" onPress={takeHint} />
            <KeyButton cap="Z" name="Undo" onPress={undo} />
            <KeyButton cap="Esc" name="Leave" onPress={close} />
          </div>
        </div>
      </Panel>
    </Screen>
  );
}
