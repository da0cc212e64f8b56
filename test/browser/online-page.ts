// Players in browsers, who see only what the page shows.
import { GLYPH_WIDTH } from '../../src/glyphs/code-page.ts';
import { Connection } from '../../src/online/net/connection.ts';
import { FrameReader } from '../../src/online/net/frame.ts';
import { expect } from './page.ts';
import { bePatient } from './patience.ts';

export const PASSWORD = 'a long password';

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const screen = (page, name) => page.getByRole('dialog', { name, exact: true });
export const inPlace = (page, name) => expect(page.getByRole('img', { name, exact: true })).toBeVisible();
/** Has a page keep `names`: by each name that it has told its worker to draw, the middle of its label in font pixels. */
export const watchNames = (page) =>
  page.addInitScript((advance) => {
    const { postMessage } = Worker.prototype;
    let labels = [];
    window.names = {};
    Worker.prototype.postMessage = function (order, ...rest) {
      labels = order.labels ?? labels;
      if (Array.isArray(order)) window.names = {};
      for (let at = 0; Array.isArray(order) && at < order.length; at += 3) {
        const { text } = labels[order[at]].at(-1);
        window.names[text] = { x: order[at + 1] + ((text.length * advance + 4) >> 1), y: order[at + 2] + 8 };
      }
      postMessage.call(this, order, ...rest);
    };
  }, GLYPH_WIDTH);

/** Waits until a name is really drawn: white letters on black, where the page has put it. */
export const expectNamed = (page, name) =>
  page.waitForFunction((name) => {
    const [canvas, at] = [document.querySelector('.name-tags canvas'), window.names[name]];
    if (!canvas || !at) return false;
    const context = new OffscreenCanvas(24, 16).getContext('2d');
    context.drawImage(canvas, 12 - at.x, 8 - at.y);
    const colours = new Set(new Uint32Array(context.getImageData(0, 0, 24, 16).data.buffer));
    return colours.size === 2 && colours.has(0xffffffff) && colours.has(0xff000000);
  }, name);

/** Makes an account with a Scout, and signs the page's browser in to it. Returns its connection. */
export async function signUp(page, url, name) {
  const connection = new Connection(url);
  await connection.guest();
  await connection.register(name, PASSWORD);
  await page.addInitScript(
    (token) =>
      localStorage.getItem('glyphbound-online') ?? localStorage.setItem('glyphbound-online', JSON.stringify({ token })),
    connection.token,
  );
  return connection;
}

/** A page of another browser, whose errors fail the test as it is closed. */
export async function otherPlayer(browser, options = {}) {
  const page = bePatient(await (await browser.newContext(options)).newPage());
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  const close = async () => {
    await page.context().close();
    expect(errors).toEqual([]);
  };
  return Object.assign(page, { quit: close });
}

/** From the lobby, opens a private room. Returns its invitation. */
export async function host(page, mode) {
  await button(page, `Host ${mode}`).click();
  await button(page, /A private room/).click();
  await page.waitForURL(/room=/);
  return page.url();
}

/** In the City, follows the pointer to the Mayor, whose welcome pays 20 coins. */
export async function greetMayor(page) {
  await expect(async () => {
    await page.keyboard.press('KeyG');
    await expect(screen(page, 'Mayor')).toBeVisible({ timeout: 3000 });
  }).toPass();
  await page.keyboard.press('Escape');
  await expect(screen(page, 'Mayor')).toBeHidden();
}

export async function say(page, words) {
  await page.keyboard.press('KeyT');
  await expect(page.getByRole('textbox', { name: 'Your words' })).toBeFocused();
  await page.keyboard.type(words);
  await page.keyboard.press('Enter');
  await expect(screen(page, 'Chat')).toBeHidden();
}

/** The first byte of Colyseus's message that carries a frame. */
export const FRAME = 17;

/** Reads what the server sends a page, without any hook in it. */
export function overhear(page) {
  const heard = { view: undefined, events: [] };
  page.on('websocket', (socket) => {
    const reader = new FrameReader();
    socket.on('framereceived', ({ payload }) => {
      if (payload[0] !== FRAME) return;
      const { view, events } = reader.read(Uint8Array.from(payload.subarray(2)));
      heard.view = view;
      heard.events.push(...events);
    });
  });
  return heard;
}

/** Holds back all that a page's sockets send and receive, by half of a round trip each. */
export function delaySockets(page, roundTrip) {
  return page.addInitScript((delay) => {
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
      set onmessage(listener) {
        window.sockets.push(this);
        super.onmessage = (event) => setTimeout(listener, delay, event);
      }

      send(data) {
        setTimeout((copy) => this.readyState === this.OPEN && super.send(copy), delay, data.slice());
      }
    };
  }, roundTrip / 2);
}
