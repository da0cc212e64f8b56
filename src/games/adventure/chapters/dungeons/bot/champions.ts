import { seconds } from '../../../../../core/time.ts';
import { foesOf } from '../../../bot/fighting.ts';
import { pursue } from '../../../bot/ring.ts';
import type { Tactic } from '../../../bot/tactic.ts';

const STALEMATE = seconds(20);

/** Waiting for marks to clear can fall into step with a champion's attacks. Then it goes round them instead. */
export function flankingChampions(): Tactic {
  let last = { left: 0, tick: 0 };
  return {
    before(situation) {
      const { bout, tick } = situation.view;
      const left = bout?.state === 'fighting' && bout.boss.startsWith('champion') ? bout.left : 0;
      if (left === 0 || left !== last.left) last = { left, tick };
      return tick - last.tick > STALEMATE ? pursue(situation, foesOf(situation.view)) : undefined;
    },
  };
}
