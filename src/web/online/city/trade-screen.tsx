import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { COIN } from '../../../adventure/items/item.ts';
import { held } from '../../../adventure/items/ledger.ts';
import type { CityDetail, SideView } from '../../../adventure/modes/city/report.ts';
import { MOST_OFFERED, type CityCommand } from '../../../adventure/modes/city/state.ts';
import type { Stack } from '../../../adventure/state/stack.ts';
import { clamp } from '../../../core/grid.ts';
import { Cell } from '../../adventure/bag/cell.tsx';
import { Card } from '../../adventure/bag/inspector.tsx';
import { ItemIcon } from '../../adventure/item-icon.tsx';
import { Button } from '../../ui/choice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { isCompact } from '../../ui/scale.ts';
import { Screen } from '../../ui/screen.tsx';
import type { FaceProps } from '../modes/face.ts';

type Offer = Omit<CityCommand & { type: 'trade-offer' }, 'type'>;

/** After the other side changes, accepting waits this long, so that nobody is caught by a swap at the last moment. */
const LOOK_AGAIN_MS = 1000;
const COIN_STEPS = [-10, -1, 1, 10, 100];

function useIsFresh({ stacks, coins }: SideView): boolean {
  const offer = JSON.stringify([stacks, coins]);
  const [seen, setSeen] = useState(offer);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(offer), LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [offer]);
  return seen !== offer;
}

function Coins({ count }: { readonly count: number }): VNode {
  return (
    <p class="row strong coins">
      <ItemIcon item={COIN} /> {count} {count === 1 ? 'coin' : 'coins'}
    </p>
  );
}

/** The places of an offer that are still free. A small screen has no room to show them. */
function Blanks({ taken }: { readonly taken: number }): VNode {
  return (
    <>
      {Array.from({ length: isCompact() ? 0 : MOST_OFFERED - taken }, (_, at) => (
        <span key={at} class="cell" />
      ))}
    </>
  );
}

export function TradeScreen({ loop, trade }: FaceProps & { readonly trade: NonNullable<CityDetail['trade']> }): VNode {
  const { mine, theirs, version, isStoring } = trade;
  const { hero } = loop.view;
  const [spot, setSpot] = useState<{ readonly index: number } | { readonly theirs: number }>({ index: 0 });
  const [refusal, setRefusal] = useState<string>();
  const isFresh = useIsFresh(theirs);
  const partner = loop.seatOf(theirs.hero)?.name ?? 'The other';
  const send = (command: CityCommand): void =>
    loop.send(command, (result) => setRefusal(result.ok ? undefined : result.reason));

  // Quick presses build on the offer that is still on its way.
  const unanswered = loop.link.pending.findLast(({ command }) => command.type === 'trade-offer')?.command;
  const offer = (unanswered as Offer | undefined) ?? {
    stacks: mine.stacks.map(({ index, count }) => ({ index: index!, count })),
    coins: mine.coins,
  };
  const offered = (index: number): number => offer.stacks.find((stack) => stack.index === index)?.count ?? 0;
  const change = (index: number, by: number): void => {
    const count = clamp(offered(index) + by, 0, hero.bag[index]?.count ?? 0);
    const all = offered(index) > 0 ? offer.stacks : [...offer.stacks, { index, count }];
    const stacks = all.map((each) => (each.index === index ? { index, count } : each)).filter((each) => each.count > 0);
    if (stacks.length > MOST_OFFERED) setRefusal(`An offer holds at most ${MOST_OFFERED} things.`);
    else if (count !== offered(index)) send({ ...offer, type: 'trade-offer', stacks });
  };
  const pay = (by: number): void => {
    const coins = clamp(offer.coins + by, 0, held(hero, COIN));
    if (coins !== offer.coins) send({ ...offer, type: 'trade-offer', coins });
  };
  const offerAll = (): void => {
    if ('index' in spot) change(spot.index, Infinity);
  };
  const part = (index: number, count: number): Stack | undefined =>
    count > 0 && hero.bag[index] ? { ...hero.bag[index], count } : undefined;

  const isSmall = isCompact();
  const shown = 'index' in spot ? hero.bag[spot.index] : theirs.stacks[spot.theirs];
  const hasAccepted = mine.hasAccepted && !unanswered;
  const wait = isStoring
    ? 'Storing the trade...'
    : isFresh
      ? `${partner}'s offer has changed.`
      : hasAccepted
        ? `Waiting for ${partner}.`
        : unanswered && 'Sending your offer...';
  const mark = (isOn: boolean): VNode => <span class={isOn ? 'good' : ''}>{isOn ? '√ Accepted' : 'Not accepted'}</span>;
  return (
    <Screen
      label="Trade"
      class="trade"
      onBack={() => send({ type: 'trade-cancel' })}
      keys={{ KeyX: offerAll, Pad2: offerAll }}
      hints={[
        ['Enter', 'Move one'],
        ['X', 'Offer all', 'X'],
        ['Esc', 'Cancel'],
      ]}
    >
      <div class="trade-layout">
        <Panel title="Your bag" aside={`${held(hero, COIN)} coins`} class="trade-bag">
          <div class="cells scrolls">
            {hero.bag.map(({ count }, index) => (
              <Cell
                key={index}
                isSmall={isSmall}
                stack={part(index, count - offered(index))}
                onSelect={() => setSpot({ index })}
                onChoose={() => change(index, 1)}
              />
            ))}
            {hero.bag.length === 0 && <p class="dim">It is empty. What you wear cannot be traded.</p>}
          </div>
        </Panel>
        <Panel title="You give" aside={mark(hasAccepted)}>
          <div class="cells scrolls">
            {offer.stacks.map(({ index, count }) => (
              <Cell
                key={index}
                isSmall={isSmall}
                stack={part(index, count)}
                onSelect={() => setSpot({ index })}
                onChoose={() => change(index, -1)}
              />
            ))}
            <Blanks taken={offer.stacks.length} />
          </div>
          <Coins count={offer.coins} />
          <div class="row">
            {COIN_STEPS.map((by) => (
              <Button
                key={by}
                class="focusable chip"
                label={`${Math.abs(by)} ${by > 0 ? 'more' : 'fewer'} in coins`}
                onChoose={() => pay(by)}
              >
                {by > 0 ? `+${by}` : by}
              </Button>
            ))}
          </div>
        </Panel>
        <Panel title="You get" aside={mark(theirs.hasAccepted)}>
          <div class="cells scrolls">
            {theirs.stacks.map((stack, at) => {
              const look = (): void => setSpot({ theirs: at });
              return <Cell key={at} isSmall={isSmall} stack={stack} onSelect={look} onChoose={look} />;
            })}
            <Blanks taken={theirs.stacks.length} />
          </div>
          <Coins count={theirs.coins} />
          <p class="dim trade-partner">
            From <bdi class="note">{partner}</bdi>
          </p>
        </Panel>
        <Panel class="trade-deal">
          <div class="trade-card">{shown && <Card stack={shown} />}</div>
          <div class="trade-accept">
            <p class={refusal ? 'bad' : 'note'} role="status">
              {refusal ??
                wait ??
                (theirs.hasAccepted ? `${partner} has accepted.` : 'A change clears both acceptances.')}
            </p>
            <Button class="commit" disabled={wait} onChoose={() => send({ type: 'trade-accept', version })}>
              Accept
            </Button>
          </div>
        </Panel>
      </div>
    </Screen>
  );
}
