/** What can go wrong online: its HTTP status, and its words unless the server has more exact ones. */
export const FAULTS = {
  unreachable: [503, 'The server cannot be reached.'],
  version: [409, 'The server runs another version of the game. Reload the page.'],
  full: [503, 'The server is full. Try again later.'],
  busy: [503, 'Your hero is still being put away. Try again in a few seconds.'],
  stopped: [503, 'The server has stopped this room.'],
  gone: [404, 'That room has closed.'],
  refused: [403, 'That is not allowed.'],
  invalid: [400, 'The server did not understand that.'],
  'too-large': [413, 'That is too large.'],
  'too-fast': [429, 'That was too much too quickly. Wait a little.'],
  'signed-out': [401, 'You are signed out. Sign in again.'],
  banned: [403, 'This account is banned from this server.'],
  replaced: [409, 'You have signed in somewhere else.'],
  unencrypted: [
    403,
    'This connection is not encrypted, so others could read a password. Play as a guest, or ask the host for an https address.',
  ],
  unreadable: [502, 'The server sent something that this page cannot read.'],
  removed: [403, 'The host has removed you from that room.'],
  kicked: [403, 'A moderator has put you out. You may come back in two minutes.'],
  'join-code': [401, 'This server is closed. Its host has the join code.'],
} as const;

export const CANNOT_STORE = "The server's storage has failed, so nobody can join just now. Try again later.";

export type Fault = keyof typeof FAULTS;

/** Its message can be shown to a player as it is. */
export class OnlineError extends Error {
  override name = 'OnlineError';

  constructor(
    readonly fault: Fault,
    message: string = FAULTS[fault][1],
  ) {
    super(message);
  }
}

const ALL = Object.keys(FAULTS) as Fault[];
const FIRST_CLOSE_CODE = 4100;

/** The code with which the server closes a socket. */
export function closeCodeOf(fault: Fault): number {
  return FIRST_CLOSE_CODE + ALL.indexOf(fault);
}

export function faultOfClose(code: number): Fault {
  return ALL[code - FIRST_CLOSE_CODE] ?? 'unreachable';
}
