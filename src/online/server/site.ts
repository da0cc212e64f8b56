import { join } from 'node:path';
import express, { type Express, type NextFunction, type Request, type RequestHandler, type Response } from 'express';
import staticGzip from 'express-static-gzip';
import { claimsTooMuch, dropUnreadBody } from './body.ts';

export interface SiteOptions {
  /** The built page. */
  readonly folder: string;
  readonly api: RequestHandler;
  /** Rejects, within a few seconds, unless a player could join and be stored. */
  readonly checkHealth: () => Promise<unknown>;
  /** The other hosts to which the page may open a socket. */
  readonly socketHosts: () => readonly string[];
}

const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; object-src 'none'; base-uri 'self'";

/** Serves the page, `GET /healthz` and the API. */
export function site({ folder, api, checkHealth, socketHosts }: SiteOptions): Express {
  const app = express();
  app.disable('x-powered-by');
  app.use(dropUnreadBody);
  app.use((_request, response, next) => {
    const sockets = socketHosts().map((host) => ` ws://${host} wss://${host}`);
    const policy = `${POLICY}; connect-src 'self'${sockets.join('')}`;
    response.set({ 'Content-Security-Policy': policy, 'X-Content-Type-Options': 'nosniff' });
    next();
  });
  app.get('/healthz', async (_request, response) => {
    const isWell = await checkHealth().then(
      () => true,
      () => false,
    );
    response.set('Cache-Control', 'no-store');
    response.status(isWell ? 200 : 503).json({ status: isWell ? 'ok' : 'failing' });
  });
  app.use('/api', api);
  app.use((request, _response, next) => {
    next(claimsTooMuch(request) ? { status: 413 } : undefined);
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
