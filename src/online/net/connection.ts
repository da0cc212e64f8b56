import { FAULTS, OnlineError, type Fault } from './faults.ts';
import { Link } from './link.ts';
import {
  ONLINE_LIMITS,
  SCHEME_HEADER,
  type Admission,
  type JoinRequest,
  type Lobby,
  type Profile,
} from './messages.ts';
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

  /** Keep `token` to stay signed in. */
  constructor(
    url: string,
    public token?: string,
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
    return this.enterWithPassword('accounts', name, password);
  }

  signIn(name: string, password: string): Promise<Profile> {
    return this.enterWithPassword('tokens', name, password);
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

  /** Resolves with the first frame. Any seat that the account holds elsewhere is given up. */
  join(request: Omit<JoinRequest, 'resume'>): Promise<Link> {
    return Link.open(this.url, request, (each) => this.call<Admission>('POST', 'join', each));
  }

  /** It asks first, since a password that the server refuses has been on the wire already. */
  private async enterWithPassword(path: string, name: string, password: string): Promise<Profile> {
    if (!(await this.lobby()).takesPasswords) throw new OnlineError('unencrypted');
    return this.enter(path, { name, password });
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
