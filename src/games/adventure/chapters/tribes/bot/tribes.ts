import type { Tactic } from '../../../bot/tactic.ts';
import type { Content } from '../../../engine/content/content.ts';
import { bossOf, rulerOf } from '../standing.ts';
import { TRIBES } from '../tribes.ts';

/** What a bot means to do about the tribes. */
export interface Allegiance {
  /** The tribe that it joins on meeting its chief, if its class may. */
  readonly tribe?: string;
  /** The tribes whose chiefs it challenges. It asks the others for their quest, unless it is their rival. */
  readonly fights?: readonly string[];
}

/** A habit that follows a plan. A bot without it joins no tribe, and earns each key by quest. */
export function allegiance(content: Content, { tribe, fights = [] }: Allegiance): Tactic {
  return {
    answer({ dialog, hero }) {
      const host = content.tribes.all.find((other) => rulerOf(other) === dialog!.speaker)?.id;
      if (host === undefined) return undefined;
      const wishes = [
        ...(host === tribe ? ['swear', 'join'] : []),
        ...(fights.includes(host) && !hero.purse[`${host}-key`] ? ['challenge'] : []),
      ];
      const open = dialog!.options.flatMap(({ command, disabled }) => (disabled ? [] : command));
      return wishes.flatMap((wish) => open.filter((command) => 'option' in command && command.option === wish))[0];
    },
  };
}

const CHIEFS = TRIBES.map(bossOf);

/** In a chief's fight the pointer shows what to hit next, which is often not the nearest foe. */
export function duelling(): Tactic {
  return {
    after: ({ view: { bout, goal } }) =>
      bout?.state === 'fighting' && CHIEFS.includes(bout.boss) && goal.target ? { goTo: goal.target } : undefined,
  };
}
