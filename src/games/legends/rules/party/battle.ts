import { DANGERS, LAIRS } from '../../content/lairs.ts';
import { callNextHero, reward } from '../actions.ts';
import { READY, isStanding, maxHp, topLevel } from '../hero.ts';
import { createMonster, drawMonster, scaled, type Monster } from '../monster.ts';
import type { Turn } from '../state.ts';
import { wage } from '../wages.ts';
import { grantFind } from './finds.ts';
import { lairOf } from './map.ts';
import { moveMonsters } from './moves.ts';
import { EXPEDITION_BATTLES, type Foe, type Journey, type PartyState } from './state.ts';
import { planRound, rageOf } from './tactics.ts';

/** Each time the lands come round again, their bosses are this many levels stronger. */
const LEVELS_A_TOUR = 9;
/** For each level of the strongest monster, to each hero who stands. */
const BATTLE_GOLD = 24;
/** An elite's health and damage, in percent of its row's. */
const ELITE = { health: 250, damage: 130 };

/** A boss is never below the party's level. */
export function bossLevel(journey: Journey): number {
  const tours = Math.floor(journey.lairsBeaten / LAIRS.length);
  return Math.max(lairOf(journey).boss.level + tours * LEVELS_A_TOUR, topLevel(journey.heroes));
}

function beginRound(turn: Turn<PartyState>, round: number): void {
  const { state } = turn;
  state.round = round;
  state.hasShifted = false;
  for (const hero of state.heroes) hero.hasActed = false;
  planRound(state, state.dice.monsters);
  callNextHero(turn);
}

/** One monster for each hero. A boss or an elite is one of them. Spirits, and the last of three, keep to the back row. */
export function beginBattle(turn: Turn<PartyState>, kind: 'pack' | 'elite' | 'boss'): void {
  const { state, roster, tell } = turn;
  const { boss, healthPerHero } = lairOf(state);
  const { length } = state.heroes;
  const { health, damage } = DANGERS[state.difficulty];
  // Rows end at about the last boss's level, and heroes go on growing.
  const beyond = Math.max(0, topLevel(state.heroes) - LAIRS.at(-1)!.boss.level);
  const draw = (isLeader: boolean): Monster => {
    if (isLeader && kind === 'boss') {
      return {
        ...scaled(createMonster(boss, bossLevel(state), state.nextId++), healthPerHero * length, 100),
        isBoss: true,
      };
    }
    const monster = drawMonster(roster.monsters, topLevel(state.heroes), state.nextId++, state.dice.monsters);
    return isLeader && kind === 'elite' ? { ...scaled(monster, ELITE.health, ELITE.damage), isElite: true } : monster;
  };
  state.phase = 'battle';
  state.monsters = state.heroes.map(({ id: place }): Foe => {
    const isLeader = place === Math.floor(length / 2);
    const monster = scaled(draw(isLeader), health, damage * (1 + beyond / 8));
    const isBehind = !isLeader && (kind !== 'pack' || monster.family === 'spirit' || place === 2);
    return { ...monster, prey: 0, row: isBehind ? 'back' : 'front', marks: [], isBeguiled: false };
  });
  tell({ type: 'alarm', text: kind === 'boss' ? `${boss.name} wakes.` : 'Monsters bar the way.' });
  beginRound(turn, 1);
}

function winBattle(turn: Turn<PartyState>): void {
  const { state, roster, tell } = turn;
  const boss = state.monsters.find((foe) => foe.isBoss);
  const isSwift = rageOf(state) === 0;
  const level = Math.max(...state.monsters.map((foe) => foe.level));
  const gold = wage(roster, BATTLE_GOLD * level * (boss ? 2 : 1) * (isSwift ? 1.5 : 1));
  const experience = state.monsters.reduce((sum, foe) => sum + Math.ceil(1.5 * foe.level), 0);
  tell({ type: 'won', text: `Won ${gold} gold and ${experience} experience each.` });
  const shares = state.heroes.map((hero) => {
    const { name, level: before } = hero;
    Object.assign(hero, { hasActed: false, isGuarded: false, cooldowns: READY });
    if (!isStanding(hero)) {
      hero.hp = maxHp(hero) / 2;
      hero.mana = Math.floor(hero.maxMana / 2);
      return `${name} wakes up, and gains nothing.`;
    }
    reward(turn, hero, gold, experience);
    return `${name}: +${gold} gold, +${experience} experience${hero.level > before ? `. Level ${hero.level}!` : ''}`;
  });
  const hoard = state.monsters.some(({ isElite }) => isElite)
    ? [grantFind(turn, 'weapon'), grantFind(turn, 'armor')]
    : [];
  state.spoils = [...(isSwift ? ['A swift win: half as much gold again.'] : []), ...shares, ...hoard];
  state.phase = 'spoils';
  state.hasShifted = false;
  state.battlesWon++;
  const isLast = state.isExpedition
    ? state.battlesWon === EXPEDITION_BATTLES
    : boss !== undefined && state.lairsBeaten + 1 === LAIRS.length;
  if (isLast) state.outcome = 'won';
}

/** Plays on after a hero's action, until another hero can act or the battle is over. */
export function passTurn(turn: Turn<PartyState>): void {
  const { state, tell } = turn;
  const isWon = (): boolean => !state.monsters.some(isStanding);
  if (!isWon()) {
    if (callNextHero(turn)) return;
    moveMonsters(turn);
  }
  if (!state.heroes.some(isStanding)) {
    state.phase = 'fallen';
    // A victory stands, whatever happens to those who play on.
    if (state.outcome === 'playing') state.outcome = 'lost';
    tell({ type: 'lost', text: 'The whole party has fainted.' });
  } else if (isWon()) winBattle(turn);
  else beginRound(turn, state.round + 1);
}
