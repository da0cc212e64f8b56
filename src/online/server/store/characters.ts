import { pack } from '../../../core/pack.ts';
import { CONTENT } from '../../../games/adventure/chapters/whole.ts';
import { freshCharacter } from '../../../games/adventure/engine/modes/character.ts';
import type { Estate } from '../../../games/adventure/engine/modes/mode.ts';
import { OnlineError } from '../../net/faults.ts';
import { ONLINE_LIMITS, type Profile } from '../../net/messages.ts';
import { randomText } from '../passwords.ts';
import { readPlot } from './packed.ts';
import type { Store } from './tables.ts';

/** Oldest first. */
export function charactersOf({ db }: Store, account: string): Promise<Profile['characters']> {
  return db
    .selectFrom('characters')
    .select(['id', 'class', 'level'])
    .where('account', '=', account)
    .orderBy('made_at')
    .execute();
}

/** The table allows one character in a slot, so that two requests at once cannot make a fifth. */
export async function addCharacter({ db, time }: Store, account: string, heroClass: string): Promise<void> {
  const character = {
    id: randomText(),
    account,
    class: heroClass,
    level: 1,
    data: pack(freshCharacter(CONTENT, heroClass)),
  };
  for (let slot = 0; slot < ONLINE_LIMITS.characters; slot++) {
    const insert = db.insertInto('characters').values({ ...character, slot, made_at: time() });
    if (
      await insert
        .onConflict((clash) => clash.doNothing())
        .returning('id')
        .executeTakeFirst()
    )
      return;
  }
  throw new OnlineError('refused', `An account has at most ${ONLINE_LIMITS.characters} characters.`);
}

export async function deleteCharacter({ db, time }: Store, account: string, id: string): Promise<void> {
  const inPlay = db
    .selectFrom('accounts')
    .select('accounts.id')
    .where('accounts.id', '=', account)
    .where('playing', '=', id);
  await db
    .deleteFrom('characters')
    .where('id', '=', id)
    .where('account', '=', account)
    .where((is) => is.not(is.exists(inPlay.where('leased_until', '>=', time()))))
    .returning('id')
    .executeTakeFirstOrThrow(() => new OnlineError('refused', 'That character is in play, or is not yours.'));
}

/** The houses of those who were here last. Their chests stay behind. */
export async function neighbours({ db }: Store, count: number): Promise<Estate[]> {
  const built = db
    .selectFrom('accounts')
    .select(['name', 'plot'])
    .where('plot', 'is not', null)
    .where('is_banned', '=', 0);
  return (await built.orderBy('seen_at', 'desc').limit(count).execute()).flatMap(({ name, plot }) => {
    try {
      return { owner: name, plot: { pieces: readPlot(plot).pieces, chest: [] } };
    } catch {
      // Its owner is told on joining.
      return [];
    }
  });
}
