import { Connection } from '../net/connection.ts';
import { OnlineError } from '../net/faults.ts';
import type { Link } from '../net/link.ts';
import type { JoinRequest, Lobby, ModeInfo, Profile } from '../net/messages.ts';
import { invitedRoom, showAddress } from './address.ts';
import { keep, readKeepsake } from './keepsake.ts';

export type Wish = Pick<JoinRequest, 'mode' | 'room' | 'open'> & { readonly character?: string };

/** A player's time on the server: who they are, where they sit, and what has gone wrong. */
export class Visit {
  lobby?: Lobby;
  profile?: Profile;
  link?: Link;
  /** What it is waiting for. It does one thing at a time. */
  doing?: string;
  trouble?: OnlineError;
  private chosen = readKeepsake().character;
  private readonly connection = new Connection(new URL('.', location.href).href, readKeepsake().token);

  constructor(private readonly onChange: () => void) {}

  get character(): Profile['characters'][number] | undefined {
    const characters = this.profile?.characters ?? [];
    return characters.find(({ id }) => id === this.chosen) ?? characters[0];
  }

  modeOf(id: string): ModeInfo {
    return this.lobby!.modes.find((mode) => mode.id === id)!;
  }

  /** Finds the server, and takes up the invitation in the page's address if there is one. */
  arrive(): void {
    const room = invitedRoom();
    void this.attempt('Calling the server', async () => {
      await this.refresh();
      const seat = this.profile?.seat;
      if (room !== undefined) await this.sit(seat?.room === room ? seat : { room });
    }).then((error) => {
      // While the server is away the invitation is kept, for another try.
      if (this.lobby) showAddress(this.link?.room.id);
      this.report(error);
    });
  }

  /** For a lobby that is on show. */
  async poll(): Promise<void> {
    if (this.doing !== undefined || this.trouble) return;
    this.lobby = await this.connection.lobby().catch(() => this.lobby);
    this.onChange();
  }

  /** A stranger becomes a guest on the way. */
  join(wish: Wish): void {
    void this.attempt('Joining', () => this.sit(wish)).then((error) => this.report(error));
  }

  leave(): void {
    const { link } = this;
    this.link = undefined;
    showAddress();
    void this.attempt('Storing your hero', async () => {
      await link?.leave();
      await this.refresh();
    }).then((error) => this.report(error));
  }

  choose(character: string | undefined): void {
    this.chosen = character;
    this.remember();
    this.onChange();
  }

  /** Does something to the account. Resolves with what went wrong, which is the caller's to show. */
  account(
    doing: string,
    call: (connection: Connection) => Promise<Profile | undefined>,
  ): Promise<OnlineError | undefined> {
    return this.attempt(doing, async () => {
      this.profile = await call(this.connection);
      this.remember();
    });
  }

  report(error: OnlineError | undefined): void {
    this.trouble = error;
    this.onChange();
  }

  private remember(): void {
    keep({ token: this.connection.token, character: this.chosen });
  }

  private async refresh(): Promise<void> {
    this.lobby = await this.connection.lobby();
    if (this.connection.token !== undefined) this.profile = await this.connection.profile();
  }

  private async sit({ character, ...wish }: Wish): Promise<void> {
    const { connection } = this;
    this.profile ??= await connection.guest();
    if (!this.character) this.profile = await connection.addCharacter('scout');
    this.choose(character ?? this.character!.id);
    try {
      const link = await connection.join({ ...wish, character: this.chosen! });
      // A new seat replaces the old, whose link then closes by itself.
      this.link?.drop();
      this.link = link;
      link.onStatus(() => this.follow(link));
    } finally {
      if (this.link?.status === 'closed') this.link = undefined;
      showAddress(this.link?.room.id);
    }
  }

  private follow(link: Link): void {
    if (link !== this.link || this.doing !== undefined) return;
    if (link.status === 'closed') {
      this.link = undefined;
      this.forgetIfSignedOut(link.error);
      this.trouble = link.error;
    }
    showAddress(this.link?.room.id);
    this.onChange();
  }

  private forgetIfSignedOut(error: OnlineError | undefined): void {
    if (error?.fault !== 'signed-out' && error?.fault !== 'banned') return;
    // Another tab may have signed in since, and its token is good.
    if (readKeepsake().token === this.connection.token) keep({});
    this.connection.token = readKeepsake().token;
    this.profile = undefined;
  }

  private async attempt(doing: string, work: () => Promise<void>): Promise<OnlineError | undefined> {
    if (this.doing !== undefined) return new OnlineError('too-fast');
    [this.doing, this.trouble] = [doing, undefined];
    this.onChange();
    try {
      await work();
      return undefined;
    } catch (error) {
      if (!(error instanceof OnlineError)) throw error;
      this.forgetIfSignedOut(error);
      return error;
    } finally {
      this.doing = undefined;
      this.onChange();
    }
  }
}
