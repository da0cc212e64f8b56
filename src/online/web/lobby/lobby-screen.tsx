import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Centred } from '../../../games/adventure/web/item-icon.tsx';
import { useGallery } from '../../../games/adventure/web/use-gallery.ts';
import { Message } from '../../../kit/web/shell/message.tsx';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { Name } from '../../../kit/web/ui/text.tsx';
import type { Lobby, ModeInfo, RoomInfo } from '../../net/messages.ts';
import { useSteadyRows, type Row } from '../steady-rows.ts';
import type { Visit } from '../visit.ts';
import { AccountPanel } from './account-panel.tsx';
import { AccountScreens, type AccountPage } from './account-screens.tsx';
import './lobby.css';

const POLL_MS = 5000;

function Emblem({ mode }: { readonly mode: string }): VNode {
  const gallery = useGallery();
  const sprite =
    gallery.art.props[`${mode}-portal`]?.sprite({ isOpen: false }, 0) ?? gallery.art.scenery.fountain!.frames[0]!;
  return <Centred sprite={sprite} side={36} scale={2} />;
}

/** It has as many lines whatever becomes of its room, so that the rows below stay where they are. */
function RoomRow({ visit, item: room, goneAt }: { readonly visit: Visit } & Row<RoomInfo>): VNode {
  const { name, seats, gathers } = visit.modeOf(room.mode);
  const state = room.phase === 'gathering' ? ', gathering' : gathers ? ', under way' : '';
  const bots = room.bots > 0 ? `, ${room.bots} ${room.bots === 1 ? 'bot' : 'bots'}` : '';
  const objection = goneAt !== undefined ? 'It has closed.' : room.people >= seats.most ? 'It is full.' : undefined;
  return (
    <Choice
      detail={!objection && `${room.people}/${seats.most}${bots}${state}`}
      disabled={objection}
      onChoose={() => visit.join({ room: room.id })}
    >
      {name}, with <Name class="note">{room.host}</Name>
    </Choice>
  );
}

function RoomsPanel({ visit, rooms }: { readonly visit: Visit } & Pick<Lobby, 'rooms'>): VNode {
  const rows = useSteadyRows(rooms);
  const seat = visit.profile?.seat;
  return (
    <Panel title="Open rooms" class="rooms">
      <div class="scrolls">
        {seat && (
          <Choice autofocus icon="►" detail="Your hero is still there." onChoose={() => visit.join(seat)}>
            Return to your seat
          </Choice>
        )}
        {rows.map((row, at) => (
          <RoomRow key={at} visit={visit} {...row} />
        ))}
        {rows.length === 0 && !seat && <p class="dim">None yet. Choose a mode, and bots can keep you company.</p>}
      </div>
    </Panel>
  );
}

export interface LobbyProps {
  readonly visit: Visit;
  readonly lobby: Lobby;
  readonly onExit: () => void;
}

export function LobbyScreen({ visit, lobby: { modes, rooms }, onExit }: LobbyProps): VNode {
  const [page, setPage] = useState<AccountPage>();
  const [hosting, setHosting] = useState<ModeInfo>();
  useEffect(() => {
    const timer = setInterval(() => document.hidden || void visit.poll(), POLL_MS);
    return () => clearInterval(timer);
  }, []);

  if (page) return <AccountScreens visit={visit} page={page} onBack={() => setPage(undefined)} />;
  if (hosting) {
    const back = (): void => setHosting(undefined);
    const open = (kind: 'public' | 'private') => (): void => visit.join({ mode: hosting.id, open: kind });
    return (
      <Message title={`Host ${hosting.name}`} text={hosting.text} onBack={back}>
        <Choice detail="It is listed, and anyone may join." onChoose={open('public')}>
          A public room
        </Choice>
        <Choice detail="Only those with your invitation find it." onChoose={open('private')}>
          A private room
        </Choice>
        <Choice onChoose={back}>Back</Choice>
      </Message>
    );
  }
  const seat = visit.profile?.seat;
  return (
    <Screen
      label="Lobby"
      class="lobby"
      onBack={onExit}
      hints={[
        ['Arrows', 'Choose'],
        ['Enter', 'Select'],
        ['Esc', 'Title'],
      ]}
    >
      <Panel title="Online" class="modes">
        <div class="scrolls">
          {modes.map((mode, at) => (
            <div key={mode.id} class="row">
              <Choice
                autofocus={at === 0 && !seat}
                icon={<Emblem mode={mode.id} />}
                detail={mode.text}
                onChoose={() => visit.join({ mode: mode.id })}
              >
                {mode.name}{' '}
                <small>
                  for {mode.seats.least} to {mode.seats.most}
                </small>
              </Choice>
              <Button class="focusable chip" label={`Host ${mode.name}`} onChoose={() => setHosting(mode)}>
                Host
              </Button>
            </div>
          ))}
        </div>
      </Panel>
      <div class="lobby-side">
        <AccountPanel visit={visit} onOpen={setPage} />
        <RoomsPanel visit={visit} rooms={rooms} />
      </div>
    </Screen>
  );
}
