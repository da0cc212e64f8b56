// What an action would do to the monsters' turn, found by trying it on a sketch.
import type { Command } from '../../../core/game.ts';
import { harmTo, threatTo } from '../rules/intents.ts';
import * as partyMoves from '../rules/party/moves.ts';
import type { PartyView } from '../rules/party/state.ts';
import * as partyTactics from '../rules/party/tactics.ts';
import { sketchOf } from '../rules/sketch.ts';
import type { LegendsView } from '../rules/state.ts';
import * as valorMoves from '../rules/valor/moves.ts';
import type { ValorCommand, ValorView } from '../rules/valor/state.ts';
import * as valorTactics from '../rules/valor/tactics.ts';

/** The view after a legal action that nobody dodges. Only its heroes, monsters, ground and intents are up to date. */
export function valorAfter(view: ValorView, command: Command): ValorView {
  const turn = sketchOf(view);
  valorMoves.takeAction(turn, command as ValorCommand);
  return { ...turn.state, intents: valorTactics.foresee(turn.state) };
}

export function partyAfter(view: PartyView, command: Command): PartyView {
  const turn = sketchOf(view);
  partyMoves.takeAction(turn, command as partyMoves.Deed);
  return { ...turn.state, intents: partyTactics.foresee(turn.state) };
}

/** How the damage that is coming to each side changes, or nothing if it does not. */
export function describeOutlook(before: LegendsView, after: LegendsView): string {
  const taken = (view: LegendsView): number => view.heroes.reduce((sum, hero) => sum + threatTo(view, hero), 0);
  const turned = (view: LegendsView): number => view.monsters.reduce((sum, monster) => sum + harmTo(view, monster), 0);
  const parts = [
    taken(before) !== taken(after) && `Harm to heroes ${taken(before)}→${taken(after)}.`,
    turned(after) > turned(before) && `Monsters take ${turned(after) - turned(before)} from each other.`,
  ];
  return parts.filter(Boolean).join(' ');
}
