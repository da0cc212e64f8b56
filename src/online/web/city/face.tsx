import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { SeatView } from '../../../games/adventure/engine/modes/match-view.ts';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { Name } from '../../../kit/web/ui/text.tsx';
import { PlateButton } from '../hud.tsx';
import type { FaceProps, ModeFace } from '../modes/face.ts';
import { useSteadyRows } from '../steady-rows.ts';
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
    <PlateButton code="KeyR" class="request" onChoose={() => loop.show('room')}>
      <Name>{asker.name}</Name> would like to trade. Answer
    </PlateButton>
  );
}

function SeatActions({ loop, seat: { id, name, kind } }: FaceProps & { readonly seat: SeatView }): VNode | null {
  const hasAsked = cityOf(loop.view).askedBy.includes(id);
  if (kind !== 'member') return <p class="dim">A guest cannot trade.</p>;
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
  const houses = useSteadyRows(
    owners
      .flatMap((owner, lot) => (owner && lot !== plot?.lot ? { id: owner, lot } : []))
      .sort((a, b) => Number(isIn(b.id)) - Number(isIn(a.id)) || a.id.localeCompare(b.id)),
  );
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
      <Panel title="Visit" class="visit-panel">
        <div class="scrolls">
          {plot && (
            <Choice icon="⌂" onChoose={go(plot.lot)}>
              Your plot
            </Choice>
          )}
          <Choice icon="☼" detail="Shops, the post office and the portals" onChoose={go()}>
            The square
          </Choice>
          {houses.map(({ item: { id, lot }, goneAt }, at) => (
            <Choice
              key={at}
              icon="⌂"
              detail={goneAt === undefined && (isIn(id) ? 'In the City now' : 'Out')}
              disabled={goneAt === undefined ? undefined : 'It has made way for another.'}
              onChoose={go(lot)}
            >
              <Name>{id}</Name>'s house
            </Choice>
          ))}
        </div>
      </Panel>
    </Screen>
  );
}

function Screens({ loop }: FaceProps): VNode | null {
  const { trade } = cityOf(loop.view);
  // It waits for one who is typing.
  const isDue = trade !== undefined && loop.panel !== 'chat';
  useLayoutEffect(() => {
    if (isDue || loop.panel === 'trade') loop.show(isDue ? 'trade' : undefined);
  }, [isDue]);
  return isDue ? <TradeScreen loop={loop} trade={trade} /> : null;
}

export const CITY_FACE: ModeFace = {
  Hud: Requests,
  Screens,
  SeatActions,
  wishOf: (view, { id }) => (cityOf(view).askedBy.includes(id) ? 'Would like to trade' : undefined),
  tools: [
    { id: 'build', name: 'Build', code: 'KeyB', Screen: BuildScreen },
    { id: 'visit', name: 'Visit', code: 'KeyV', Screen: VisitScreen },
  ],
};
