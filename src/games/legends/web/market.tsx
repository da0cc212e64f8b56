import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Key } from '../../../kit/web/ui/key.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { useSelection } from '../../../kit/web/ui/selection.ts';
import { Name, Text } from '../../../kit/web/ui/text.tsx';
import { distinct } from '../rules/actions.ts';
import type { Trade } from '../rules/commands.ts';
import { without } from '../rules/gear.ts';
import { STATS, type Hero } from '../rules/hero.ts';
import { ITEM_KINDS, type Item } from '../rules/items.ts';
import { belongings } from '../rules/market.ts';
import { activeHero } from '../rules/state.ts';
import { heroLook } from '../scene/figures.ts';
import { describeWare, type Ware } from '../text/wares.ts';
import { Numbered, noticeOf } from './advisor.tsx';
import { Gold } from './hero-card.tsx';
import { KeyButton, heroKeys } from './key-button.tsx';
import { Figure, ItemIcon } from './portraits.tsx';
import type { Match } from './use-match.ts';
import './market.css';

const HEADINGS = { weapon: 'Weapons', armor: 'Armor', potion: 'Potions', spell: 'Spells' };

const keyOf = ({ trade }: Ware): string => `${trade.type} ${trade.item}`;

/** While one hero trades, no row goes and new ones come only at the very end, so that nothing moves under a finger. */
function useWares({ view }: Match): Ware[] {
  const hero = activeHero(view);
  const shelves = useRef<{ hero: number } & Record<Trade['type'], Item[]>>(undefined);
  if (shelves.current?.hero !== hero.id) {
    shelves.current = { hero: hero.id, buy: view.stock.map(({ item }) => item), sell: [] };
  }
  const { current } = shelves;
  current.sell = distinct([...current.sell, ...belongings(hero)]);
  return (['buy', 'sell'] as const).flatMap((type) => current[type].map((item) => describeWare(view, type, item)));
}

function Shopper({ match, hero }: { readonly match: Match; readonly hero: Hero }): VNode {
  const isActive = hero.id === match.view.active;
  return (
    <Button
      class="focusable legends-shopper"
      isSelected={isActive}
      isSilent
      onChoose={() => !isActive && match.send({ type: 'select', hero: hero.id })}
    >
      <Figure look={heroLook(hero)} side={28} />
      <span>
        <Name>{hero.name}</Name>
        <span class="legends-line">
          <span class="large">
            <Gold amount={hero.gold} />
          </span>
          <Key cap={String(hero.id + 1)} />
        </span>
      </span>
    </Button>
  );
}

/** What each hero has after outfitting that they had not before. */
function Receipt({ match: { view, before } }: { readonly match: Match }): VNode {
  const lines = view.heroes.flatMap((hero) => {
    const earlier = before.heroes[hero.id]!;
    const bought = belongings(earlier).reduce<readonly Item[]>((left, { id }) => without(left, id), belongings(hero));
    const isStronger = [...STATS, 'defense' as const].some((stat) => hero[stat] > earlier[stat]);
    const counted = ({ id, name }: Item): string => {
      const { length } = bought.filter((item) => item.id === id);
      return length > 1 ? `${name} x${length}` : name;
    };
    const names = [...distinct(bought).map(counted), ...(isStronger ? ['a lasting potion'] : [])];
    return names.length > 0 ? `${hero.name}: ${names.join(', ')}.` : [];
  });
  return (
    <p class="receipt">
      {lines.map((line) => (
        <Name key={line}>{`${line} `}</Name>
      ))}
      <Text>Undo [Z] takes it back.</Text>
    </p>
  );
}

export function Market({ match }: { readonly match: Match }): VNode {
  const { view, send, takeHint } = match;
  const wares = useWares(match);
  const selection = useSelection(wares[0] && keyOf(wares[0]));
  const [traded, setTraded] = useState<{ tick: number; key: string }>();
  const [selected, shown] = [selection.selected, selection.shown].map(
    (key) => wares.find((ware) => keyOf(ware) === key) ?? wares[0],
  );
  const close = (): void => send({ type: 'close' });
  const outfit = (): void => {
    setTraded({ tick: view.tick + 1, key: 'outfit' });
    send({ type: 'outfit' });
  };
  const undo = (): void => send({ type: 'undo' });
  const commit = (ware: Ware): void => {
    if (ware.lack) {
      match.refuse(ware.lack);
      return;
    }
    setTraded({ tick: view.tick + 1, key: keyOf(ware) });
    send(ware.trade);
  };

  const row = (ware: Ware): VNode => {
    const { item, trade, price, note, lack, isUpgrade } = ware;
    const { onSelect, ...pointing } = selection.of(keyOf(ware));
    const select = (): void => {
      match.dismiss();
      if (traded?.key === 'outfit') setTraded(undefined);
      onSelect();
    };
    return (
      <Button
        key={keyOf(ware)}
        class={`focusable legends-ware ${lack ? 'idle' : ''}`}
        {...pointing}
        isSelected={ware === selected}
        isSilent
        onSelect={select}
        onChoose={() => commit(ware)}
      >
        <ItemIcon item={item} />
        <span class="spoken">{trade.type} </span>
        <Name>{item.name}</Name>
        <span class={`price ${lack ? '' : 'strong'}`}>{price}</span>
        <span class="dim remark">{note}</span>
        <span class="good upgrade">{isUpgrade && '▲'}</span>
      </Button>
    );
  };
  const detail = (ware: Ware): VNode =>
    traded?.tick === view.tick && traded.key === keyOf(ware) ? (
      <p>
        <Numbered text={match.news ?? ''} /> <Text>Undo [Z] takes it back.</Text>
      </p>
    ) : (
      <p>
        {ware.lack && <span class="bad">{ware.lack} </span>}
        <Numbered text={ware.detail} />
      </p>
    );

  const receipt = traded?.key === 'outfit' && traded.tick === view.tick ? <Receipt match={match} /> : undefined;
  const canOutfit = view.dialog?.options.some(({ command, disabled }) => command.type === 'outfit' && !disabled);
  const sales = wares.filter(({ trade }) => trade.type === 'sell');
  const keys = { ...heroKeys(match), KeyB: close, KeyH: takeHint, KeyO: outfit, KeyZ: undo };
  return (
    <Screen label="Market" class="legends-market" onBack={close} keys={keys}>
      <Panel title="Market" aside="Outfit buys the best for all">
        <div class="wares scrolls" role="group" aria-label="Wares">
          {ITEM_KINDS.filter((kind) => wares.some(({ trade, item }) => trade.type === 'buy' && item.kind === kind)).map(
            (kind) => (
              <section key={kind}>
                <h3 class="note">{HEADINGS[kind]}</h3>
                {wares.filter(({ trade, item }) => trade.type === 'buy' && item.kind === kind).map(row)}
              </section>
            ),
          )}
          <section>
            <h3 class="note">Sell, for half the price</h3>
            {sales.length > 0 ? sales.map(row) : <p class="dim">Nothing yet.</p>}
          </section>
        </div>
        <div class="detail scrolls" role="status">
          {noticeOf(match) ?? receipt ?? (shown && detail(shown))}
        </div>
        <div class="shoppers">
          {view.heroes.map((hero) => (
            <Shopper key={hero.id} match={match} hero={hero} />
          ))}
        </div>
        <div class="legends-keys">
          <KeyButton cap="O" name="Outfit" onPress={outfit} standsOut={canOutfit} />
          <KeyButton cap="Z" name="Undo" onPress={undo} />
          <KeyButton cap="Esc" name="Leave" onPress={close} />
        </div>
        {selected && (
          <Button class="commit" disabled={selected.lack} isSilent onChoose={() => commit(selected)}>
            <span class="legends-centred">{selected.trade.type === 'buy' ? 'Buy' : 'Sell'}</span>
          </Button>
        )}
      </Panel>
    </Screen>
  );
}
