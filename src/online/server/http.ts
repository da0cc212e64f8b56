import { once } from 'node:events';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

const ADDRESS_FAULTS: Readonly<Record<string, string>> = {
  EADDRINUSE: 'that port is in use. Choose another with --port',
  EACCES: 'that port needs more rights. Choose one above 1023 with --port',
  EADDRNOTAVAIL: 'this machine has no such address. Choose another with --host',
  ENOTFOUND: 'that host name is not known. Choose another with --host',
  EAI_AGAIN: 'that host name is not known. Choose another with --host',
};
/** Longer than Caddy or nginx keeps an idle connection. A request that crosses our closing of one would get a 502. */
const PROXY_KEEP_ALIVE_MS = 130_000;

/** Returns the address that it got. */
export async function listen(server: Server, host: string, port: number, flag = '--port'): Promise<string> {
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot listen on ${host}:${port}: ${ADDRESS_FAULTS[code]?.replace('--port', flag) ?? message}.`);
  });
  return `${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

/** An HTTP server that fails no request as it starts or stops: early ones wait, and the last ones are finished. */
export class HttpServer {
  readonly server = createServer({ requestTimeout: 30_000 });
  private handler?: RequestListener;
  private readonly unanswered = new Set<ServerResponse>();

  constructor(isBehindProxy: boolean) {
    if (isBehindProxy) this.server.keepAliveTimeout = PROXY_KEEP_ALIVE_MS;
    this.server.on('request', (request, response) => {
      this.unanswered.add(response.once('close', () => this.unanswered.delete(response)));
      if (!this.server.listening) response.shouldKeepAlive = false;
      this.handler?.(request, response);
    });
  }

  open(handler: RequestListener): void {
    this.handler = handler;
    for (const response of [...this.unanswered]) handler(response.req, response);
  }

  /** Takes no more connections, and resolves once every request has its answer. */
  async drain(): Promise<void> {
    this.server.close();
    for (const response of this.unanswered) response.shouldKeepAlive = false;
    for (const response of this.unanswered) await once(response, 'close');
  }
}
