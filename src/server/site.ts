import { join } from 'node:path';
import express, { type Express, type NextFunction, type Request, type RequestHandler, type Response } from 'express';
import staticGzip from 'express-static-gzip';
import { ONLINE_LIMITS } from '../net/messages.ts';

export interface SiteOptions {
  /** The built page. */
  readonly folder: string;
  readonly api: RequestHandler;
  /** Rejects if something that the server needs does not answer. */
  readonly checkHealth: () => Promise<unknown>;
  /** The other hosts to which the page may open a socket. */
  readonly socketHosts: () => readonly string[];
}

const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; object-src 'none'; base-uri 'self'";
const HEALTH_MS = 3000;

/** Serves the page, `GET /healthz` and the API. */
export function site({ folder, api, checkHealth, socketHosts }: SiteOptions): Express {
  const app = express();
  app.disable('x-powered-by');
  app.use((_request, response, next) => {
    const sockets = socketHosts().map((host) => ` ws://${host} wss://${host}`);
    const policy = `${POLICY}; connect-src 'self'${sockets.join('')}`;
    response.set({ 'Content-Security-Policy': policy, 'X-Content-Type-Options': 'nosniff' });
    next();
  });
  app.get('/healthz', async (_request, response) => {
    const isWell = await new Promise((resolve) => {
      setTimeout(resolve, HEALTH_MS, false).unref();
      checkHealth().then(
        () => resolve(true),
        () => resolve(false),
      );
    });
    response.status(isWell ? 200 : 503).json({ status: isWell ? 'ok' : 'failing' });
  });
  app.use('/api', api);
  app.use((request, _response, next) => {
    next(Number(request.get('Content-Length')) > ONLINE_LIMITS.bodyBytes ? { status: 413 } : undefined);
  });
  // Assets have their hash in their name. The page that names them must never be stale.
  app.use('/assets', staticGzip(join(folder, 'assets'), { serveStatic: { maxAge: '1y', immutable: true } }));
  app.use(express.static(folder, { setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache') }));
  app.use((_request, response) => {
    response.sendStatus(404);
  });
  // Express's own error page shows a stack trace.
  app.use((error: { status?: number }, _request: Request, response: Response, next: NextFunction) => {
    if (response.headersSent) next(error);
    else response.sendStatus(error.status ?? 500);
  });

  return app;
}
