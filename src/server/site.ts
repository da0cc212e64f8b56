import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { relative, sep } from 'node:path';
import express, { type NextFunction, type Request, type Response } from 'express';

export interface SiteOptions {
  readonly host: string;
  readonly port: number;
  /** The built page. */
  readonly folder: string;
}

const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; object-src 'none'; base-uri 'self'";

/** Serves the page and `GET /healthz`. Rejects if the address cannot be used. */
export async function serveSite({ host, port, folder }: SiteOptions): Promise<{ url: string; server: Server }> {
  const app = express();
  app.disable('x-powered-by');
  app.use((_request, response, next) => {
    response.set({ 'Content-Security-Policy': POLICY, 'X-Content-Type-Options': 'nosniff' });
    next();
  });
  app.get('/healthz', (_request, response) => {
    response.json({ status: 'ok' });
  });
  app.use(
    express.static(folder, {
      // Assets have their hash in their name. The page that names them must never be stale.
      setHeaders: (response, path) =>
        response.setHeader(
          'Cache-Control',
          relative(folder, path).startsWith(`assets${sep}`) ? 'max-age=31536000, immutable' : 'no-cache',
        ),
    }),
  );
  app.use((_request, response) => {
    response.sendStatus(404);
  });
  // Express's own error page shows a stack trace.
  app.use((error: { status?: number }, _request: Request, response: Response, next: NextFunction) => {
    if (response.headersSent) next(error);
    else response.sendStatus(error.status ?? 500);
  });

  const server = createServer(app).listen(port, host);
  await once(server, 'listening');
  return { url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`, server };
}
