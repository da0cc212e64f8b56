// What moderators do from inside the game. Each measure is stored first, so it holds in every process.
import { OnlineError } from '../net/faults.ts';
import type { Measure, Moderation, Overview } from '../net/moderation.ts';
import { refreshSeat, tellEveryone } from './room-calls.ts';
import { plainLine, whyNotSay } from './rooms/talk.ts';
import type { Services } from './services.ts';
import { KICK_MS, accountNamed, restrict, setFlag, type Account } from './store/accounts.ts';
import { dropReport, overviewOf } from './store/reports.ts';
import type { Store } from './store/tables.ts';

const MEASURES: Readonly<Record<Measure, (store: Store, account: string) => Promise<void>>> = {
  kick: (store, account) => restrict(store, account, { kicked_until: Date.now() + KICK_MS }),
  mute: (store, account) => setFlag(store, account, 'is_muted', true),
  unmute: (store, account) => setFlag(store, account, 'is_muted', false),
  ban: (store, account) => restrict(store, account, { is_banned: 1 }),
  unban: (store, account) => restrict(store, account, { is_banned: 0 }),
};

async function take(services: Services, measure: Measure, name: string): Promise<void> {
  const account = await accountNamed(services.store, name);
  if (!account) throw new OnlineError('refused', 'No account has that name.');
  if (account.is_moderator) throw new OnlineError('refused', 'Only the operator can do that to a moderator.');
  // Lifting a ban that is not there would put its player out.
  if (measure === 'unban' && !account.is_banned) return;
  await MEASURES[measure](services.store, account.id);
  await refreshSeat(services, account.id);
}

function announce(said: string): Promise<void> {
  const text = plainLine(said);
  const objection = whyNotSay(text);
  if (objection) throw new OnlineError('invalid', objection);
  return tellEveryone({ type: 'announcement', text });
}

/** Without an action, it only looks. */
export async function moderate(services: Services, who: Account, action?: Moderation): Promise<Overview> {
  if (!who.is_moderator) throw new OnlineError('refused', 'Only a moderator can do that.');
  if (action?.type === 'announce') await announce(action.text);
  else if (action?.type === 'dismiss') await dropReport(services.store, action.report);
  else if (action) await take(services, action.type, action.name);
  if (action)
    services.log.info(
      { by: who.name, did: action.type, name: 'name' in action ? action.name : undefined },
      'moderated',
    );
  return overviewOf(services.store);
}
