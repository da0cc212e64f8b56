import { FAULTS, OnlineError, type Fault } from './faults.ts';
import { Link } from './link.ts';
import {
  CODE_HEADER,
  ONLINE_LIMITS,
  SCHEME_HEADER,
  type Admission,
  type JoinRequest,
  type Lobby,
  type Profile,
} from './messages.ts';
import type { Moderation, Overview } from './moderation.ts';
import { VERSION, VERSION_HEADER } from './version.ts';

const PATIENCE_MS = 20_000;

/** Like `response.json()`, but it stops reading at the limit. */
function boundedJson({ body }: Response): Promise<unknown> {
  let size = 0;
  const bound = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      if ((size += chunk.length) > ONLINE_LIMITS.answerBytes) out.error(new RangeError('The answer is too large.'));
      else out.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(bound)).json();
}

/** A player's way to a server, for the page, bots and tests alike. Every call rejects with an `OnlineError`. */
export class Connection {
  readonly url: string;

  /** Keep `token` to stay signed in. A closed server answers nothing without its join `code`. */
  constructor(
    url: string,
    public token?: string,
    public code = '',
  ) {
    this.url = url.replace(/\/$/, '');
  }

  /** Needs no account, and so also tells whether the server is there and of this version. */
  lobby(): Promise<Lobby> {
    return this.call('GET', 'lobby');
  }

  /** A guest has one Scout. */
  guest(): Promise<Profile> {
    return this.enter('guests');
  }

  /** A guest who registers keeps the Scout, and must join a room anew to play as a member. Others begin with no character. */
  register(name: string, password: string): Promise<Profile> {
    return this.enterWithPassword('accounts', { name, password });
  }

  signIn(name: string, password: string): Promise<Profile> {
    return this.enterWithPassword('tokens', { name, password });
  }

  /** Signs the account out everywhere else. */
  changePassword(password: string, next: string): Promise<Profile> {
    return this.enterWithPassword('password', { password, next });
  }

  /** Deletes the account with all that it has. A guest has no password. */
  async erase(password = ''): Promise<void> {
    if (password !== '') await this.ensurePrivacy();
    await this.call('POST', 'erasure', { password });
    this.token = undefined;
  }

  async signOut(): Promise<void> {
    await this.call('DELETE', 'tokens');
    this.token = undefined;
  }

  profile(): Promise<Profile> {
    return this.call('GET', 'profile');
  }

  /** The new character is the profile's last. */
  addCharacter(heroClass: string): Promise<Profile> {
    return this.call('POST', 'characters', { class: heroClass });
  }

  deleteCharacter(id: string): Promise<Profile> {
    return this.call('DELETE', `characters/${id}`);
  }

  /** Takes a character out of a stored adventure. Its other players keep it. */
  forget({ room, character }: { room: string; character: string }): Promise<Profile> {
    return this.call('DELETE', `characters/${character}/adventures/${room}`);
  }

  /** These two are for moderators. */
  overview(): Promise<Overview> {
    return this.call('GET', 'moderation');
  }

  moderate(action: Moderation): Promise<Overview> {
    return this.call('POST', 'moderation', action);
  }

  /** Resolves with the first frame. Any seat that the account holds elsewhere is given up. */
  join(request: Omit<JoinRequest, 'resume'>): Promise<Link> {
    return Link.open(this.url, request, (each) => this.call<Admission>('POST', 'join', each));
  }

  /** It asks first, since a password that the server refuses has been on the wire already. */
  private async ensurePrivacy(): Promise<void> {
    if (!(await this.lobby()).takesPasswords) throw new OnlineError('unencrypted');
  }

  private async enterWithPassword(path: string, body: object): Promise<Profile> {
    await this.ensurePrivacy();
    return this.enter(path, body);
  }

  private async enter(path: string, body = {}): Promise<Profile> {
    const { token, profile } = await this.call<{ token: string; profile: Profile }>('POST', path, body);
    this.token = token;
    return profile;
  }

  private async call<T>(method: string, path: string, body?: object): Promise<T> {
    const headers = {
      [VERSION_HEADER]: VERSION,
      [SCHEME_HEADER]: this.url.split(':')[0]!,
      [CODE_HEADER]: encodeURIComponent(this.code),
      'Content-Type': 'application/json',
      ...(this.token === undefined ? {} : { Authorization: `Bearer ${this.token}` }),
    };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const request = { method, headers, body: body && JSON.stringify(body), signal };
    const response = await fetch(`${this.url}/api/${path}`, request).catch(() => undefined);
    // A static host or a proxy answers too, but not in these terms.
    const answer = (response && (await boundedJson(response).catch(() => undefined))) as
      { fault?: Fault; message?: string } | undefined;
    if (response?.ok && answer) return answer as T;
    if (answer?.fault && answer.fault in FAULTS) throw new OnlineError(answer.fault, answer.message);
    throw new OnlineError('unreachable');
  }
}
