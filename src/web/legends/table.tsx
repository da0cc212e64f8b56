import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Hero } from '../../legends/hero.ts';
import { playTune, type Tune } from '../audio/music.ts';
import { DIRECTION_KEYS } from '../ui/keys.ts';
import { Key } from '../ui/key.tsx';
import { Screen } from '../ui/screen.tsx';
import { Log } from './advisor.tsx';
import { HeroCard, type Standing } from './hero-card.tsx';
import { KeyButton, heroKeys } from './key-button.tsx';
import { Market } from './market.tsx';
import { PauseMenu, Report } from './menus.tsx';
import { whyNotOrder, type Option, type Order } from '../../words/legends/orders.ts';
import type { Manual } from '../../words/legends/manual.ts';
import { Picker } from './picker.tsx';
import { Instructions, Statistics } from './sheets.tsx';
import type { Match } from './use-match.ts';
import './aside.css';
import './pieces.css';
import './table.css';
import './overlays.css';

/** An order whose options are on show, and the one that has the focus. */
export interface Picking {
  readonly order: Order;
  readonly option?: Option;
}

/** The order being picked for. Any command ends the picking. */
export function usePicking({ view }: Match): [Picking | undefined, (picking?: Picking) => void] {
  const [state, setState] = useState<{ tick: number; picking?: Picking }>();
  return [state?.tick === view.tick ? state.picking : undefined, (picking) => setState({ tick: view.tick, picking })];
}

interface TableProps {
  readonly match: Match;
  readonly name: string;
  readonly heading: ComponentChildren;
  readonly stage: VNode;
  /** What stands between the heroes and the log. */
  readonly aside: ComponentChildren;
  readonly orders: readonly Order[];
  readonly picking: Picking | undefined;
  readonly setPicking: (picking?: Picking) => void;
  readonly standingOf: (hero: Hero) => Standing;
  /** Takes the place of walking, for the keys that walk. */
  readonly onDirection?: (step: number) => void;
  readonly manual: Manual;
  readonly tune: Tune;
  readonly onExit: () => void;
}

/** The screen that both games are played on. */
export function Table(props: TableProps): VNode {
  const { match, orders, picking, setPicking, tune, onDirection, onExit } = props;
  const { view, send } = match;
  const [page, setPage] = useState<'menu' | 'instructions' | 'statistics'>();
  const isOver = view.dialog?.options.length === 0;
  useEffect(() => (isOver ? undefined : playTune(tune)), [tune, isOver]);

  const give = (order: Order): void => {
    const reason = whyNotOrder(order);
    if (reason) match.refuse(reason);
    else if (order.options.length > 1 || order.asksFirst) setPicking({ order });
    else send(order.options[0]!.command);
  };
  const tools = [
    { code: 'KeyZ', cap: 'Z', name: 'Undo', onPress: () => send({ type: 'undo' }), isDisabled: !view.canUndo },
    { code: 'KeyH', cap: 'H', name: 'Hint', onPress: match.takeHint },
    { code: 'KeyI', cap: 'I', name: 'Stats', onPress: () => setPage('statistics') },
    { code: '?', cap: '?', name: 'Rules', onPress: () => setPage('instructions') },
    { code: 'Escape', cap: 'Esc', name: 'Menu', onPress: () => setPage('menu') },
  ];
  const keys: Record<string, () => void> = { ...heroKeys(match), Space: () => undefined };
  for (const [code, direction] of Object.entries(DIRECTION_KEYS)) {
    const step = direction === 'north' || direction === 'west' ? -1 : 1;
    keys[code] = onDirection ? () => onDirection(step) : () => send({ type: 'move', direction });
  }
  for (const { code, onPress } of tools) keys[code] = onPress;
  for (const order of orders) if (order.code) keys[order.code] = () => give(order);
  const toGame = (): void => setPage(undefined);

  return (
    <>
      <Screen label={props.name} class="legends" keys={keys}>
        <header class="large">{props.heading}</header>
        <nav
          class="legends-orders"
          aria-label="Actions"
          style={{ '--count': orders.length, '--letters': orders.map(({ name }) => name).join('').length }}
        >
          {orders.map((order) => (
            <button
              key={order.name}
              type="button"
              class={picking?.order.name === order.name ? 'active' : ''}
              aria-disabled={whyNotOrder(order) ? true : undefined}
              onClick={() => give(order)}
            >
              <span class="large legends-centred">{order.name}</span> <Key class="legends-centred" cap={order.cap} />
            </button>
          ))}
        </nav>
        <div class="legends-keys">
          {tools.map((tool) => (
            <KeyButton key={tool.code} {...tool} />
          ))}
        </div>
        <aside>
          {view.heroes.map((hero) => (
            <HeroCard key={hero.id} match={match} hero={hero} standing={props.standingOf(hero)} />
          ))}
          {props.aside}
          <Log lines={view.log} />
        </aside>
        {props.stage}
        <p class="spoken" aria-live="polite">
          {match.news}
        </p>
      </Screen>
      {picking && (
        <Picker
          key={picking.order.name}
          order={picking.order}
          onFocus={(option) => setPicking({ order: picking.order, option })}
          onPick={({ command }) => send(command)}
          onBack={() => setPicking(undefined)}
        />
      )}
      {view.isShopping && <Market match={match} />}
      {view.dialog && !view.isShopping && <Report match={match} onExit={onExit} />}
      {page === 'menu' && (
        <PauseMenu match={match} onInstructions={() => setPage('instructions')} onBack={toGame} onExit={onExit} />
      )}
      {page === 'instructions' && <Instructions manual={props.manual} onBack={toGame} />}
      {page === 'statistics' && <Statistics view={view} onBack={toGame} />}
    </>
  );
}
