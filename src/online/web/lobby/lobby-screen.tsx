import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Centred } from '../../../games/adventure/web/item-icon.tsx';
import { useGallery } from '../../../games/adventure/web/use-gallery.ts';
import { Message, Question } from '../../../kit/web/shell/message.tsx';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { Name } from '../../../kit/web/ui/text.tsx';
import type { AdventureInfo, Lobby, ModeInfo } from '../../net/messages.ts';
import { ModerationScreen } from '../moderation/moderation-screen.tsx';
import type { Visit } from '../visit.ts';
import { AccountPanel } from './account-panel.tsx';
import { AccountScreens, type AccountPage } from './account-screens.tsx';
import { Invitation } from './invitation.tsx';
import { RoomsPanel } from './rooms-panel.tsx';
import './lobby.css';

const POLL_MS = 5000;

function Emblem({ mode }: { readonly mode: string }): VNode {
  const gallery = useGallery();
  const sprite =
    gallery.art.props[`${mode}-portal`]?.sprite({ isOpen: false }, 0) ?? gallery.art.scenery.fountain!.frames[0]!;
  return <Centred sprite={sprite} side={36} scale={2} />;
}

function Forgetting({
  visit,
  adventure,
  onBack,
}: {
  readonly visit: Visit;
  readonly adventure: AdventureInfo;
  readonly onBack: () => void;
}): VNode {
  const forget = async (): Promise<void> => {
    visit.report(await visit.account('Forgetting', (server) => server.forget(adventure)));
    onBack();
  };
  const fate =
    adventure.friends.length > 0 ? 'Its other players keep it.' : 'Its worlds and story will be gone for good.';
  const cost = `This adventure, at level ${adventure.level}, leaves your list. ${fate} Your hero keeps all that it has.`;
  return <Question deed="Forget" cost={cost} instead="Keep it" onDo={() => void forget()} onBack={onBack} />;
}

export interface LobbyProps {
  readonly visit: Visit;
  readonly lobby: Lobby;
  readonly onExit: () => void;
}

export function LobbyScreen({ visit, lobby, onExit }: LobbyProps): VNode {
  const { modes, rooms, name, greeting, takesGuests } = lobby;
  const [forgetting, setForgetting] = useState<AdventureInfo>();
  const [isModerating, setModerating] = useState(false);
  const [page, setPage] = useState<AccountPage>();
  const [hosting, setHosting] = useState<ModeInfo>();
  useEffect(() => {
    const timer = setInterval(() => document.hidden || void visit.poll(), POLL_MS);
    return () => clearInterval(timer);
  }, []);

  if (page) return <AccountScreens visit={visit} page={page} onBack={() => setPage(undefined)} />;
  if (visit.invitation !== undefined) return <Invitation visit={visit} onOpen={setPage} />;
  if (isModerating) return <ModerationScreen visit={visit} onBack={() => setModerating(false)} />;
  if (forgetting) return <Forgetting visit={visit} adventure={forgetting} onBack={() => setForgetting(undefined)} />;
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
  const { seat, adventures = [], isGuest = true } = visit.profile ?? {};
  const latest = adventures.find(({ character }) => character === visit.character?.id);
  /** Where no guest may play, a mode leads to signing in. */
  const asPlayer = (act: () => void) => (): void => (isGuest && !takesGuests ? setPage('sign-in') : act());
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
      <Panel title={name ?? 'Online'} class="modes">
        <div class="scrolls">
          {greeting && (
            <p class="greeting note">
              <Name>{greeting}</Name>
            </p>
          )}
          {modes.map((mode, at) => (
            <div key={mode.id} class="row">
              <Choice
                autofocus={at === 0 && !seat}
                icon={<Emblem mode={mode.id} />}
                detail={
                  mode.id === 'casual' && latest
                    ? `Go on with your adventure: ${latest.place}, level ${latest.level}. Host begins a new one.`
                    : mode.text
                }
                onChoose={asPlayer(() => visit.join({ mode: mode.id }))}
              >
                {mode.name}{' '}
                <small>
                  for {mode.seats.least} to {mode.seats.most}
                </small>
              </Choice>
              <Button class="focusable chip" label={`Host ${mode.name}`} onChoose={asPlayer(() => setHosting(mode))}>
                Host
              </Button>
            </div>
          ))}
        </div>
      </Panel>
      <div class="lobby-side">
        <AccountPanel visit={visit} onOpen={setPage} />
        <RoomsPanel visit={visit} rooms={rooms} onForget={setForgetting} onModerate={() => setModerating(true)} />
      </div>
    </Screen>
  );
}
