import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Content } from '../../games/adventure/engine/content/content.ts';
import type { SeatView } from '../../games/adventure/engine/modes/match-view.ts';
import { useGallery } from '../../games/adventure/web/use-gallery.ts';
import { Button } from '../../kit/web/ui/choice.tsx';
import { Panel } from '../../kit/web/ui/panel.tsx';
import { Icon } from '../../kit/web/ui/picture.tsx';
import { isCompact, useRoom } from '../../kit/web/ui/scale.ts';
import type { ModeInfo, RoomCommand } from '../net/messages.ts';
import { Standings } from './hud.tsx';
import type { FaceProps, ModeFace } from './modes/face.ts';
import { PlayerName } from './player-name.tsx';
import { useSteadyRows } from './steady-rows.ts';

const PORTRAIT = { x: -3, y: -10, width: 24, height: 27 };

export interface RoomProps extends FaceProps {
  readonly info: ModeInfo;
  readonly face: ModeFace;
}

function notesOn(
  content: Content,
  { loop, info }: RoomProps,
  { id, name, class: heroClass, isAway }: SeatView,
): string {
  const { mode, hero } = loop.view;
  const notes = [
    content.classes.get(heroClass).name,
    id === hero.id && 'you',
    id === mode.host && (info.takesBots || loop.link.room.isPrivate) && 'host',
    isAway && 'away',
    loop.link.frame.muted.includes(name) && 'muted',
  ];
  return notes.filter(Boolean).join(', ');
}

/** Everyone in the room. One of them is selected, and the buttons under the list act on that one. */
export function PlayersPanel(
  props: RoomProps & {
    readonly send: (command: RoomCommand) => void;
    readonly onComplain: (seat: SeatView) => void;
    readonly hasPowers: boolean;
  },
): VNode {
  const gallery = useGallery();
  useRoom();
  const { loop, info, face, send, onComplain, hasPowers } = props;
  const { mode, hero } = loop.view;
  const rows = useSteadyRows(mode.seats);
  const wishOf = (seat: SeatView): string | undefined => face.wishOf?.(loop.view, seat);
  const isOtherPerson = ({ id, kind }: SeatView): boolean => id !== hero.id && kind !== 'bot';
  const [selected, select] = useState(() => {
    const first = mode.seats.find(wishOf) ?? mode.seats.find(isOtherPerson) ?? loop.seat;
    return mode.seats.indexOf(first);
  });
  const [list, actions] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => list.current!.querySelector('[aria-current]')!.scrollIntoView({ block: 'nearest' }), []);
  const seat = rows[selected]!.item;
  const isMuted = loop.link.frame.muted.includes(seat.name);
  const muting = isMuted ? 'Unmute' : 'Mute';
  return (
    <Panel title="Players" aside={`${mode.seats.length}/${info.seats.most}`} class="players-panel">
      <div ref={list} class="scrolls seats" role="group" aria-label="Everyone here">
        {rows.map(({ item, goneAt }, at) => (
          <Button
            key={at}
            class={`focusable seat ${goneAt === undefined ? '' : 'gone'}`}
            isSelected={at === selected}
            onSelect={() => select(at)}
            // Arrows would select each player on the way to the buttons.
            onChoose={({ detail }) => detail === 0 && actions.current!.querySelector('button')?.focus()}
          >
            <Icon
              sprite={gallery.hero(item.class, {}, 'south', 0, item.team)}
              box={PORTRAIT}
              scale={isCompact() ? 1 : 2}
            />
            <span class="seat-name">
              <PlayerName {...item} />{' '}
              <span class={wishOf(item) ? 'good' : 'dim'}>
                {goneAt === undefined ? (wishOf(item) ?? notesOn(gallery.content, props, item)) : 'Has left'}
              </span>
            </span>
          </Button>
        ))}
        {mode.phase !== 'gathering' && <Standings loop={loop} />}
      </div>
      <div ref={actions} class="row seat-actions">
        {isOtherPerson(seat) ? (
          <>
            <Button
              class="focusable chip mute"
              label={`${muting} ${seat.name}`}
              onChoose={() => send({ type: 'mute', name: seat.name, on: !isMuted })}
            >
              {muting}
            </Button>
            <Button class="focusable chip" label={`Report or remove ${seat.name}`} onChoose={() => onComplain(seat)}>
              {hasPowers ? 'Remove' : 'Report'}
            </Button>
            {face.SeatActions && <face.SeatActions loop={loop} seat={seat} />}
          </>
        ) : (
          <p class="dim">
            {mode.seats.some(isOtherPerson) ? 'Select a person to see what you can do.' : 'No other person is here.'}
          </p>
        )}
      </div>
    </Panel>
  );
}
