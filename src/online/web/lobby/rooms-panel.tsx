import type { VNode } from 'preact';
import { useGallery } from '../../../games/adventure/web/use-gallery.ts';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Name } from '../../../kit/web/ui/text.tsx';
import type { AdventureInfo, RoomInfo } from '../../net/messages.ts';
import { useSteadyRows, type Row } from '../steady-rows.ts';
import type { Visit } from '../visit.ts';

const MOST_NAMED = 2;

/** It has as many lines whatever becomes of its room, so that the rows below stay where they are. */
function RoomRow({ visit, item: room, goneAt }: { readonly visit: Visit } & Row<RoomInfo>): VNode {
  const { name, seats, gathers } = visit.modeOf(room.mode);
  const state = room.progress
    ? `, level ${room.progress.level}`
    : room.phase === 'gathering'
      ? ', gathering'
      : gathers
        ? ', under way'
        : '';
  const bots = room.bots > 0 ? `, ${room.bots} ${room.bots === 1 ? 'bot' : 'bots'}` : '';
  const objection =
    goneAt !== undefined ? 'It has closed or begun.' : room.people >= seats.most ? 'It is full.' : undefined;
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

export interface RoomsProps {
  readonly visit: Visit;
  readonly rooms: readonly RoomInfo[];
  readonly onForget: (adventure: AdventureInfo) => void;
  readonly onModerate: () => void;
}

function AdventureRow({ visit, onForget, adventure }: RoomsProps & { readonly adventure: AdventureInfo }): VNode {
  const { room, character, place, level, levels, friends } = adventure;
  const { name } = useGallery().content.classes.get(
    visit.profile!.characters.find(({ id }) => id === character)!.class,
  );
  const more = friends.length > MOST_NAMED ? ` and ${friends.length - MOST_NAMED} more` : '';
  const company = friends.length > 0 ? `, with ${friends.slice(0, MOST_NAMED).join(', ')}${more}` : '';
  return (
    <div class="row">
      <Choice
        icon="►"
        detail={<Name>{`Level ${level} of ${levels}, as your ${name}${company}`}</Name>}
        onChoose={() => visit.join({ room, character })}
      >
        Go on: {place}
      </Choice>
      <Button class="focusable chip" label={`Forget ${place}`} onChoose={() => onForget(adventure)}>
        Forget
      </Button>
    </div>
  );
}

/** What the player can go back to, and then what is open to all. */
export function RoomsPanel(props: RoomsProps): VNode {
  const { visit, rooms, onModerate } = props;
  const rows = useSteadyRows(rooms);
  const { seat, adventures = [], isModerator } = visit.profile ?? {};
  return (
    <Panel title="Open rooms" class="rooms">
      <div class="scrolls">
        {isModerator && (
          <Choice icon="☼" detail="Who is on, and what is reported" onChoose={onModerate}>
            Moderate
          </Choice>
        )}
        {seat && (
          <Choice autofocus icon="►" detail="Your hero is still there." onChoose={() => visit.join(seat)}>
            Return to your seat
          </Choice>
        )}
        {adventures.map((adventure) => (
          <AdventureRow key={`${adventure.room} ${adventure.character}`} {...props} adventure={adventure} />
        ))}
        {rows.map((row, at) => (
          <RoomRow key={at} visit={visit} {...row} />
        ))}
        {rows.length + adventures.length === 0 && !seat && (
          <p class="dim">None is open yet. Choose a mode, and bots can keep you company.</p>
        )}
      </div>
    </Panel>
  );
}
