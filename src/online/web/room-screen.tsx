import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CITY } from '../../games/adventure/chapters/city/rules/layout.ts';
import type { SeatView } from '../../games/adventure/engine/modes/match-view.ts';
import { Question } from '../../kit/web/shell/message.tsx';
import { Button, Choice } from '../../kit/web/ui/choice.tsx';
import { copyLink } from '../../kit/web/ui/link.tsx';
import { Panel } from '../../kit/web/ui/panel.tsx';
import { Screen } from '../../kit/web/ui/screen.tsx';
import { Name } from '../../kit/web/ui/text.tsx';
import type { RoomCommand } from '../net/messages.ts';
import { inviteTo, isLoopback } from './address.ts';
import { Complaint } from './complaint.tsx';
import { PlayersPanel, type RoomProps } from './players-panel.tsx';

/** Who is here, the invitation, and the host's controls. */
export function RoomScreen(props: RoomProps & { readonly site?: string }): VNode {
  const { loop, info, face, site } = props;
  const [asking, setAsking] = useState<'renew' | SeatView>();
  const [note, setNote] = useState<{ readonly text: string; readonly mood: string }>();
  const { mode, hero } = loop.view;
  const { room } = loop.link;
  const invitation = inviteTo(room.id, site);
  const isHost = mode.host === hero.id;
  const hasPowers = isHost && (room.isPrivate || room.mode !== CITY);
  const host = loop.seatOf(mode.host)?.name ?? 'the host';
  const isGathering = mode.phase === 'gathering';
  const missing = info.seats.least - mode.seats.length;
  const close = (): void => loop.show(undefined);
  const send = (command: RoomCommand, done?: string): void =>
    loop.send(command, (result) =>
      setNote(result.ok ? (done ? { text: done, mood: 'good' } : undefined) : { text: result.reason, mood: 'bad' }),
    );
  const copy = async (event: MouseEvent): Promise<void> =>
    setNote(
      (await copyLink(event)) === 'copied'
        ? { text: 'The link is copied. Send it to a friend.', mood: 'good' }
        : { text: 'The link is selected. Copy it, and send it to a friend.', mood: 'note' },
    );
  const back = (): void => setAsking(undefined);
  const answer = (command: RoomCommand, done: string): void => {
    back();
    send(command, done);
  };
  const waiting = isGathering && !isHost ? `Waiting for ${host} to start.` : '';
  if (asking === 'renew') {
    const cost = 'The old link will lead nowhere. Those who are here stay, and get the new one.';
    const renew = (): void => answer({ type: 'renew' }, 'The old link is void. Copy the new one.');
    return <Question deed="Renew" cost={cost} instead="Keep the link" onDo={renew} onBack={back} />;
  }
  if (asking) return <Complaint name={asking.name} canRemove={hasPowers} onDo={answer} onBack={back} />;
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
      <Panel
        title={info.name}
        aside={room.isLocked ? 'Locked' : room.isPrivate ? 'Private' : 'Public'}
        class="room-panel"
      >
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
          {isHost && info.takesBots && (isGathering || info.heroes === 'stored') && (
            <div class="row wraps bots">
              <Choice icon="+" autofocus={missing > 0} repeats onChoose={() => send({ type: 'add-bot' })}>
                Add a bot
              </Choice>
              <Choice icon="-" repeats onChoose={() => send({ type: 'remove-bot' })}>
                Remove a bot
              </Choice>
            </div>
          )}
          {isGathering && face.terms && <p class="about note">{face.terms(loop.view)}</p>}
          <Choice icon="→" onChoose={(event) => void copy(event)}>
            Copy the invitation
          </Choice>
          <p class="about link dim">{invitation}</p>
          {isLoopback(invitation) && (
            <p class="about dim">
              Only this machine can open it. For friends, start the server with{' '}
              <span class="unbroken">--host 0.0.0.0</span>.
            </p>
          )}
          {hasPowers && (
            <div class="row wraps powers">
              <Button
                class="focusable chip"
                onChoose={() =>
                  send(
                    { type: 'lock', on: !room.isLocked },
                    room.isLocked ? 'The room is open.' : 'Nobody new can come in.',
                  )
                }
              >
                {room.isLocked ? 'Unlock the room' : 'Lock the room'}
              </Button>
              <Button class="focusable chip" onChoose={() => setAsking('renew')}>
                Renew the link
              </Button>
            </div>
          )}
          <hr class="rule" />
          <p class="about">{info.text}</p>
        </div>
        <p class={`room-note ${note?.mood ?? 'note'}`} role="status">
          <Name>{note?.text ?? loop.news?.text ?? waiting}</Name>
        </p>
      </Panel>
      <PlayersPanel {...props} send={send} onComplain={setAsking} hasPowers={hasPowers} />
    </Screen>
  );
}
