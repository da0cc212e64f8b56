import type { Bot } from '../../../kit/bots/bot.ts';
import type { CardsCommand } from '../rules/commands.ts';
import { cards } from '../rules/game.ts';
import type { CardsView } from '../rules/view.ts';
import type { SeededOptions, StartOptions } from '../../../core/game.ts';
import { CARDS_PLAYERS } from './bard.ts';

/** Lets a bot play a run, and returns its last view. `watch` sees each command before it is obeyed. */
export function playRun(
  options: SeededOptions,
  bot: Bot,
  watch?: (view: CardsView, command: CardsCommand) => void,
): CardsView {
  const gig = cards.create(options);
  while (cards.outcome(gig) === 'playing' && gig.tick < CARDS_PLAYERS.tickLimit) {
    const view = cards.view(gig);
    const command = bot.act(view, () => cards.legal(gig)) as CardsCommand;
    watch?.(view, command);
    const result = cards.apply(gig, command, () => undefined);
    if (!result.ok) throw new Error(`The bot's "${command.type}" was refused. ${result.reason}`);
  }
  return cards.view(gig);
}

/** The last view of each of many runs, on the seeds `sweep-0`, `sweep-1` and so on. */
export function sweep(runs: number, makeBot: (seed: string) => Bot, options: StartOptions = {}): CardsView[] {
  return Array.from({ length: runs }, (_, index) => `sweep-${index}`).map((seed) =>
    playRun({ ...options, seed }, makeBot(seed)),
  );
}

export function percentWon(ends: readonly CardsView[]): number {
  return (100 * ends.filter((end) => end.phase === 'won').length) / ends.length;
}
