import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { CityDetail, SideView } from '../../../games/adventure/chapters/city/rules/report.ts';
import { MOST_OFFERED, type CityCommand } from '../../../games/adventure/chapters/city/rules/state.ts';
import { COIN } from '../../../games/adventure/engine/items/item.ts';
import { held } from '../../../games/adventure/engine/items/ledger.ts';
import type { Stack } from '../../../games/adventure/engine/state/stack.ts';
import { Cell } from '../../../games/adventure/web/bag/cell.tsx';
import { Card } from '../../../games/adventure/web/bag/inspector.tsx';
import { ItemIcon } from '../../../games/adventure/web/item-icon.tsx';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { isCompact, useRoom } from '../../../kit/web/ui/scale.ts';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { useSelection } from '../../../kit/web/ui/selection.ts';
import { Name } from '../../../kit/web/ui/text.tsx';
import type { FaceProps } from '../modes/face.ts';
import { countIn, offerOf, withCoins, withGoods, type Offer } from './offer.ts';
import './trade.css';

/** After the other side changes, accepting waits this long, so that nobody is caught by a swap at the last moment. */
const LOOK_AGAIN_MS = 1500;
const COIN_STEPS = [-10, -1, 1, 10, 100];

/** A cell. What is in the bag or given goes by its index in the bag, and what is got by its place in the offer. */
type Spot = `${'bag' | 'give' | 'get'} ${number}`;

function read(spot: Spot): { readonly side: string; readonly index: number } {
  const [side, index] = spot.split(' ');
  return { side: side!, index: Number(index) };
}

function useIsFresh({ stacks, coins }: SideView): boolean {
  const offer = JSON.stringify([stacks, coins]);
  const [seen, setSeen] = useState(offer);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(offer), LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [offer]);
  return seen !== offer;
}

interface GoodsProps extends Pick<SideView, 'coins' | 'hasAccepted'> {
  readonly children: readonly ComponentChildren[];
}

/** One side's offer. It has a place for every stack, so that nothing is ever out of sight, and nothing else moves. */
function Goods({ coins, hasAccepted, children }: GoodsProps): VNode {
  return (
    <div class="cells offer">
      {children}
      {Array.from({ length: MOST_OFFERED - children.length }, (_, at) => (
        <span key={at} class="cell" />
      ))}
      <p class="offer-sum">
        <span class="row strong">
          <ItemIcon item={COIN} scale={1} />
          {coins} <span class="spoken">{coins === 1 ? 'coin' : 'coins'}</span>
        </span>{' '}
        <span class="good">{hasAccepted && '√ Accepted'}</span>
      </p>
    </div>
  );
}

export function TradeScreen({ loop, trade }: FaceProps & { readonly trade: NonNullable<CityDetail['trade']> }): VNode {
  useRoom();
  const { mine, theirs, version, isStoring } = trade;
  const { hero } = loop.view;
  const selection = useSelection<Spot>('bag 0');
  const [refusal, setRefusal] = useState<string>();
  const isFresh = useIsFresh(theirs);
  /** A button that is held down accepts what was on offer as it came down. */
  const pressed = useRef(version);
  const send = (command: CityCommand): void =>
    loop.send(command, (result) => setRefusal(result.ok ? undefined : result.reason));

  // Quick presses build on the offer that is still on its way.
  const unanswered = loop.link.pending.findLast(({ command }) => command.type === 'trade-offer')?.command;
  const offer = (unanswered as Offer | undefined) ?? offerOf(mine);
  const propose = (next: Offer): void => {
    if (next.stacks.length > MOST_OFFERED) setRefusal(`An offer holds at most ${MOST_OFFERED} stacks.`);
    else if (next !== offer) send(next);
  };
  /** Moves so many of a stack from the bag to the offer, or back. */
  const move = (spot: Spot, count: number): void => {
    const { side, index } = read(spot);
    if (side === 'get') setRefusal('That is theirs. Choose something of your own.');
    else propose(withGoods(offer, hero, index, side === 'bag' ? count : -count));
  };
  const moveAll = (): void => move(selection.selected, Infinity);
  const selected = read(selection.selected);
  const cell = (spot: Spot, stack: Stack | undefined, count = stack?.count ?? 0): VNode => (
    <Cell
      key={spot}
      {...selection.of(spot)}
      isSmall={isCompact()}
      stack={stack && count > 0 ? { ...stack, count } : undefined}
      // When the last of a stack is taken back, the focus follows it to the bag.
      autofocus={spot === `bag ${selected.side === 'get' ? 0 : selected.index}`}
      onSelect={() => {
        selection.select(spot);
        setRefusal(undefined);
      }}
      onChoose={spot.startsWith('get') ? undefined : () => move(spot, 1)}
    />
  );

  const shown = read(selection.shown);
  const stack = (shown.side === 'get' ? theirs.stacks : hero.bag)[shown.index];
  const hasAccepted = mine.hasAccepted && !unanswered;
  const wait = isStoring
    ? 'Storing the trade...'
    : isFresh
      ? 'Their offer has changed. Look!'
      : hasAccepted
        ? 'Waiting for them to accept.'
        : unanswered && 'Sending your offer...';
  const verb = selected.side === 'give' ? 'Keep' : 'Offer';
  return (
    <Screen
      label="Trade"
      class="trade"
      onBack={() => send({ type: 'trade-cancel' })}
      keys={{ KeyX: moveAll, Pad2: moveAll }}
      hints={[
        ['Enter', `${verb} one`, undefined, () => move(selection.selected, 1)],
        ['X', `${verb} all`, 'X'],
        ['Esc', 'Cancel'],
      ]}
    >
      <div class="trade-layout">
        <Panel title="You give" class="trade-give">
          <Goods coins={offer.coins} hasAccepted={hasAccepted}>
            {offer.stacks.map(({ index, count }) => cell(`give ${index}`, hero.bag[index], count))}
          </Goods>
        </Panel>
        <Panel
          title="You get"
          aside={<Name class="note">{`from ${loop.seatOf(theirs.hero)?.name ?? 'another'}`}</Name>}
          class={`trade-get ${isFresh ? 'changed' : ''}`}
        >
          <Goods {...theirs}>{theirs.stacks.map((each, at) => cell(`get ${at}`, each))}</Goods>
        </Panel>
        <Panel title="Your bag" aside={`${held(hero, COIN)} coins`} class="trade-bag">
          <div class="cells scrolls">
            {hero.bag.map((each, index) => cell(`bag ${index}`, each, each.count - countIn(offer, index)))}
            {hero.bag.length === 0 && <p class="dim">It is empty. What you wear cannot be traded.</p>}
          </div>
        </Panel>
        <Panel class="trade-deal">
          <div class="trade-card scrolls">
            {refusal ? (
              <p class="bad" role="alert">
                <Name>{refusal}</Name>
              </p>
            ) : (
              stack && <Card stack={stack} />
            )}
          </div>
          <p class={isFresh ? 'strong' : 'note'} role="status">
            {wait ?? (theirs.hasAccepted ? 'They have accepted.' : 'A change clears both acceptances.')}
          </p>
          <div class="row">
            {COIN_STEPS.map((by) => (
              <Button
                key={by}
                class="focusable coin-step"
                label={`${Math.abs(by)} ${by > 0 ? 'more' : 'fewer'} in coins`}
                repeats
                onChoose={() => propose(withCoins(offer, hero, by))}
              >
                <ItemIcon item={COIN} scale={1} />
                <span class={Math.abs(by) === 10 ? 'odd' : undefined}>{by > 0 ? `+${by}` : by}</span>
              </Button>
            ))}
            <Button
              class="commit"
              disabled={wait}
              with={{ onPointerDown: () => (pressed.current = version) }}
              onChoose={({ detail }) => send({ type: 'trade-accept', version: detail > 0 ? pressed.current : version })}
            >
              Accept
            </Button>
          </div>
        </Panel>
      </div>
    </Screen>
  );
}
