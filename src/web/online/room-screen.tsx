import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CONTENT } from '../../adventure/content/content.ts';
import type { SeatView } from '../../adventure/modes/match-view.ts';
import type { ModeInfo, RoomCommand } from '../../net/messages.ts';
import { heroSprite } from '../../scenes/adventure/sprites/heroes.ts';
import { Button, Choice } from '../ui/choice.tsx';
import { Panel } from '../ui/panel.tsx';
import { Icon } from '../ui/picture.tsx';
import { Screen } from '../ui/screen.tsx';
import { inviteTo } from './address.ts';
import { Standings } from './hud.tsx';
import type { FaceProps, ModeFace } from './modes/face.ts';
import { Name } from './name.tsx';

const PORTRAIT = { x: -3, y: -10, width: 24, height: 27 };

interface RoomProps extends FaceProps {
  readonly info: ModeInfo;
  readonly face: ModeFace;
}

interface SeatProps extends RoomProps {
  readonly seat: SeatView;
  readonly send: (command: RoomCommand) => () => void;
}

function SeatRow({ loop, face, info, seat, send }: SeatProps): VNode {
  const { mode, hero } = loop.view;
  const { id, name, kind, team, isAway } = seat;
  const isMuted = loop.link.frame.muted.includes(name);
  const notes = [
    CONTENT.classes.get(seat.class).name,
    id === hero.id && 'you',
    id === mode.host && info.takesBots && 'host',
    isAway && 'away',
    isMuted && 'muted',
  ];
  return (
    <li class="seat">
      <Icon sprite={heroSprite(seat.class, {}, 'south', 0, team)} box={PORTRAIT} />
      <div class="seat-name">
        <Name {...seat} />
        <span class="dim">{notes.filter(Boolean).join(', ')}</span>
      </div>
      {id !== hero.id && face.SeatActions && <face.SeatActions loop={loop} seat={seat} />}
      {id !== hero.id && kind !== 'bot' && (
        <Button
          class="focusable chip"
          label={`${isMuted ? 'Unmute' : 'Mute'} ${name}`}
          onChoose={send({ type: 'mute', name, on: !isMuted })}
        >
          {isMuted ? 'Unmute' : 'Mute'}
        </Button>
      )}
    </li>
  );
}

/** Who is here, the invitation, and the host's controls. */
export function RoomScreen(props: RoomProps): VNode {
  const { loop, info } = props;
  const [note, setNote] = useState<{ readonly text: string; readonly mood: string }>();
  const { mode, hero } = loop.view;
  const { room } = loop.link;
  const invitation = inviteTo(room.id);
  const isHost = mode.host === hero.id;
  const isGathering = mode.phase === 'gathering';
  const missing = info.seats.least - mode.seats.length;
  const close = (): void => loop.show(undefined);
  const send = (command: RoomCommand, done?: string) => (): void =>
    loop.send(command, (result) =>
      setNote(result.ok ? (done ? { text: done, mood: 'good' } : undefined) : { text: result.reason, mood: 'bad' }),
    );
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(invitation);
      setNote({ text: 'The link is copied. Send it to a friend.', mood: 'good' });
    } catch {
      // A page that is served without TLS has no clipboard.
      getSelection()?.selectAllChildren(document.querySelector('.invitation')!);
      setNote({ text: 'The link is selected. Copy it, and send it to a friend.', mood: 'note' });
    }
  };
  return (
    <Screen
      label="Room"
      class="stacks"
      onBack={close}
      keys={{ KeyR: close }}
      hints={[
        ['Arrows', 'Choose'],
        ['Enter', 'Select'],
        ['Esc', isGathering ? 'Look around' : 'Close'],
      ]}
    >
      <Panel title={info.name} aside={room.isPrivate ? 'Private' : 'Public'} class="room-panel">
        <p>{info.text}</p>
        {isGathering && !isHost && <p class="note">Waiting for {loop.seatOf(mode.host)?.name} to start.</p>}
        <hr class="rule" />
        <div class="scrolls">
          {isHost && isGathering && (
            <Choice
              icon={<span class="good">►</span>}
              disabled={missing > 0 ? `It takes ${missing} more. Add a bot, or invite a friend.` : undefined}
              onChoose={send({ type: 'start' }, 'The match is starting...')}
            >
              Start
            </Choice>
          )}
          {isHost && info.takesBots && (isGathering || !info.gathers) && (
            <div class="row">
              <Choice icon="+" autofocus={missing > 0} onChoose={send({ type: 'add-bot' })}>
                Add a bot
              </Choice>
              <Choice icon="-" onChoose={send({ type: 'remove-bot' })}>
                Remove a bot
              </Choice>
            </div>
          )}
          <Choice icon="→" onChoose={() => void copy()}>
            Copy the invitation
          </Choice>
        </div>
        <p class="invitation dim">{invitation}</p>
        <p class={`room-note ${note?.mood ?? ''}`} role="status">
          {note?.text}
        </p>
      </Panel>
      <Panel title="Players" aside={`${mode.seats.length}/${info.seats.most}`} class="players-panel">
        <div class="scrolls" tabIndex={0} role="group" aria-label="Everyone here">
          <ul>
            {mode.seats.map((seat) => (
              <SeatRow key={seat.id} {...props} seat={seat} send={send} />
            ))}
          </ul>
          {!isGathering && <Standings loop={loop} />}
        </div>
      </Panel>
    </Screen>
  );
}
