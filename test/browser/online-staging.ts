// Brings about what would take a player hours, or luck: company, a full bag, a crowded lobby, a fall.
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { pack } from '../../src/core/pack.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { forgeWeapon } from '../../src/games/adventure/engine/items/gear.ts';
import { freshCharacter } from '../../src/games/adventure/engine/modes/character.ts';
import { Connection } from '../../src/online/net/connection.ts';
import { FrameReader, FrameWriter } from '../../src/online/net/frame.ts';
import { FRAME, PASSWORD } from './online-page.ts';
import { test } from './page.ts';

/** That of the server which Playwright starts. */
export const DATA = 'test-results/server';

const REPEAT_MS = 100;
const NO_NEWS = { events: [], refusals: [], chat: [] };

/** A name of 24 letters that no other test has. */
export const longName = (start) => start.padEnd(19, 'w').slice(0, 19) + randomInt(10_000, 100_000);

export const LONG_LINE = 'Would anyone swap a ruby for three plums and a promise? '.repeat(4).slice(0, 199) + '!';

/** Gives a character that is not in play a bag with 5 apples, 2 plums and 18 weapons, and many coins. */
export async function enrich(connection) {
  const { characters } = await connection.profile();
  const character = freshCharacter(CONTENT, characters[0].class);
  const weapons = CONTENT.items.all.filter(({ id }) => id.endsWith('-weapon'));
  const { weapon } = CONTENT.classes.get(characters[0].class);
  character.past.purse.coin = 123_456;
  character.past.bag = [
    { item: 'apple', count: 5 },
    { item: 'plum', count: 2 },
    ...Array.from({ length: 18 }, (_, at) => forgeWeapon(weapons[at % weapons.length], weapon)),
  ];
  const database = new Database(`${DATA}/glyphbound.db`);
  database.exec('PRAGMA busy_timeout = 5000');
  database.prepare('update characters set data = ? where id = ?').run(Buffer.from(pack(character)), characters[0].id);
  database.close();
}

/** Another member in the page's room, played over a bare connection. */
export async function companion(page, name, { isRich = false } = {}) {
  const address = new URL(page.url());
  const connection = new Connection(address.origin);
  await connection.guest();
  const { characters } = await connection.register(name, PASSWORD);
  if (isRich) await enrich(connection);
  const link = await connection.join({ character: characters[0].id, room: address.searchParams.get('room') });
  page.on('close', () => link.drop());
  /** Resolves once its view shows the answer. */
  const send = async (command) => {
    link.send(command);
    while (link.pending.length > 0) await sleep(20);
  };
  const idOf = (other) => link.view.mode.seats.find((seat) => seat.name === other).id;
  return {
    name,
    link,
    send,
    async goOn(mode) {
      await (await connection.join({ character: characters[0].id, room: link.room.id, mode })).leave();
    },
    askToTrade: (other) => send({ type: 'trade-ask', hero: idOf(other) }),
    trade: () => link.view.mode.detail.trade,
    /** Offers one each of its first so many stacks. */
    offer: (stacks, coins) =>
      send({ type: 'trade-offer', coins, stacks: Array.from({ length: stacks }, (_, index) => ({ index, count: 1 })) }),
  };
}

/** Has the lobby list `rooms`, which the test may change, in place of the server's own. */
export async function listRooms(page, rooms) {
  const lobby = await new Connection(test.info().project.use.baseURL).lobby();
  await page.route('**/api/lobby', (route) => route.fulfill({ json: { ...lobby, rooms } }));
}

export const roomOf = (id, host, mode = 'free-for-all') => ({
  id,
  mode,
  host,
  phase: 'gathering',
  people: 12,
  bots: 19,
  isPrivate: false,
});

/** Keeps the page's wishes for a seat from the server. Returns a function that lets them through. */
export async function holdJoining(page) {
  let admit;
  const admitted = new Promise((resolve) => (admit = resolve));
  await page.route('**/api/join', (route) => admitted.then(() => route.continue()));
  return admit;
}

/**
 * Stands between a page and its server. `view` rewrites what the page is shown, and `sent` is what it has sent.
 * While `isFrozen`, time stands still for the page, so an idle hero outlives a slow look.
 * `cut` breaks the line, and returns a function that mends it.
 */
export async function intercept(page) {
  let newest;
  let shown;
  const cut = async () => {
    const mend = await holdJoining(page);
    const socket = newest;
    newest = undefined;
    await socket.close();
    return mend;
  };
  const stage = { view: (view) => view, isFrozen: false, sent: '', cut };
  await page.routeWebSocket(/./, (socket) => {
    const [server, reader, writer] = [socket.connectToServer(), new FrameReader(), new FrameWriter()];
    newest = socket;
    let repeat;
    // A quiet server sends next to nothing, so the last frame is shown again, as the test has since rewritten it.
    const show = (header, frame) => {
      if (!stage.isFrozen) shown = frame.view;
      const staged = { ...frame, view: stage.view(shown), events: stage.isFrozen ? [] : frame.events };
      socket.send(Buffer.concat([header, writer.write(staged) ?? writer.heartbeat(staged)]));
      clearTimeout(repeat);
      const again = () => socket === newest && !page.isClosed() && show(header, { ...frame, ...NO_NEWS });
      repeat = setTimeout(again, REPEAT_MS);
    };
    socket.onMessage((message) => {
      stage.sent += message.toString();
      server.send(message);
    });
    server.onMessage((message) => {
      if (message[0] !== FRAME) return socket.send(message);
      show(message.subarray(0, 2), reader.read(Uint8Array.from(message.subarray(2))));
    });
  });
  // Colyseus first offers Node's options as protocols, and expects a browser to throw. Playwright's stand-in does not.
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
      }
    };
  });
  return stage;
}

/** Shows the hero as slain some time ago. */
export const slain =
  (cause, fate = {}) =>
  (view) => ({ ...view, hero: { ...view.hero, fate: { cause, at: -1000, ...fate } } });
