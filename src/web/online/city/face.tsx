import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { SeatView } from '../../../adventure/modes/match-view.ts';
import { Button, Choice } from '../../ui/choice.tsx';
import { Key } from '../../ui/key.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Screen } from '../../ui/screen.tsx';
import type { FaceProps, ModeFace } from '../modes/face.ts';
import { BuildScreen } from './build-screen.tsx';
import { cityOf } from './detail.ts';
import { TradeScreen } from './trade-screen.tsx';
import './city.css';

/** A request never takes the keys from whatever the player is doing. */
function Requests({ loop }: FaceProps): VNode | null {
  const { askedBy, trade } = cityOf(loop.view);
  const asker = loop.seatOf(askedBy[0]);
  if (!asker || trade || loop.panel) return null;
  return (
    <button type="button" tabIndex={-1} class="plate request" onClick={() => loop.show('room')}>
      <Key cap="R" /> <bdi>{asker.name}</bdi> would like to trade. Answer
    </button>
  );
}

function SeatActions({ loop, seat: { id, name, kind } }: FaceProps & { readonly seat: SeatView }): VNode | null {
  const hasAsked = cityOf(loop.view).askedBy.includes(id);
  if (kind !== 'member') return null;
  const ask = (): void => {
    loop.send({ type: 'trade-ask', hero: id });
    loop.show(undefined);
  };
  return (
    <>
      <Button class="focusable chip" label={`Trade with ${name}`} autofocus={hasAsked} onChoose={ask}>
        Trade
      </Button>
      {hasAsked && (
        <Button class="focusable chip" label={`Decline ${name}`} onChoose={() => loop.send({ type: 'trade-cancel' })}>
          Decline
        </Button>
      )}
    </>
  );
}

function VisitScreen({ loop }: FaceProps): VNode {
  const { owners, plot } = cityOf(loop.view);
  const close = (): void => loop.show(undefined);
  const go = (lot?: number) => (): void => {
    loop.send({ type: 'go', lot });
    close();
  };
  const isIn = (owner: string): boolean => loop.view.mode.seats.some(({ name }) => name === owner);
  const houses = owners
    .flatMap((owner, lot) => (owner && lot !== plot?.lot ? { owner, lot } : []))
    .sort((a, b) => Number(isIn(b.owner)) - Number(isIn(a.owner)) || a.owner.localeCompare(b.owner));
  return (
    <Screen
      label="Visit"
      onBack={close}
      keys={{ KeyV: close }}
      hints={[
        ['↑↓', 'Choose'],
        ['Enter', 'Go'],
        ['Esc', 'Close'],
      ]}
    >
      <Panel title="Visit" class="players-panel">
        <div class="scrolls">
          {plot && (
            <Choice icon="⌂" onChoose={go(plot.lot)}>
              Your plot
            </Choice>
          )}
          <Choice icon="☼" detail="Shops, the post office and the portals" onChoose={go()}>
            The square
          </Choice>
          {houses.map(({ owner, lot }) => (
            <Choice key={lot} icon="⌂" detail={isIn(owner) ? 'In the City now' : 'Out'} onChoose={go(lot)}>
              <bdi>{owner}</bdi>'s house
            </Choice>
          ))}
        </div>
      </Panel>
    </Screen>
  );
}

function Screens({ loop }: FaceProps): VNode | null {
  const { trade } = cityOf(loop.view);
  useLayoutEffect(() => {
    if (trade ?? loop.panel === 'trade') loop.show(trade && 'trade');
  }, [!trade]);
  return trade ? <TradeScreen loop={loop} trade={trade} /> : null;
}

export const CITY_FACE: ModeFace = {
  Hud: Requests,
  Screens,
  SeatActions,
  tools: [
    { id: 'build', name: 'Build', code: 'KeyB', Screen: BuildScreen },
    { id: 'visit', name: 'Visit', code: 'KeyV', Screen: VisitScreen },
  ],
};
