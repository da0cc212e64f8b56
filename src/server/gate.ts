import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import type { ServeOptions } from './services.ts';

const SOCKET_PATH = /^(\/[\w-]+){2,}\?sessionId=[\w-]+(&skipHandshake=1)?$/;

const hostOf = (address: string): string => address.split('/')[0]!;

/** One household has a whole /64 of IPv6 addresses, which count as one. */
function household(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)/, '');
  if (!isIPv6(plain)) return plain;
  const [head = [], tail = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  return [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail]
    .slice(0, 4)
    .join(':');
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
    const hops = [...(headers['x-forwarded-for']?.toString().split(',') ?? []), socket.remoteAddress ?? ''];
    return household(hops[Math.max(0, hops.length - 1 - this.options.trustProxy)]!.trim());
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
