import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { sitesOf } from '../../online/server/sites.ts';
import { announcement } from './announcement.ts';

const card = (address, internal = false) => [{ address, internal, family: address.includes(':') ? 'IPv6' : 'IPv4' }];
const laptop = () => ({
  lo: card('127.0.0.1', true),
  docker0: card('172.17.0.1'),
  tailscale0: card('100.70.1.2'),
  wlan0: [...card('fe80::1'), ...card('192.168.1.23')],
  eth0: card('169.254.9.9'),
});
const sites = (options) => sitesOf({ trustProxy: 0, ...options }, 4370, laptop);

/** Reads the code as a camera would see it in light letters on a dark terminal. */
function scan(text) {
  const rows = text
    .split('\n')
    .filter((line) => /^[ ▀▄█]+$/.test(line))
    .flatMap((line) => ['▀█', '▄█'].map((lit) => Array.from(line, (glyph) => (lit.includes(glyph) ? 255 : 0))));
  const pixels = rows.flatMap((row) =>
    Array(4).fill(row.flatMap((light) => Array(4).fill([light, light, light, 255]))),
  );
  const options = { inversionAttempts: 'dontInvert' };
  return jsQR(Uint8ClampedArray.from(pixels.flat(2)), 4 * rows[0].length, 4 * rows.length, options).data;
}

test('a server that listens everywhere names the addresses that friends can open, the likeliest first', () => {
  const said = announcement(sites({ host: '0.0.0.0' }), {}, false);
  expect(said.split('\n').slice(0, 2)).toEqual([
    'Glyphbound is ready at http://127.0.0.1:4370',
    'Friends can open http://192.168.1.23:4370 or http://100.70.1.2:4370',
  ]);
  expect(scan(said)).toBe('http://192.168.1.23:4370/?online');
});

test('behind a proxy the code has the public address, and a closed server’s has its join code', () => {
  const behind = sites({ host: '127.0.0.1', publicAddress: 'play.example.org/a', trustProxy: 1 });
  expect(scan(announcement(behind, { joinCode: 'owl & cat' }, false))).toBe(
    'https://play.example.org/?online&code=owl%20%26%20cat',
  );
});

test('a server on loopback says that no friend can open it', () => {
  expect(announcement(sites({ host: '127.0.0.1' }), {}, true)).toMatch(
    /4370\nOnly this machine can open it\..*0\.0\.0\.0\.$/,
  );
  expect(sites({ host: '192.168.1.23' }).friends).toEqual(['http://192.168.1.23:4370']);
});
