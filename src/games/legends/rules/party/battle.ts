import { pick } from '../../../../core/random.ts';
import { LAIRS, type SpecialMove } from '../../content/lairs.ts';
import { callNextHero, reward, strike } from '../actions.ts';
import { LEVEL_GROUND, monsterBlow } from '../combat.ts';
import { isStanding, maxHp, regenerate, topLevel } from '../hero.ts';
import { createMonster, drawMonster } from '../monster.ts';
import type { Intent, Turn } from '../state.ts';
import { lairOf } from './map.ts';
import { EXPEDITION_BATTLES, type Foe, type Journey, type PartyState } from './state.ts';

/** Each time the lands come round again, their bosses are this many levels stronger. */
const LEVELS_A_TOUR = 9;

/** A boss is never below the party's level. */
export function bossLevel(journey: Journey): number {
  const tours = Math.floor(journey.lairsBeaten / LAIRS.length);
  return Math.max(lairOf(journey).boss.level + tours * LEVELS_A_TOUR, topLevel(journey.heroes));
}

export function bossOf(journey: Journey, id: number): Foe {
  const { boss, healthPerHero } = lairOf(journey);
  const level = bossLevel(journey);
  const hp = level * healthPerHero * journey.heroes.length;
  return { ...createMonster(boss, level, id), hp, maxHp: hp, prey: 0, isBoss: true };
}

function specialMoveOf(journey: Journey, foe: Foe): SpecialMove | undefined {
  const { move } = lairOf(journey);
  return foe.isBoss && journey.round % move.every === 0 ? move : undefined;
}

/** A monster whose prey has fainted turns on the first hero standing. */
export function intentOf(journey: Journey, foe: Foe): Intent {
  const move = specialMoveOf(journey, foe);
  const standing = journey.heroes.filter(isStanding);
  const prey = standing.filter(({ id }) => id === foe.prey);
  const victims = move?.hitsAll ? standing : [...prey, ...standing].slice(0, 1);
  const blows = victims.map((hero) => ({ hero: hero.id, ...monsterBlow(foe, hero, LEVEL_GROUND, move?.percent) }));
  return { monster: foe.id, action: 'attack', move: move?.name, blows };
}

function beginRound(turn: Turn<PartyState>, round: number): void {
  const { state } = turn;
  state.round = round;
  for (const hero of state.heroes) hero.hasActed = false;
  for (const foe of state.monsters) foe.prey = pick(state.dice.monsters, state.heroes.filter(isStanding)).id;
  callNextHero(turn);
}

/** One monster for each hero. In a lair, the boss is one of them. */
export function beginBattle(turn: Turn<PartyState>, isInLair: boolean): void {
  const { state, roster, tell } = turn;
  state.phase = 'battle';
  state.monsters = state.heroes.map(({ id: place }) => {
    if (isInLair && place === Math.floor(state.heroes.length / 2)) return bossOf(state, state.nextId++);
    const monster = drawMonster(roster.monsters, topLevel(state.heroes), state.nextId++, state.dice.monsters);
    return { ...monster, prey: 0, isBoss: false };
  });
  tell({ type: 'alarm', text: isInLair ? `${lairOf(state).boss.name} wakes.` : 'Monsters bar the way.' });
  beginRound(turn, 1);
}

function moveMonsters(turn: Turn<PartyState>): void {
  const { state, tell } = turn;
  for (const foe of state.monsters.filter(isStanding)) {
    const move = specialMoveOf(state, foe);
    if (move) tell({ type: 'alarm', text: `${foe.name} used ${move.name}.` });
    for (const blow of intentOf(state, foe).blows) {
      const hero = state.heroes[blow.hero]!;
      if (strike(turn, foe, hero, blow) && move?.drainsMana) hero.mana = Math.floor(hero.mana / 2);
    }
  }
}

function winBattle(turn: Turn<PartyState>): void {
  const { state, tell } = turn;
  const boss = state.monsters.find((foe) => foe.isBoss);
  const gold = 100 * Math.max(...state.monsters.map(({ level }) => level)) * (boss ? 3 : 1);
  const experience = state.monsters.reduce((sum, { level }) => sum + 2 * level, 0);
  tell({ type: 'won', text: `Won ${gold} gold and ${experience} experience each.` });
  state.spoils = state.heroes.map((hero) => {
    const { name, level } = hero;
    hero.hasActed = false;
    if (!isStanding(hero)) {
      hero.hp = maxHp(hero) / 2;
      hero.mana = Math.floor(hero.maxMana / 2);
      return `${name} wakes up, and gains nothing.`;
    }
    regenerate(hero);
    reward(turn, hero, gold, experience);
    return `${name}: +${gold} gold, +${experience} experience${hero.level > level ? `. Level ${hero.level}!` : ''}`;
  });
  state.phase = 'spoils';
  state.battlesWon++;
  const isLast = state.isExpedition
    ? state.battlesWon === EXPEDITION_BATTLES
    : boss !== undefined && state.lairsBeaten + 1 === LAIRS.length;
  if (isLast) state.outcome = 'won';
}

/** Plays on after a hero's action, until another hero can act or the battle is over. */
export function passTurn(turn: Turn<PartyState>): void {
  const { state, tell } = turn;
  if (!state.monsters.some(isStanding)) {
    winBattle(turn);
  } else if (!callNextHero(turn)) {
    moveMonsters(turn);
    if (state.heroes.some(isStanding)) {
      state.heroes.forEach(regenerate);
      beginRound(turn, state.round + 1);
    } else {
      state.phase = 'fallen';
      // A victory stands, whatever happens to those who play on.
      if (state.outcome === 'playing') state.outcome = 'lost';
      tell({ type: 'lost', text: 'The whole party has fainted.' });
    }
  }
}
