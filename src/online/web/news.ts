// What a room, and not a player, has to say.
import { CITY } from '../../games/adventure/chapters/city/rules/layout.ts';
import { MODES } from '../../games/adventure/chapters/modes.ts';
import type { Link } from '../net/link.ts';
import type { Notice } from '../net/messages.ts';

export interface News {
  readonly text: string;
  /** The mode to which a friend can be followed. */
  readonly follow?: string;
}

/** `here` is the mode of the room that it is heard in. */
export function newsOf(notice: Notice, here: string): News | undefined {
  if (notice.type === 'announcement') return { text: `From a moderator: ${notice.text}` };
  if (notice.type !== 'moved') return undefined;
  if (notice.mode === here) return { text: `${notice.name} is waiting to play again.` };
  return { text: `${notice.name} has gone on to ${MODES.get(notice.mode).name}.`, follow: notice.mode };
}

/** Tells a player whose link has come back to a new seat why, and who can hear them now. */
export function newsOfReturn({ lostSeat, room }: Link): News | undefined {
  if (!lostSeat) return undefined;
  const { lasting, gathers } = MODES.get(room.mode);
  const where = `This is a ${room.isPrivate ? 'private' : 'public'} ${room.mode === CITY ? 'City' : 'room'}.`;
  if (lostSeat === 'expired') return { text: 'Your seat was given up, and you have a new one.' };
  if (lostSeat === 'closed')
    return { text: `The server has restarted, or your room has gone on without you. ${where}` };
  const fate = lasting ? 'Your adventure goes on from the last halo.' : gathers ? 'The match begins anew.' : where;
  return { text: `The server has restarted, or had closed this room. ${fate}` };
}
