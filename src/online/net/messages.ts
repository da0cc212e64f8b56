// What a client may say, and what the lobby answers. Clients send JSON; frames are in frame.ts.
import * as z from 'zod/mini';
import { whole } from '../../core/schema.ts';
import type { Phase } from '../../games/adventure/engine/modes/match.ts';
import type { Mode } from '../../games/adventure/engine/modes/mode.ts';

export const ONLINE_LIMITS = {
  characters: 4,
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

/** The one type of Colyseus message, in both directions. */
export const CHANNEL = 0;

/** The client says whether it used `http` or `https`, since not every proxy does. */
export const SCHEME_HEADER = 'Glyphbound-Scheme';

const id = z.string().check(z.regex(/^[\w-]{1,64}$/));

export const credentialsSchema = z.object({ name: z.string(), password: z.string() });
export const newCharacterSchema = z.object({ class: z.string() });

export const joinSchema = z.object({
  character: id,
  /** Any open room of this mode, or else a new one. The City by default. */
  mode: z.optional(id),
  /** One room, from the lobby's list or an invitation. */
  room: z.optional(id),
  /** Opens a new room of the mode. A private one is not listed, and its id is the invitation. */
  open: z.optional(z.enum(['public', 'private'])),
  /** The link that is coming back after a drop. It never displaces a newer one. */
  resume: z.optional(id),
});

export type JoinRequest = z.infer<typeof joinSchema>;

/** What the room itself answers, whatever its mode. */
export const roomCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('chat'), text: z.string() }),
  z.object({ type: z.literal('mute'), name: z.string().check(z.maxLength(64)), on: z.boolean() }),
  /** These three are for the host. */
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('add-bot') }),
  z.object({ type: z.literal('remove-bot') }),
]);

export type RoomCommand = z.infer<typeof roomCommandSchema>;

/** Sequence numbers rise, so that a command that is sent twice is carried out once. */
export const messageSchema = z.object({ seq: whole(1), command: z.looseObject({ type: z.string() }) });

export interface Profile {
  /** All of an account's heroes go by its name. */
  readonly name: string;
  readonly isGuest: boolean;
  readonly characters: readonly { readonly id: string; readonly class: string; readonly level: number }[];
  /** The seat that is being kept for it. Joining with this takes it up again. */
  readonly seat?: { readonly room: string; readonly character: string };
}

export interface RoomInfo {
  readonly id: string;
  readonly mode: string;
  readonly host: string;
  readonly phase: Phase;
  readonly people: number;
  readonly bots: number;
  readonly isPrivate: boolean;
}

export type ModeInfo = Pick<Mode, 'id' | 'name' | 'text' | 'seats' | 'heroes' | 'gathers' | 'takesBots'>;

export interface Lobby {
  readonly modes: readonly ModeInfo[];
  readonly rooms: readonly RoomInfo[];
  /** Not over plain HTTP from a public address. A page must then ask for none. */
  readonly takesPasswords: boolean;
}

/** The answer to a join. */
export interface Admission {
  readonly room: RoomInfo;
  readonly link: string;
  /** It is the seat that the player already had. */
  readonly isResumed: boolean;
  readonly reservation: { name: string; sessionId: string; roomId: string; processId?: string; publicAddress?: string };
}
