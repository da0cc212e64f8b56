import type { AnyGame, StartOptions } from '../../../core/game.ts';
import { start } from '../../../core/run/start.ts';
import type { Bot } from '../../../kit/bots/bot.ts';
import { playOut } from '../../../kit/bots/play-out.ts';
import { cards } from '../rules/game.ts';
import type { CardsView } from '../rules/view.ts';
import { CARDS_PLAYERS } from './bard.ts';
import type { Taste } from './drafting.ts';

/** Ways to build a deck that share no card. */
export const BUILDS: Readonly<Record<string, Taste>> = {
  'big hits': ['power-chord', 'finale', 'requiem', 'refrain', 'blues', 'accent', 'scream', 'leap', 'belt', 'louder'],
  block: ['wall-of-sound', 'reverb', 'sustain', 'counterpoint', 'cymbal', 'harmony', 'round', 'mellow'],
  earworm: ['earworm', 'reprise', 'fermata', 'ballad', 'lullaby', 'rest', 'catchy'],
  groove: ['drum-solo', 'drop', 'anthem', 'serenade', 'overture', 'vamp', 'segue', 'warm-up', 'pickup', 'legato'],
};

const registry = new Map<string, AnyGame>([[cards.id, cards]]);

/** The last view of each of many runs, on the seeds `sweep-0`, `sweep-1` and so on. */
export function sweep(runs: number, makeBot: (seed: string) => Bot, options: StartOptions = {}): CardsView[] {
  return Array.from({ length: runs }, (_, index) => {
    const seed = `sweep-${index}`;
    const run = start(registry, cards.id, { ...options, seed });
    playOut(run, makeBot(seed), { maxTicks: CARDS_PLAYERS.tickLimit });
    return run.glance() as CardsView;
  });
}

export function percentWon(ends: readonly CardsView[]): number {
  return (100 * ends.filter((end) => end.phase === 'won').length) / ends.length;
}

/** Each foe's share of the losses, in percent, with the worst first. */
export function lossShares(ends: readonly CardsView[]): [foe: string, percent: number][] {
  const killers = ends.filter((end) => end.phase === 'lost').map((end) => end.foes[end.floor - 1]!);
  return [...new Set(killers)]
    .map((foe): [string, number] => [foe, (100 * killers.filter((id) => id === foe).length) / killers.length])
    .sort((a, b) => b[1] - a[1]);
}
