import { ESCALATION_ROUND, PACES } from '../../content/campaign.ts';
import { callNextHero, strike } from '../actions.ts';
import { isStanding, refresh, regenerate, topLevel } from '../hero.ts';
import { drawMonster } from '../monster.ts';
import type { Turn } from '../state.ts';
import { battlefieldOf } from './battlefield.ts';
import { HOME_ROW, LANES, landingOf, monsterAt, roadOf } from './board.ts';
import type { Field, ValorState } from './state.ts';
import { intentOf } from './tactics.ts';

export function nextWave({ round, difficulty }: Field): number {
  const { wavePeriod } = PACES[difficulty];
  return Math.ceil(round / wavePeriod) * wavePeriod;
}

function waveLevel({ round, difficulty, heroes }: Field): number {
  const wavesBy = (last: number): number => Math.floor(last / PACES[difficulty].wavePeriod);
  return topLevel(heroes) + Math.max(0, wavesBy(round) - wavesBy(ESCALATION_ROUND - 1));
}

export function spawn({ state, roster, tell }: Turn<ValorState>, lane: number, row: number): void {
  const at = roadOf(lane, row);
  if (monsterAt(state, at)) return;
  const monster = drawMonster(roster.monsters, waveLevel(state), state.nextId++, state.dice.monsters);
  const damage = Math.floor((monster.damage * (100 + battlefieldOf(state).fury)) / 100);
  state.monsters.push({ ...monster, damage, at });
  tell({ type: 'appeared', who: monster.id });
}

function moveMonsters(turn: Turn<ValorState>): void {
  const { state, tell } = turn;
  for (const monster of state.monsters) {
    const { action, blows } = intentOf(state, monster);
    for (const blow of blows) {
      const hero = state.heroes[blow.hero]!;
      strike(turn, monster, hero, blow);
      if (!isStanding(hero)) hero.returnsIn = state.round + PACES[state.difficulty].missedRounds + 1;
    }
    if (action !== 'advance') continue;
    const from = monster.at;
    monster.at = { x: from.x, y: from.y + 1 };
    tell({ type: 'moved', who: monster.id, from });
    if (monster.at.y === HOME_ROW) {
      state.outcome = 'lost';
      tell({ type: 'lost', text: `${monster.name} entered your Nexus.` });
      return;
    }
  }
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
}

/** Plays on until a hero can act, which takes several rounds while all are dead. */
export function passTurn(turn: Turn<ValorState>): void {
  const { state, tell } = turn;
  while (!callNextHero(turn)) {
    moveMonsters(turn);
    if (state.outcome === 'lost') return;
    state.heroes.forEach(regenerate);
    if (state.round === nextWave(state)) {
      tell({ type: 'alarm', text: `A wave of level ${waveLevel(state)} left the red Nexus.` });
      for (const lane of LANES.keys()) spawn(turn, lane, 0);
    }
    beginRound(turn);
  }
}
