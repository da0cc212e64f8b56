import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { Gate } from './gate.ts';

const from = (remoteAddress, headers = {}) => ({
  url: '/process/room?sessionId=abc',
  headers,
  socket: Object.assign(new PassThrough(), { remoteAddress, localAddress: '2001:db8:0:7::2' }),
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

const FAR = '203.0.113.9';

test.each([
  ['loopback', true, '::ffff:127.0.0.1', { host: '127.0.0.1:4370' }],
  ['IPv6 loopback', true, '::1', { host: '[::1]:4370' }],
  ['a home network', true, '::ffff:192.168.1.20', { host: '192.168.1.2:4370' }],
  ['a home network, by name', true, 'fe80::1%eth0', { host: 'attic.local:4370' }],
  ["a home network's own IPv6 addresses", true, '2001:db8:0:7::99', { host: '[2001:db8:0:7::2]:4370' }],
  ['a VPN', true, '100.101.102.103', {}],
  ['a plain proxy at home', true, '127.0.0.1', { 'x-forwarded-for': '10.0.0.5', 'x-forwarded-proto': 'http' }],
  ['a TLS proxy', true, '127.0.0.1', { 'x-forwarded-for': FAR, 'x-forwarded-proto': 'https' }],
  ['a TLS proxy that does not say so', true, '127.0.0.1', { 'x-forwarded-for': FAR, 'glyphbound-scheme': 'https' }],
  ['a public address', false, FAR, {}],
  ['a public address just past a private range', false, '::ffff:172.32.0.1', {}],
  ['a public IPv6 address', false, '2001:db8:0:8::1', {}],
  ['a public address that claims TLS', false, FAR, { 'x-forwarded-for': '10.0.0.5', 'x-forwarded-proto': 'https' }],
  ['a plain proxy', false, '127.0.0.1', { 'x-forwarded-for': `10.0.0.5, ${FAR}`, 'x-forwarded-proto': 'http' }],
  ['a plain proxy with X-Real-IP', false, '127.0.0.1', { 'x-real-ip': FAR }],
  ['a plain proxy with Forwarded', false, '127.0.0.1', { forwarded: 'for="[2001:db8::1]:80";proto=http' }],
  ['a forwarded port', false, '172.17.0.1', { host: `${FAR}:4370` }],
])('a password from %s is taken: %s', (_, isTaken, peer, headers) => {
  for (const trustProxy of [0, 1])
    expect(new Gate({ trustProxy, perAddress: 1 }).takesPasswords(from(peer, headers))).toBe(isTaken);
});
