import { Router, type NextFunction, type Request, type Response } from 'express';
import type { ZodMiniType } from 'zod/mini';
import { check } from '../../core/schema.ts';
import { CANNOT_STORE, FAULTS, OnlineError } from '../net/faults.ts';
import { SCHEME_HEADER, credentialsSchema, joinSchema, newCharacterSchema } from '../net/messages.ts';
import { VERSION, VERSION_HEADER } from '../net/version.ts';
import { Allowances } from './allowance.ts';
import { readJson } from './body.ts';
import type { Gate } from './gate.ts';
import { join, lobby } from './lobby.ts';
import { Members } from './members.ts';
import type { Services } from './services.ts';
import { accountOf, dropToken, issueToken, type Account } from './store/accounts.ts';
import { StorageError } from './store/monitor.ts';

function checked<T>(value: unknown, schema: ZodMiniType<T>): T {
  const read = check(schema, value);
  if ('fault' in read) throw new OnlineError('invalid', `In the request, ${read.fault}.`);
  return read.value;
}

const tokenOf = (request: Request): string => request.get('Authorization')?.replace(/^Bearer /, '') ?? '';

function asOnlineError(error: unknown): OnlineError | undefined {
  if (error instanceof OnlineError) return error;
  if (error instanceof StorageError) return new OnlineError('stopped', CANNOT_STORE);
  // Express's own, for a path that it cannot read.
  const { status = 500 } = error as { status?: number };
  return status < 500 ? new OnlineError('invalid') : undefined;
}

/** The calls of net/connection.ts. Colyseus's own matchmaking routes are not served: they would let anyone open any room. */
export function api(services: Services, gate: Gate): Router {
  const { store, options, log, metrics } = services;
  const members = new Members(services);
  const requests = new Allowances(20 * options.perAddress, 60);
  const joins = new Allowances(40, 60);
  const account = (request: Request): Promise<Account> => accountOf(store, tokenOf(request));
  const credentials = (request: Request): { name: string; password: string } => {
    if (!gate.takesPasswords(request)) throw new OnlineError('unencrypted');
    return checked(request.body, credentialsSchema);
  };
  const welcome = async (who: Account): Promise<object> => ({
    token: await issueToken(store, who.id),
    profile: await members.profile(who),
  });

  const router = Router();
  router.use((request, response, next) => {
    const { origin } = request.headers;
    response.set({ 'Cache-Control': 'no-store', Vary: 'Origin' });
    if (!gate.trusts(request)) throw new OnlineError('refused', 'This server does not serve pages from that address.');
    if (origin) {
      response.set({
        'Access-Control-Allow-Origin': origin,
        'Access-Control-Allow-Methods': 'GET, POST, DELETE',
        'Access-Control-Allow-Headers': `Authorization, Content-Type, ${VERSION_HEADER}, ${SCHEME_HEADER}`,
      });
    }
    requests.spend(gate.addressOf(request));
    if (request.method === 'OPTIONS') response.sendStatus(204);
    else next();
  });
  router.use(readJson);
  router.use((request, _response, next) =>
    next(request.get(VERSION_HEADER) === VERSION ? undefined : new OnlineError('version')),
  );

  const route = (
    method: 'get' | 'post' | 'delete',
    path: string,
    answer: (request: Request) => Promise<object>,
  ): void => {
    router[method](path, async (request, response) => void response.json(await answer(request)));
  };
  route('get', '/lobby', (request) => lobby(gate.takesPasswords(request)));
  route('post', '/guests', async (request) => welcome(await members.guest(gate.addressOf(request))));
  route('post', '/accounts', async (request) => {
    const { name, password } = credentials(request);
    const current = await account(request).catch((error: unknown) => {
      if (asOnlineError(error)?.fault !== 'signed-out') throw error;
      return undefined;
    });
    return welcome(await members.register(gate.addressOf(request), name, password, current));
  });
  route('post', '/tokens', async (request) => {
    const { name, password } = credentials(request);
    return welcome(await members.signIn(gate.addressOf(request), name, password));
  });
  route('delete', '/tokens', (request) => dropToken(store, tokenOf(request)).then(() => ({})));
  route('get', '/profile', async (request) => members.profile(await account(request)));
  route('post', '/characters', async (request) => {
    const who = await account(request);
    await members.addCharacter(who, checked(request.body, newCharacterSchema).class);
    return members.profile(who);
  });
  route('delete', '/characters/:id', async (request) => {
    const who = await account(request);
    await members.deleteCharacter(who, checked(request.params.id, joinSchema.shape.character));
    return members.profile(who);
  });
  route('post', '/join', async (request) => {
    const who = await account(request);
    const wish = checked(request.body, joinSchema);
    joins.spend(who.id);
    return join(services, who, wish, gate.addressOf(request));
  });

  router.use((err: unknown, request: Request, response: Response, next: NextFunction) => {
    if (response.headersSent) {
      next(err);
      return;
    }
    const known = asOnlineError(err);
    if (!known) log.error({ err, path: request.path }, 'a request has failed');
    const { fault, message } = known ?? new OnlineError('stopped', 'The server could not do that. Try again.');
    metrics.refusals.inc({ fault });
    response.status(FAULTS[fault][0]).json({ fault, message });
  });
  return router;
}
