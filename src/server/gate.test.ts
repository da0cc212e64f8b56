import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { Gate } from './gate.ts';

const from = (remoteAddress, headers = {}) => ({
  url: '/process/room?sessionId=abc',
  headers,
  socket: Object.assign(new PassThrough(), { remoteAddress }),
});

test.each([
  [0, '127.0.0.1'],
  [1, '192.0.2.2'],
  [2, '192.0.2.1'],
])('with %i trusted proxies, the address is %s', (trustProxy, address) => {
  const request = from('::ffff:127.0.0.1', { 'x-forwarded-for': '192.0.2.1, 192.0.2.2' });
  expect(new Gate({ trustProxy, perAddress: 1 }).addressOf(request)).toBe(address);
});

test('sockets are capped by address, and an IPv6 network is one address', () => {
  const gate = new Gate({ trustProxy: 0, perAddress: 1 });
  const requests = ['2001:db8::1', '2001:db8:0:0:5::9', '2001:db8::3', '2001:db8:0:1::1'].map((address) =>
    from(address),
  );
  expect(requests.map((request) => gate.admits(request))).toEqual([true, true, false, true]);
  requests[0].socket.emit('close');
  expect(gate.admits(from('2001:db8::3'))).toBe(true);
});
