// What an IP address says about where a request comes from.
import { BlockList, isIP, isIPv6 } from 'node:net';

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');

/** Loopback, home and office networks, link-local addresses, and the range that VPNs such as Tailscale use. */
const PRIVATE = new BlockList();
for (const range of [
  '127.0.0.0/8',
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '169.254.0.0/16',
  '100.64.0.0/10',
  '::1/128',
  'fc00::/7',
  'fe80::/10',
]) {
  const [network = '', bits] = range.split('/');
  PRIVATE.addSubnet(network, Number(bits), familyOf(network));
}

/** One household has a whole /64 of IPv6 addresses, which count as one. */
export function household(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)/, '');
  if (!isIPv6(plain)) return plain;
  const [head = [], tail = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  return [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail]
    .slice(0, 4)
    .join(':');
}

/** Whether traffic between `address` and this machine's `own` stays off the internet. At home, IPv6 addresses are public ones of the same /64. */
export function isNearby(address: string, own = ''): boolean {
  return isIP(address) !== 0 && (PRIVATE.check(address, familyOf(address)) || household(address) === household(own));
}
