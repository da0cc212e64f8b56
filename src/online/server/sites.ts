// The addresses at which people open the page.
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isNearby } from './addresses.ts';
import type { ServeOptions } from './services.ts';

/** Bridges to containers and virtual machines, which no friend is on. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|bridge\d|cni|podman)/i;

export const isEverywhere = (host: string): boolean => ['0.0.0.0', '::'].includes(host);
export const isOwnMachine = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1?\]?|0\.0\.0\.0)$/i.test(host);

export interface Sites {
  /** For a browser on the server's machine. */
  readonly own: string;
  /** The likeliest first. There are none while the server listens only on loopback. */
  readonly friends: readonly string[];
}

export function sitesOf(
  { host, publicAddress, trustProxy }: Pick<ServeOptions, 'host' | 'publicAddress' | 'trustProxy'>,
  port: number,
  interfaces = networkInterfaces,
): Sites {
  const urlOf = (address: string): string => `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
  const own = urlOf(isEverywhere(host) ? '127.0.0.1' : host);
  if (publicAddress)
    return { own, friends: [`${trustProxy > 0 ? 'https' : 'http'}://${publicAddress.split('/')[0]!}`] };
  if (!isEverywhere(host)) return { own, friends: isOwnMachine(host) ? [] : [own] };
  const addresses = Object.entries(interfaces())
    .flatMap(([name, all = []]) => (VIRTUAL.test(name) ? [] : all))
    .filter(({ internal, family, address }) => !internal && family === 'IPv4' && !address.startsWith('169.254.'))
    .map(({ address }) => address);
  // A home network comes before a VPN, and both before the internet.
  const rank = (address: string): number => (address.startsWith('100.') ? 1 : isNearby(address) ? 0 : 2);
  return { own, friends: addresses.sort((a, b) => rank(a) - rank(b)).map(urlOf) };
}
