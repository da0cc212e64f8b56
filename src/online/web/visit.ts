import { CITY } from '../../games/adventure/chapters/city/rules/layout.ts';
import { Connection } from '../net/connection.ts';
import { OnlineError } from '../net/faults.ts';
import type { Link } from '../net/link.ts';
import type { JoinRequest, Lobby, ModeInfo, Profile } from '../net/messages.ts';
import { inAddress, showAddress } from './address.ts';
import { keep, readKeepsake } from './keepsake.ts';

export type Wish = Pick<JoinRequest, 'mode' | 'room' | 'open' | 'world'> & { readonly character?: string };

/** A player's time on the server: who they are, where they sit, and what has gone wrong. */
export class Visit {
  lobby?: Lobby;
  profile?: Profile;
  link?: Link;
  /** What it is waiting for. It does one thing at a time. */
  doing?: string;
  trouble?: OnlineError;
  /** An invitation that waits for the player to say who they are. */
  invitation?: string;
  readonly connection = new Connection(
    new URL('.', location.href).href,
    readKeepsake().token,
    inAddress('code') ?? readKeepsake().code,
  );
  private chosen = readKeepsake().character;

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
    const room = inAddress('room');
    void this.attempt('Calling the server', async () => {
      await this.refresh();
      this.remember();
      if (room === undefined) return;
      // A guest may have an account, and would rather arrive with that.
      if (this.profile?.isGuest === false || this.characterIn(room)) await this.sit({ room });
      else this.invitation = room;
    }).then((error) => {
      // While the server is away or closed the invitation is kept, for another try.
      if (this.lobby && error?.fault !== 'join-code') showAddress(this.link?.room.id ?? this.invitation);
      this.report(error);
    });
  }

  /** Takes up the invitation that is waiting, or lets it go. */
  answer(isComing: boolean): void {
    const room = this.invitation;
    this.invitation = undefined;
    if (isComing) this.join({ room });
    else showAddress();
    this.onChange();
  }

  /** Resolves with what went wrong, which is the caller's to show. */
  async giveCode(code: string): Promise<OnlineError | undefined> {
    this.connection.code = code;
    const error = await this.connection.lobby().then(
      () => undefined,
      (thrown: unknown) => thrown as OnlineError,
    );
    if (!error) this.arrive();
    return error;
  }

  /** Another tab has signed in or out, and this one does the same. */
  followOtherTab(): void {
    const { token } = readKeepsake();
    if (token === this.connection.token) return;
    this.connection.token = token;
    // In a room, the server ends the seat if it must.
    if (this.link) return;
    this.profile = undefined;
    if (this.lobby && this.doing === undefined)
      void this.attempt('Calling the server', () => this.refresh()).then((error) => this.report(error));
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

  /** Goes on to a mode. The people of a private room stay together, and so do those who play the same match again. */
  goOn(wish: Pick<Wish, 'mode' | 'world'>): void {
    const { id, mode, isPrivate } = this.link!.room;
    this.join(isPrivate || (mode !== CITY && wish.mode !== CITY) ? { ...wish, room: id } : wish);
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
    const { token, code } = this.connection;
    keep({ token, character: this.chosen, code: code || undefined });
  }

  /** The character that has a seat in a room, or a part in its adventure. */
  private characterIn(room?: string): string | undefined {
    const { seat, adventures = [] } = this.profile ?? {};
    if (seat && seat.room === room) return seat.character;
    const own = adventures.filter((adventure) => adventure.room === room).map(({ character }) => character);
    return own.find((id) => id === this.chosen) ?? own[0];
  }

  private async refresh(): Promise<void> {
    this.lobby = await this.connection.lobby();
    this.profile = this.connection.token === undefined ? undefined : await this.connection.profile();
  }

  private async sit({ character, ...wish }: Wish): Promise<void> {
    const { connection } = this;
    this.profile ??= await (connection.token === undefined ? connection.guest() : connection.profile());
    if (!this.character) this.profile = await connection.addCharacter('scout');
    this.choose(character ?? (this.link ? undefined : this.characterIn(wish.room)) ?? this.character!.id);
    try {
      const link = await connection.join({ ...wish, character: this.chosen! });
      // A new seat replaces the old, whose link then closes by itself.
      this.link?.drop();
      this.link = link;
      link.onStatus(() => this.follow(link));
      link.onNotice(() => this.follow(link));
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
    // One who is banned keeps the token: it is a guest's only way back to the Scout.
    if (error?.fault === 'banned') this.profile = undefined;
    if (error?.fault !== 'signed-out') return;
    // Another tab may have signed in since, and its token is good.
    if (readKeepsake().token === this.connection.token) keep({ code: readKeepsake().code });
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
