import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Lobby, ModeInfo, RoomInfo } from '../../../net/messages.ts';
import { ART } from '../../../scenes/adventure/sprites/gallery.ts';
import { Centred } from '../../adventure/item-icon.tsx';
import { Message } from '../../shell/message.tsx';
import { Button, Choice } from '../../ui/choice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Screen } from '../../ui/screen.tsx';
import type { Visit } from '../visit.ts';
import { AccountPanel } from './account-panel.tsx';
import { AccountScreens, type AccountPage } from './account-screens.tsx';
import './lobby.css';

const POLL_MS = 5000;

function Emblem({ mode }: { readonly mode: string }): VNode {
  const sprite = ART.props[`${mode}-portal`]?.sprite({ isOpen: false }, 0) ?? ART.scenery.fountain!.frames[0]!;
  return <Centred sprite={sprite} side={36} scale={2} />;
}

function RoomRow({ visit, room }: { readonly visit: Visit; readonly room: RoomInfo }): VNode {
  const { name, seats, gathers } = visit.modeOf(room.mode);
  const state = room.phase === 'gathering' ? ', gathering' : gathers ? ', under way' : '';
  const bots = room.bots > 0 ? ` and ${room.bots} ${room.bots === 1 ? 'bot' : 'bots'}` : '';
  return (
    <Choice
      detail={`${room.people}${bots} of ${seats.most}${state}`}
      disabled={room.people >= seats.most ? 'It is full.' : undefined}
      onChoose={() => visit.join({ room: room.id })}
    >
      {name}, with <bdi class="note">{room.host}</bdi>
    </Choice>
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
  const [caption, setCaption] = useState('');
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
      caption={caption}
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
                onPoint={() =>
                  setCaption(`${mode.seats.least} to ${mode.seats.most} players${mode.takesBots ? ', or bots' : ''}.`)
                }
                onChoose={() => visit.join({ mode: mode.id })}
              >
                {mode.name}
              </Choice>
              <Button
                class="focusable chip"
                label={`Host ${mode.name}`}
                onPoint={() => setCaption('Open a room of your own.')}
                onChoose={() => setHosting(mode)}
              >
                Host
              </Button>
            </div>
          ))}
        </div>
      </Panel>
      <div class="lobby-side" onFocusIn={() => setCaption('')}>
        <AccountPanel visit={visit} onOpen={setPage} />
        <Panel title="Open rooms" class="rooms">
          <div class="scrolls">
            {seat && (
              <Choice autofocus icon="►" detail="Your hero is still there." onChoose={() => visit.join(seat)}>
                Return to your seat
              </Choice>
            )}
            {rooms.map((room) => (
              <RoomRow key={room.id} visit={visit} room={room} />
            ))}
          </div>
          {rooms.length === 0 && !seat && <p class="dim">None yet. Choose a mode, and bots can keep you company.</p>}
        </Panel>
      </div>
    </Screen>
  );
}
