import { TYRANT } from '../../content/campaign.ts';
import { callNextHero } from '../actions.ts';
import { isStanding, refresh } from '../hero.ts';
import type { Turn } from '../state.ts';
import { battlefieldOf } from './battlefield.ts';
import { landingOf } from './board.ts';
import { planMarks } from './marks.ts';
import { winMatch } from './match.ts';
import { moveMonsters } from './moves.ts';
import type { Field, ValorState } from './state.ts';
import { nextWave, sendWave } from './waves.ts';

export function hasBoss({ monsters }: Field): boolean {
  return monsters.some(({ isBoss }) => isBoss);
}

/** How the heroes have just won, if they have. `hadBoss` is from before the last command. */
export function victoryOf(field: Field, hadBoss: boolean, isRoundOver: boolean): string | undefined {
  const { goal } = battlefieldOf(field);
  const winner = field.heroes.find((hero) => isStanding(hero) && hero.at.y === 0);
  if (winner) return `${winner.name} entered the red Nexus.`;
  if (hadBoss && !hasBoss(field)) return `${TYRANT.row.name} is slain.`;
  if (goal.kind === 'hunt' && field.slain >= goal.kills) return 'The hunt is done.';
  return goal.kind === 'hold' && isRoundOver && field.round >= goal.rounds ? 'The Nexus has held.' : undefined;
}

function beginRound({ state, tell }: Turn<ValorState>): void {
  state.round++;
  for (const hero of state.heroes) {
    hero.hasActed = false;
    const landing = !isStanding(hero) && hero.returnsIn <= state.round && landingOf(state, hero);
    if (!landing) continue;
    hero.at = landing;
    refresh(hero);
    tell({ type: 'appeared', who: hero.id, text: `${hero.name} is back.` });
  }
  planMarks(state);
}

/** Plays on until the match is over or a hero can act, which takes several rounds while all are dead. */
export function passTurn(turn: Turn<ValorState>, hadBoss: boolean): void {
  const { state } = turn;
  let victory = victoryOf(state, hadBoss, false);
  while (!victory && !callNextHero(turn)) {
    moveMonsters(turn);
    if (state.outcome === 'lost') return;
    victory = victoryOf(state, hadBoss, true);
    if (victory) break;
    if (state.round === nextWave(state)) sendWave(turn);
    beginRound(turn);
  }
  if (victory) winMatch(turn, victory);
}
