import { ahead, samePoint, type Direction } from '../../../../core/grid.ts';
import { happens } from '../../../../core/random.ts';
import { act } from '../actions.ts';
import { maxHp, refresh, topLevel } from '../hero.ts';
import { trade } from '../market.ts';
import { activeHero, type Turn } from '../state.ts';
import { beginBattle, passTurn } from './battle.ts';
import { cellAt, generateMap, lairOf, stockAt, stockMarket } from './map.ts';
import type { PartyCommand, PartyState } from './state.ts';

export const BATTLE_CHANCE = 0.3;

export function enterLand({ state, tell }: Turn<PartyState>): void {
  const { cells, at, lair } = generateMap(state.size, state.dice.land);
  Object.assign(state, { cells, at, lair: state.isExpedition ? null : lair, markets: [] });
  state.heroes.forEach(refresh);
  tell({ type: 'noted', text: `The party came to ${lairOf(state).name}.` });
}

function step(turn: Turn<PartyState>, direction: Direction): void {
  const { state, roster, tell } = turn;
  const at = ahead(state.at, direction);
  tell({ type: 'moved', who: 0, from: state.at });
  state.at = at;
  if (cellAt(state, at) === 'market') {
    if (state.heroes.some((hero) => hero.hp < maxHp(hero) || hero.mana < hero.maxMana)) {
      state.heroes.forEach(refresh);
      tell({ type: 'drank', who: 0, text: "The party rested at the market's inn." });
    }
    if (stockAt(state, at)) return;
    state.markets = [...state.markets, { at, stock: stockMarket(roster, topLevel(state.heroes), state.dice.land) }];
  } else if (!(state.lair && samePoint(state.lair, at)) && happens(state.dice.monsters, BATTLE_CHANCE)) {
    beginBattle(turn, false);
  }
}

function leaveBattle(turn: Turn<PartyState>): void {
  const { state } = turn;
  const wasInLair = state.monsters.some((foe) => foe.isBoss);
  Object.assign(state, { phase: 'travel', monsters: [], spoils: [], active: 0 });
  if (!wasInLair) return;
  state.lairsBeaten++;
  enterLand(turn);
}

export function perform(turn: Turn<PartyState>, command: PartyCommand): void {
  const { state } = turn;
  switch (command.type) {
    case 'move':
      step(turn, command.direction);
      break;
    case 'select':
      state.active = command.hero;
      break;
    case 'shop':
    case 'close':
      state.isShopping = command.type === 'shop';
      break;
    case 'buy':
    case 'sell':
      state.markets = state.markets.map(({ at, stock }) => ({
        at,
        stock: samePoint(at, state.at) ? trade(turn, stock, command) : stock,
      }));
      break;
    case 'challenge':
      beginBattle(turn, true);
      break;
    case 'continue':
      leaveBattle(turn);
      break;
    case 'undo':
      break;
    default:
      act(turn, command);
      if (state.phase !== 'battle') break;
      activeHero(state).hasActed = true;
      passTurn(turn);
  }
}
