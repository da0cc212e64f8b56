import { ahead, samePoint, type Direction } from '../../../../core/grid.ts';
import { happens } from '../../../../core/random.ts';
import { ENCOUNTERS, type EncounterId } from '../../content/encounters.ts';
import { describeToll } from '../../content/lairs.ts';
import { drawBoons } from '../boons.ts';
import { ROWS, refresh, restoreShare, topLevel } from '../hero.ts';
import { trade } from '../market.ts';
import { outfit } from '../outfit.ts';
import type { Stock, Turn } from '../state.ts';
import { wage } from '../wages.ts';
import { beginBattle, passTurn } from './battle.ts';
import { choose } from './encounters.ts';
import {
  cellAt,
  generateMap,
  isLair,
  isTrodden,
  lairOf,
  lookAround,
  siteAt,
  sitesOf,
  stallAt,
  stockAt,
  stockMarket,
} from './map.ts';
import { takeAction } from './moves.ts';
import type { Journey, PartyCommand, PartyState } from './state.ts';

export const BATTLE_CHANCE = 0.3;

/** Monsters lurk only on open ground that the party has not trodden. On an expedition, they come back to it. */
export function mayAmbush(journey: Journey, at: Journey['at']): boolean {
  const isOpen = cellAt(journey, at) === 'common' && !isLair(journey, at) && !siteAt(journey, at);
  return isOpen && (journey.isExpedition || !isTrodden(journey, at));
}

export function enterLand({ state, tell }: Turn<PartyState>): void {
  const encounters = sitesOf(state.lairsBeaten, state.size, [...state.order]);
  const { cells, at, lair, sites } = generateMap(state.size, encounters, state.dice.land);
  Object.assign(state, { cells, at, sites, lair: state.isExpedition ? null : lair, markets: [], known: [] });
  lookAround(state);
  state.heroes.forEach(refresh);
  tell({ type: 'noted', text: `The party came to ${lairOf(state).name}. ${lairOf(state).rule}` });
}

function step(turn: Turn<PartyState>, direction: Direction): void {
  const { state, roster, tell } = turn;
  const at = ahead(state.at, direction);
  const [isRisky, site, cell] = [mayAmbush(state, at), siteAt(state, at), cellAt(state, at)];
  tell({ type: 'moved', who: 0, from: state.at, to: at });
  state.at = at;
  lookAround(state);
  if (cell === 'rough') {
    const { rough } = lairOf(state);
    for (const hero of state.heroes) restoreShare(hero, -rough.health, -rough.mana);
    tell({ type: 'cleared', text: `The party lost ${describeToll(rough)} in ${rough.name}.` });
  } else if (cell === 'market') {
    if (stockAt(state, at)) return;
    const stock = stockMarket(roster, stallAt(state, at), topLevel(state.heroes), state.dice.land);
    state.markets = [...state.markets, { at, stock }];
  } else if (site && site in ENCOUNTERS) {
    state.encounter = { id: site as EncounterId, wage: wage(roster, 100) };
    // The same three at every visit.
    if (site === 'shrine') state.offers = drawBoons(state, [...state.order]);
  } else if (isRisky && happens(state.dice.monsters, BATTLE_CHANCE)) {
    beginBattle(turn, 'pack');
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
  const restock = (change: (stock: Stock) => Stock): void => {
    state.markets = state.markets.map(({ at, stock }) => ({
      at,
      stock: samePoint(at, state.at) ? change(stock) : stock,
    }));
  };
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
      restock((stock) => trade(turn, stock, command));
      break;
    case 'outfit':
      // The front row takes the blows, so it has the first pick.
      restock((stock) =>
        outfit(
          turn,
          ROWS.flatMap((row) => state.heroes.filter((hero) => hero.row === row)),
          stock,
        ),
      );
      break;
    case 'challenge':
      beginBattle(turn, 'boss');
      break;
    case 'continue':
      if (state.encounter) choose(turn, command.choice);
      else leaveBattle(turn);
      break;
    case 'undo':
      break;
    default:
      takeAction(turn, command);
      if (state.phase === 'battle' && command.type !== 'shift') passTurn(turn);
  }
}
