// The busiest scenes that players meet. Each opens a page on one, with a hero who can walk to and fro.
import { constants, setPriority } from 'node:os';
import type { Page } from '@playwright/test';
import { startAny } from '../src/apps/library/runs.ts';
import { seconds } from '../src/core/time.ts';
import { DELVERS } from '../src/games/adventure/chapters/delve/bot/players.ts';
import type { DelveView } from '../src/games/adventure/chapters/delve/game.ts';
import { MODES } from '../src/games/adventure/chapters/modes.ts';
import { DUSK_AT } from '../src/games/adventure/engine/world/daylight.ts';
import { playOut } from '../src/kit/bots/play-out.ts';
import { Connection } from '../src/online/net/connection.ts';
import type { Link } from '../src/online/net/link.ts';
import { resume } from './browser.ts';
import { OWN_CLIENT } from './online/client.ts';
import { Fighter } from './online/fighter.ts';
import { patrolSave } from './patrol.ts';
import { insist } from './row.ts';

const NIGHT = DUSK_AT + seconds(31);

/** The bot's game, as a fight with a full room begins on a late floor. */
function lateDelve(): Uint8Array {
  for (let seed = 0; seed < 50; seed++) {
    const [run, bot] = [
      startAny('delve', { seed: `bench ${seed}`, class: 'knight', difficulty: 'easy' }),
      DELVERS.best(''),
    ];
    while (playOut(run, bot, { maxTicks: 10 }).outcome === 'unfinished') {
      const { delve, actors } = run.glance() as unknown as DelveView;
      if (delve.floor >= 5 && actors.filter(({ mood }) => mood === 'angry').length >= 5) return run.save();
    }
  }
  insist(false, 'the bot met no late fight in Delve');
  return new Uint8Array();
}

/** Resolves to a way to send the other players home. */
async function fullCity(page: Page, url: string): Promise<() => void> {
  // The other players are in this process. Like the server, they give way to the page.
  setPriority(constants.priority.PRIORITY_LOW);
  const others: Link[] = [];
  while (others.length < MODES.get('city').seats.most - 1) {
    const connection = new Connection(url);
    const character = (await connection.guest()).characters[0]!.id;
    others.push(await connection.join({ character, mode: 'city' }));
    new Fighter(OWN_CLIENT, others.at(-1)!, String(others.length));
  }
  await page.goto(`/?room=${others[0]!.room.id}`);
  await page.getByRole('button', { name: 'Join as a guest' }).click();
  await page.locator('.name-tags canvas').waitFor();
  return () => others.forEach((link) => void link.leave());
}

export const SCENES: Readonly<Record<string, (page: Page, url: string) => Promise<unknown>>> = {
  'the wilds by night': (page) => resume(page, patrolSave(NIGHT)),
  'the town': (page) => resume(page, patrolSave(0, 'hills', 'folk')),
  'the jungle': (page) => resume(page, patrolSave(0, 'jungle')),
  'a late Delve fight': (page) => resume(page, lateDelve()),
  'a full City': fullCity,
};
