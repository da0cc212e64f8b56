import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Direction } from '../../../core/grid.ts';
import { compose, type Mood } from '../../../kit/web/audio/composer.ts';
import { playVerses, type Tune } from '../../../kit/web/audio/music.ts';
import type { PlayProps } from '../../../kit/web/shell/front.ts';
import { focusFirst, moveFocus } from '../../../kit/web/ui/focus.ts';
import { DIRECTION_KEYS } from '../../../kit/web/ui/keys.ts';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import type { Hero } from '../rules/hero.ts';
import type { Look } from '../scene/figures.ts';
import type { Manual } from '../text/manual.ts';
import { whyNotOrder, type Order } from '../text/orders.ts';
import { Log } from './advisor.tsx';
import { HeroCards, type Standing } from './hero-card.tsx';
import { KeyButton, heroKeys } from './key-button.tsx';
import { Market } from './market.tsx';
import { PauseMenu, Report } from './menus.tsx';
import { OrderBar } from './order-bar.tsx';
import { Picker } from './picker.tsx';
import { Instructions, Statistics } from './sheets.tsx';
import { focusedSpot } from './spot.tsx';
import { optionsAt, type Aim } from './use-aim.ts';
import type { Match } from './use-match.ts';
import './aside.css';
import './pieces.css';
import './game-screen.css';
import './overlays.css';

interface GameScreenProps extends Pick<PlayProps, 'onExit' | 'onQuit'> {
  readonly match: Match;
  readonly aim: Aim;
  readonly name: string;
  /** When this changes, the same keys and spots mean something else. */
  readonly scene?: string;
  readonly heading: ComponentChildren;
  readonly stage: VNode;
  readonly advisor: VNode;
  /** What stands above the log, if there is room. */
  readonly note?: ComponentChildren;
  readonly orders: readonly Order[];
  readonly standingOf: (hero: Hero) => Standing;
  /** Aims at the next or the previous monster. The keys that walk then do this. */
  readonly onAimNext?: (step: number) => void;
  /** For a dialog on the road. */
  readonly picture?: Look;
  readonly manual: Manual;
  readonly mood: Mood;
}

/** Each piece goes on from where it was left. */
const versesPlayed = new Map<Mood, number>();

function nextVerse(mood: Mood): Tune {
  const verse = versesPlayed.get(mood) ?? 0;
  versesPlayed.set(mood, verse + 1);
  return compose(mood, verse);
}

/** The screen that both games are played on. */
export function GameScreen(props: GameScreenProps): VNode {
  const { match, aim, orders, mood, onAimNext, onExit, onQuit } = props;
  const { view, send } = match;
  const [page, setPage] = useState<'menu' | 'instructions' | 'statistics'>();
  const isOver = view.dialog?.options.length === 0;
  useEffect(() => (isOver ? undefined : playVerses(() => nextVerse(mood))), [mood, isOver]);

  const give = (order: Order): void => {
    const reason = whyNotOrder(order);
    const aimed = optionsAt(order.options, aim.chosen);
    const options = aimed.length > 0 ? aimed : order.options;
    if (reason) match.refuse(reason);
    else if (options.length > 1 || order.asksFirst) aim.list(order.name);
    else send(options[0]!.command);
  };
  const steer = (direction: Direction): void => {
    const spot = focusedSpot();
    if (onAimNext) {
      spot?.blur();
      onAimNext(direction === 'north' || direction === 'west' ? -1 : 1);
    } else if (spot) moveFocus(spot.parentElement!, direction);
    else send({ type: 'move', direction });
  };
  const escape = (): void => {
    const spot = focusedSpot();
    if (spot) focusFirst(spot.closest('.screen')!);
    else setPage('menu');
  };
  const tools = [
    { code: 'KeyZ', cap: 'Z', name: 'Undo', onPress: () => send({ type: 'undo' }), isIdle: !view.canUndo },
    { code: 'KeyH', cap: 'H', name: 'Hint', onPress: match.takeHint },
    { code: 'KeyI', cap: 'I', name: 'Stats', onPress: () => setPage('statistics') },
    { code: '?', cap: '?', name: 'Rules', onPress: () => setPage('instructions') },
    { code: 'Escape', cap: 'Esc', name: 'Menu', onPress: escape },
  ];
  const keys: Record<string, () => void> = { ...heroKeys(match), Space: () => undefined };
  for (const [code, direction] of Object.entries(DIRECTION_KEYS)) keys[code] = () => steer(direction);
  for (const { code, onPress } of tools) keys[code] = onPress;
  for (const order of orders) if (order.code) keys[order.code] = () => give(order);
  const listed = orders.find(({ name }) => name === aim.order);
  const toGame = (): void => setPage(undefined);

  return (
    <>
      <Screen label={props.name} class="legends" page={props.scene} keys={keys}>
        <header class="large">{props.heading}</header>
        <OrderBar orders={orders} listed={aim.order} onGive={give} />
        <div class="legends-keys">
          {tools.map((tool) => (
            <KeyButton key={tool.code} {...tool} />
          ))}
        </div>
        <HeroCards match={match} standingOf={props.standingOf} />
        <div class="legends-notes">
          {props.note}
          <Log lines={view.log} />
        </div>
        {props.advisor}
        {props.stage}
        <p class="spoken" aria-live="polite">
          {match.news}
        </p>
        {listed && <Picker key={listed.name} {...{ match, aim, onAimNext }} order={listed} />}
      </Screen>
      {view.isShopping && <Market match={match} />}
      {view.dialog && !view.isShopping && (
        <Report key={view.tick} match={match} picture={props.picture} onExit={onExit} />
      )}
      {page === 'menu' && (
        <PauseMenu {...{ match, onExit, onQuit }} onInstructions={() => setPage('instructions')} onBack={toGame} />
      )}
      {page === 'instructions' && <Instructions manual={props.manual} onBack={toGame} />}
      {page === 'statistics' && <Statistics view={view} onBack={toGame} />}
    </>
  );
}
