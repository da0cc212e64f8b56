import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../kit/web/ui/choice.tsx';
import { Panel } from '../../kit/web/ui/panel.tsx';
import { Screen } from '../../kit/web/ui/screen.tsx';
import { Name } from '../../kit/web/ui/text.tsx';
import type { RoomCommand } from '../net/messages.ts';
import { inviteTo } from './address.ts';
import { PlayersPanel, type RoomProps } from './players-panel.tsx';

/** Who is here, the invitation, and the host's controls. */
export function RoomScreen(props: RoomProps): VNode {
  const { loop, info } = props;
  const [note, setNote] = useState<{ readonly text: string; readonly mood: string }>();
  const { mode, hero } = loop.view;
  const { room } = loop.link;
  const invitation = inviteTo(room.id);
  const isHost = mode.host === hero.id;
  const host = loop.seatOf(mode.host)?.name ?? 'the host';
  const isGathering = mode.phase === 'gathering';
  const missing = info.seats.least - mode.seats.length;
  const close = (): void => loop.show(undefined);
  const send = (command: RoomCommand, done?: string): void =>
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
      class="stacks room"
      // A new host gets further choices.
      page={isHost}
      onBack={close}
      keys={{ KeyR: close }}
      hints={[
        ['Arrows', 'Choose'],
        ['Enter', 'Select'],
        ['Esc', isGathering ? 'Look around' : 'Close'],
      ]}
    >
      <Panel title={info.name} aside={room.isPrivate ? 'Private' : 'Public'} class="room-panel">
        <div class="scrolls">
          {isHost && isGathering && (
            <Choice
              icon={<span class="good">►</span>}
              // One line either way, so that a newcomer moves nothing.
              detail={missing <= 0 && `With these ${mode.seats.length} players`}
              disabled={missing > 0 ? `It takes ${missing} more.` : undefined}
              onChoose={() => send({ type: 'start' }, 'The match is starting...')}
            >
              Start
            </Choice>
          )}
          {isHost && info.takesBots && (isGathering || !info.gathers) && (
            <div class="row wraps bots">
              <Choice icon="+" autofocus={missing > 0} repeats onChoose={() => send({ type: 'add-bot' })}>
                Add a bot
              </Choice>
              <Choice icon="-" repeats onChoose={() => send({ type: 'remove-bot' })}>
                Remove a bot
              </Choice>
            </div>
          )}
          <Choice icon="→" onChoose={() => void copy()}>
            Copy the invitation
          </Choice>
          <p class="invitation dim">{invitation}</p>
          <hr class="rule" />
          <p class="about">{info.text}</p>
        </div>
        <p class={`room-note ${note?.mood ?? 'note'}`} role="status">
          <Name>{note?.text ?? (isGathering && !isHost ? `Waiting for ${host} to start.` : '')}</Name>
        </p>
      </Panel>
      <PlayersPanel {...props} send={send} />
    </Screen>
  );
}
