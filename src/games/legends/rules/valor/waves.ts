import type { Point } from '../../../../core/grid.ts';
import { shuffled } from '../../../../core/random.ts';
import { ESCALATION_PERCENT, ESCALATION_ROUND, PACES, TYRANT } from '../../content/campaign.ts';
import { topLevel } from '../hero.ts';
import { createMonster, drawMonster, scaled, type Monster } from '../monster.ts';
import type { Turn } from '../state.ts';
import { battlefieldOf } from './battlefield.ts';
import { lineOf, roadOf, roomIn } from './board.ts';
import type { Field, ValorState } from './state.ts';

export function nextWave({ round, difficulty }: Field): number {
  const { wavePeriod } = PACES[difficulty];
  return Math.ceil(round / wavePeriod) * wavePeriod;
}

/** How many waves have come since the match began to drag. */
function lateWaves({ round, difficulty }: Field): number {
  const wavesBy = (last: number): number => Math.floor(last / PACES[difficulty].wavePeriod);
  return Math.max(0, wavesBy(round) - wavesBy(ESCALATION_ROUND - 1));
}

function waveLevel(field: Field): number {
  return topLevel(field.heroes) + lateWaves(field);
}

function place({ state, tell }: Turn<ValorState>, monster: Monster, at: Point): void {
  state.monsters.push({ ...monster, at, marks: [] });
  tell({ type: 'appeared', who: monster.id });
}

/** A monster enters in a row, or as near to it as there is room. */
export function spawn(turn: Turn<ValorState>, lane: number, row: number): void {
  const { state, roster } = turn;
  const at = roomIn(state, lane, [row, row - 1, row + 1, row + 2]);
  if (!at) return;
  const monster = drawMonster(roster.monsters, waveLevel(state), state.nextId++, state.dice.monsters);
  const { health, damage } = PACES[state.difficulty];
  const late = 100 + ESCALATION_PERCENT * lateWaves(state);
  place(turn, scaled(monster, (health * late) / 100, (battlefieldOf(state).fury * damage * late) / 10_000), at);
}

export function spawnTyrant(turn: Turn<ValorState>): void {
  const { state } = turn;
  const tyrant = createMonster(TYRANT.row, Math.max(TYRANT.row.level, topLevel(state.heroes)), state.nextId++);
  place(turn, { ...scaled(tyrant, TYRANT.health, PACES[state.difficulty].damage), isBoss: true }, roadOf(1, 1));
}

export function planWave(state: ValorState): void {
  state.wave = shuffled(state.dice.monsters, battlefieldOf(state).wave);
}

/** The row in which a lane's share of the next wave enters. */
export function entryOf(field: Field, lane: number): number {
  return Math.max(0, Math.min(battlefieldOf(field).entry ?? 0, lineOf(field, lane) - 1));
}

export function sendWave(turn: Turn<ValorState>): void {
  const { state, tell } = turn;
  tell({ type: 'alarm', text: `A wave of level ${waveLevel(state)} came.` });
  state.wave.forEach((count, lane) => {
    for (let sent = 0; sent < count; sent++) spawn(turn, lane, entryOf(state, lane));
  });
  planWave(state);
}
