import type { AdventureCommand } from '../../adventure/commands.ts';
import { CONTENT } from '../../adventure/content/content.ts';
import { bossOf, rulerOf } from '../../adventure/content/tribes/standing.ts';
import type { Tactic } from './tactic.ts';

/** What a bot means to do about the tribes. With no wish it joins none, and earns each key by quest. */
export interface Allegiance {
  readonly tribe?: string;
  readonly byFight?: boolean;
}

const choose = (option: string): AdventureCommand => ({ type: 'choose', option });

/** Joins a tribe when it meets that chief, challenges chiefs if it wishes to, and in their fights heeds the pointer. */
export function allegiance({ tribe, byFight = false }: Allegiance = {}): Tactic {
  const chiefs = CONTENT.tribes.all.map(bossOf);
  return {
    answer({ dialog, hero }) {
      const host = CONTENT.tribes.all.find((other) => rulerOf(other) === dialog!.speaker);
      const isOpen = (option: string): boolean =>
        dialog!.options.some(({ command, disabled }) => !disabled && 'option' in command && command.option === option);
      if (!host) return undefined;
      const wishes = [
        ...(host.id === tribe ? ['swear', 'join'] : []),
        ...(byFight && !hero.purse[`${host.id}-key`] ? ['challenge'] : []),
      ];
      const option = wishes.find(isOpen);
      return option === undefined ? undefined : choose(option);
    },
    after({ view: { bout, goal } }) {
      return bout?.state === 'fighting' && chiefs.includes(bout.boss) && goal.target ? { goTo: goal.target } : undefined;
    },
  };
}
