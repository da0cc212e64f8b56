import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { SCHEME_HEADER } from '../net/messages.ts';
import { household, isNearby } from './addresses.ts';
import type { ServeOptions } from './services.ts';

const SOCKET_PATH = /^(\/[\w-]+){2,}\?sessionId=[\w-]+(&skipHandshake=1)?$/;

const hostOf = (address: string): string => address.split('/')[0]!;

const listOf = (header?: string | string[]): string[] =>
  (header?.toString().split(',') ?? []).map((part) => part.trim());

/** The addresses that proxies say a request has come through, in any of the usual headers. */
function claimedHops({ headers }: IncomingMessage): string[] {
  const standard = Array.from(headers.forwarded?.matchAll(/\bfor="?\[?([^\]",;]+)/gi) ?? [], ([, hop]) => hop!);
  return [...listOf(headers['x-forwarded-for']), ...listOf(headers['x-real-ip']), ...standard];
}

/** Who may come in: which pages, from which addresses, and how many. */
export class Gate {
  /** The public addresses of the cluster's processes. A page from one may play on another. */
  peers: readonly string[] = [];
  private readonly sockets = new Map<string, number>();

  constructor(private readonly options: Pick<ServeOptions, 'origin' | 'trustProxy' | 'perAddress'>) {}

  /** The hosts other than its own to which a page may open a socket. */
  get socketHosts(): string[] {
    return [...new Set(this.peers.map(hostOf))];
  }

  /** Each trusted proxy adds one address to the end of `X-Forwarded-For`. Any before those, the client has made up. */
  addressOf({ headers, socket }: IncomingMessage): string {
    const hops = [...listOf(headers['x-forwarded-for']), socket.remoteAddress ?? ''];
    return household(hops[Math.max(0, hops.length - 1 - this.options.trustProxy)]!);
  }

  /** Whether a request seems to have come through a proxy that `--trust-proxy` does not tell of. */
  isFromUnknownProxy(request: IncomingMessage): boolean {
    return this.options.trustProxy === 0 && claimedHops(request).length > 0;
  }

  /**
   * Whether a password in this request would stay off the open internet. The server speaks only plain HTTP, so the last
   * hop must be nearby, and the way there either encrypted or nearby too. No header needs to be trusted for this: a
   * client that forges one exposes only its own password.
   */
  takesPasswords(request: IncomingMessage): boolean {
    const { headers, socket } = request;
    const isNear = (address: string): boolean => isNearby(address, socket.localAddress);
    if (!isNear(socket.remoteAddress ?? '')) return false;
    const [scheme] = listOf(headers[SCHEME_HEADER.toLowerCase()] ?? headers['x-forwarded-proto']);
    if (scheme === 'https') return true;
    // A router or a container that forwards a port can hide the client's address, but not the one that it asked for.
    const asked = (headers.host ?? '').replace(/:\d+$/, '').replace(/^\[|\]$/g, '');
    return claimedHops(request).every(isNear) && (isIP(asked) === 0 || asked === '0.0.0.0' || isNear(asked));
  }

  /** Only browsers send an origin, and only they can be tricked into asking on another page's behalf. */
  trusts({ headers: { origin, host } }: IncomingMessage): boolean {
    if (origin === undefined || this.options.origin?.includes(origin)) return true;
    return URL.canParse(origin) && [host, ...this.socketHosts].includes(new URL(origin).host);
  }

  /** Counts a socket, or answers and closes it. */
  admits(request: IncomingMessage): boolean {
    const { socket } = request;
    const isSound = SOCKET_PATH.test(request.url ?? '') && this.trusts(request);
    if (!isSound || this.isCrowded(request)) {
      socket.on('error', () => undefined);
      socket.end(`HTTP/1.1 ${isSound ? '429 Too Many Requests' : '403 Forbidden'}\r\n\r\n`, () => socket.destroy());
      return false;
    }
    const address = this.addressOf(request);
    const count = (change: number): void => {
      const open = (this.sockets.get(address) ?? 0) + change;
      if (open > 0) this.sockets.set(address, open);
      else this.sockets.delete(address);
    };
    count(1);
    socket.once('close', () => count(-1));
    return true;
  }

  /** A player who changes rooms has two sockets for a moment. */
  private isCrowded(request: IncomingMessage): boolean {
    return (this.sockets.get(this.addressOf(request)) ?? 0) >= 2 * this.options.perAddress;
  }
}
