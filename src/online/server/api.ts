import { Router, type NextFunction, type Request, type Response } from 'express';
import type { ZodMiniType } from 'zod/mini';
import { check } from '../../core/schema.ts';
import { CANNOT_STORE, FAULTS, OnlineError } from '../net/faults.ts';
import {
  CODE_HEADER,
  SCHEME_HEADER,
  credentialsSchema,
  joinSchema,
  newCharacterSchema,
  newPasswordSchema,
  passwordSchema,
} from '../net/messages.ts';
import { moderationSchema } from '../net/moderation.ts';
import { VERSION, VERSION_HEADER } from '../net/version.ts';
import { Allowances } from './allowance.ts';
import { readJson } from './body.ts';
import type { Gate } from './gate.ts';
import { JoinCode } from './join-code.ts';
import { join, lobby } from './lobby.ts';
import { Members } from './members.ts';
import { moderate } from './moderating.ts';
import { hashToken } from './passwords.ts';
import { callIfLiving } from './room-calls.ts';
import type { Services } from './services.ts';
import { isOwnMachine } from './sites.ts';
import { accountOf, dropToken, issueToken, noteAddress, type Account } from './store/accounts.ts';
import { dropShare } from './store/adventures.ts';
import { holderOf } from './store/leases.ts';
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
export function api(services: Services, gate: Gate, friendsSite: () => string | undefined): Router {
  const { store, options, log, metrics } = services;
  const members = new Members(services);
  const requests = new Allowances(20 * options.perAddress, 60);
  const joins = new Allowances(40, 60);
  const account = (request: Request): Promise<Account> => accountOf(store, tokenOf(request));
  const joinCode = new JoinCode(options);
  const secret = <T>(request: Request, schema: ZodMiniType<T>): T => {
    if (!gate.takesPasswords(request)) throw new OnlineError('unencrypted');
    return checked(request.body, schema);
  };
  const welcome = async (request: Request, who: Account): Promise<object> => {
    await noteAddress(store, who.id, gate.addressOf(request));
    return { token: await issueToken(store, who.id), profile: await members.profile(who) };
  };

  const router = Router();
  router.use((request, response, next) => {
    const { origin } = request.headers;
    response.set({ 'Cache-Control': 'no-store', Vary: 'Origin' });
    if (!gate.trusts(request)) throw new OnlineError('refused', 'This server does not serve pages from that address.');
    if (origin) {
      response.set({
        'Access-Control-Allow-Origin': origin,
        'Access-Control-Allow-Methods': 'GET, POST, DELETE',
        'Access-Control-Allow-Headers': `Authorization, Content-Type, ${VERSION_HEADER}, ${SCHEME_HEADER}, ${CODE_HEADER}`,
      });
    }
    requests.spend(gate.addressOf(request));
    if (request.method === 'OPTIONS') response.sendStatus(204);
    else next();
  });
  router.use((request, _response, next) => {
    joinCode.check(gate.addressOf(request), request.get(CODE_HEADER));
    next();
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
  route('get', '/lobby', (request) => {
    // The addresses of the host's own network are nobody else's business.
    const isHost = isOwnMachine(request.hostname) && !request.get('X-Forwarded-For');
    return lobby(services, { takesPasswords: gate.takesPasswords(request), site: isHost ? friendsSite() : undefined });
  });
  route('post', '/guests', async (request) => welcome(request, await members.guest(gate.addressOf(request))));
  route('post', '/accounts', async (request) => {
    const { name, password } = secret(request, credentialsSchema);
    const current = await account(request).catch((error: unknown) => {
      if (asOnlineError(error)?.fault !== 'signed-out') throw error;
      return undefined;
    });
    const member = await members.register(gate.addressOf(request), name, password, current);
    const answer = await welcome(request, member);
    // Or the guest's token would outlive signing out.
    if (member.id === current?.id) await dropToken(store, tokenOf(request));
    return answer;
  });
  route('post', '/tokens', async (request) => {
    const { name, password } = secret(request, credentialsSchema);
    return welcome(request, await members.signIn(gate.addressOf(request), name, password));
  });
  route('delete', '/tokens', async (request) => {
    const owner = await dropToken(store, tokenOf(request));
    if (owner) await callIfLiving((await holderOf(store, owner))?.room, 'signOut', owner, hashToken(tokenOf(request)));
    return {};
  });
  route('post', '/password', async (request) => {
    const [who, { password, next }] = [await account(request), secret(request, newPasswordSchema)];
    await members.changePassword(gate.addressOf(request), who, password, next);
    return welcome(request, who);
  });
  route('post', '/erasure', async (request) => {
    const who = await account(request);
    await members.erase(gate.addressOf(request), who, who.password ? secret(request, passwordSchema).password : '');
    return {};
  });
  route('get', '/moderation', async (request) => moderate(services, await account(request)));
  route('post', '/moderation', async (request) =>
    moderate(services, await account(request), checked(request.body, moderationSchema)),
  );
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
  route('delete', '/characters/:id/adventures/:room', async (request) => {
    const who = await account(request);
    await dropShare(store, who.id, String(request.params.id), String(request.params.room));
    return members.profile(who);
  });
  route('post', '/join', async (request) => {
    const who = await account(request);
    const wish = checked(request.body, joinSchema);
    joins.spend(who.id);
    return join(services, who, wish, { address: gate.addressOf(request), session: hashToken(tokenOf(request)) });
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
