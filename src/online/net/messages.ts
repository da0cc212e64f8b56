// What a client may say, and what the lobby answers. Clients send JSON; frames are in frame.ts.
import * as z from 'zod/mini';
import { whole } from '../../core/schema.ts';
import type { Phase } from '../../games/adventure/engine/modes/match.ts';
import type { Mode, Progress } from '../../games/adventure/engine/modes/mode.ts';

export const ONLINE_LIMITS = {
  characters: 4,
  adventures: 20,
  shortestPassword: 8,
  longestPassword: 200,
  chatLength: 200,
  bodyBytes: 16 * 1024,
  messageBytes: 2048,
  /** These two are for what a client reads: an answer to a request, and a frame. */
  answerBytes: 4 * 1024 * 1024,
  frameBytes: 1024 * 1024,
  messagesPerSecond: 60,
  /** How long a seat is kept for a player whose connection has dropped. */
  resumeSeconds: 60,
} as const;

/** The types of Colyseus message: one for commands and frames, and one for the server's rare notices. */
export const CHANNEL = 0;
export const NOTICES = 1;

/** What can be said without typing, and all that can be said on a server that has turned chat off. */
export const PHRASES: readonly string[] = [
  'Hello!',
  'Follow me.',
  'Wait!',
  'Help!',
  'Yes.',
  'No.',
  'Thanks!',
  'Well played!',
];

/** A closed server's join code, percent-encoded. */
export const CODE_HEADER = 'Glyphbound-Code';

/** The client says whether it used `http` or `https`, since not every proxy does. */
export const SCHEME_HEADER = 'Glyphbound-Scheme';

const id = z.string().check(z.regex(/^[\w-]{1,64}$/));

export const credentialsSchema = z.object({ name: z.string(), password: z.string() });
export const passwordSchema = z.object({ password: z.string() });
export const newPasswordSchema = z.object({ password: z.string(), next: z.string() });
export const newCharacterSchema = z.object({ class: z.string() });

export const joinSchema = z.object({
  character: id,
  /** Any open room of this mode, or else a new one. The City by default. With `room`, that party's room of this mode. */
  mode: z.optional(id),
  /** An invitation. Its room opens again if it has closed, and after a match it leads to the next. */
  room: z.optional(id),
  /** In Casual: a world that the character has reached. */
  world: z.optional(id),
  /** Opens a new room of the mode. A private one is not listed, and its id is the invitation. */
  open: z.optional(z.enum(['public', 'private'])),
  /** The link that is coming back after a drop. It never displaces a newer one. */
  resume: z.optional(id),
});

export type JoinRequest = z.infer<typeof joinSchema>;

const name = z.string().check(z.maxLength(64));

/** What the room itself answers, whatever its mode. */
export const roomCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('chat'), text: z.string() }),
  z.object({ type: z.literal('ping'), x: whole(), y: whole() }),
  z.object({ type: z.literal('mute'), name, on: z.boolean() }),
  z.object({ type: z.literal('report'), name }),
  /** The rest are for the host. */
  z.object({ type: z.literal('remove'), name }),
  z.object({ type: z.literal('lock'), on: z.boolean() }),
  z.object({ type: z.literal('renew') }),
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('add-bot') }),
  z.object({ type: z.literal('remove-bot') }),
]);

export type RoomCommand = z.infer<typeof roomCommandSchema>;

/** Sequence numbers rise, so that a command that is sent twice is carried out once. */
export const messageSchema = z.object({ seq: whole(1), command: z.looseObject({ type: z.string() }) });

/** What a room tells a player apart from frames. */
export type Notice =
  /** Its invitation or its lock has changed. */
  | { readonly type: 'room'; readonly room: RoomInfo }
  | { readonly type: 'ping'; readonly name: string; readonly zone: string; readonly x: number; readonly y: number }
  | { readonly type: 'announcement'; readonly text: string }
  /** Someone has gone on to the party's next room. */
  | { readonly type: 'moved'; readonly name: string; readonly mode: string };

/** A stored adventure that one of an account's characters has a part in. */
export interface AdventureInfo extends Progress {
  /** Its invitation. */
  readonly room: string;
  readonly character: string;
  /** The names of its other players. */
  readonly friends: readonly string[];
}

export interface Profile {
  /** All of an account's heroes go by its name. */
  readonly name: string;
  readonly isGuest: boolean;
  readonly isModerator: boolean;
  /** The latest first. */
  readonly adventures: readonly AdventureInfo[];
  readonly characters: readonly { readonly id: string; readonly class: string; readonly level: number }[];
  /** The seat that is being kept for it. Joining with this takes it up again. */
  readonly seat?: { readonly room: string; readonly character: string };
}

export interface RoomInfo {
  /** Its invitation, which outlasts a restart and a match. */
  readonly id: string;
  readonly mode: string;
  readonly host: string;
  readonly phase: Phase;
  readonly people: number;
  readonly bots: number;
  readonly isPrivate: boolean;
  /** It admits nobody who has not been with its party before. */
  readonly isLocked: boolean;
  readonly progress?: Progress;
}

export type ModeInfo = Pick<Mode, 'id' | 'name' | 'text' | 'seats' | 'heroes' | 'gathers' | 'takesBots'>;

export interface Lobby {
  readonly modes: readonly ModeInfo[];
  readonly rooms: readonly RoomInfo[];
  /** Not over plain HTTP from a public address. A page must then ask for none. */
  readonly takesPasswords: boolean;
  /** The host's choices. */
  readonly name?: string;
  readonly greeting?: string;
  readonly takesGuests: boolean;
  readonly takesRegistrations: boolean;
  readonly hasChat: boolean;
  /** Only for a page on the server's own machine: the address at which friends open it, if there is one. */
  readonly site?: string;
}

/** The answer to a join. */
export interface Admission {
  room: RoomInfo;
  readonly link: string;
  /** It is the seat that the player already had. */
  readonly isResumed: boolean;
  readonly reservation: { name: string; sessionId: string; roomId: string; processId?: string; publicAddress?: string };
}
