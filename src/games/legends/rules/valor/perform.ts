import { ahead, type Point } from '../../../../core/grid.ts';
import { act, reward } from '../actions.ts';
import type { CommandOf } from '../commands.ts';
import { isStanding } from '../hero.ts';
import { trade } from '../market.ts';
import { activeHero, type Turn } from '../state.ts';
import { nextBattlefield } from './battlefield.ts';
import { LANES, footingOf, landingOf, laneOf } from './board.ts';
import { beginMatch, winMatch } from './match.ts';
import { passTurn } from './round.ts';
import { SIZE, type ValorCommand, type ValorState } from './state.ts';

function relocate({ state, tell }: Turn<ValorState>, to: Point, type: 'moved' | 'leapt', text?: string): void {
  const hero = activeHero(state);
  tell({ type, who: hero.id, from: hero.at, text });
  hero.at = to;
}

function fight(turn: Turn<ValorState>, action: CommandOf<'attack' | 'cast'>): void {
  const { state, tell } = turn;
  const monster = state.monsters.find(({ id }) => id === action.target)!;
  act(turn, action, footingOf(state, activeHero(state), monster));
  if (isStanding(monster)) return;
  state.monsters = state.monsters.filter(isStanding);
  const [gold, experience] = [500 * monster.level, 2 * monster.level];
  tell({ type: 'noted', text: `All gain ${gold} gold and ${experience} experience.` });
  for (const hero of state.heroes) reward(turn, hero, gold, experience);
}

/** Returns whether the command was one of those that cost no action. */
function performFree(turn: Turn<ValorState>, command: ValorCommand): boolean {
  const { state } = turn;
  if (command.type === 'select') state.active = command.hero;
  else if (command.type === 'shop' || command.type === 'close') state.isShopping = command.type === 'shop';
  else if (command.type === 'buy' || command.type === 'sell') state.stock = trade(turn, state.stock, command);
  else if (command.type === 'continue') beginMatch(turn, nextBattlefield(state)!);
  else return false;
  return true;
}

export function perform(turn: Turn<ValorState>, command: ValorCommand): void {
  if (performFree(turn, command)) return;
  const { state, tell } = turn;
  const hero = activeHero(state);
  switch (command.type) {
    case 'move':
      relocate(turn, ahead(hero.at, command.direction), 'moved');
      break;
    case 'teleport':
      relocate(turn, command.to, 'leapt', `${hero.name} teleported to the ${LANES[laneOf(command.to)]!} lane.`);
      break;
    case 'recall':
      relocate(turn, landingOf(state, hero)!, 'leapt', `${hero.name} went home.`);
      break;
    case 'clear': {
      const { x, y } = ahead(hero.at, command.direction);
      state.terrain = state.terrain.with(y * SIZE + x, 'plain');
      tell({ type: 'cleared', text: `${hero.name} cleared an obstacle.` });
      break;
    }
    case 'attack':
    case 'cast':
      fight(turn, command);
      break;
    case 'drink':
    case 'equip':
      act(turn, command);
      break;
    default:
      tell({ type: 'noted', text: `${hero.name} waited.` });
  }
  hero.hasActed = true;
  if (hero.at.y === 0) winMatch(turn, hero);
  else passTurn(turn);
}
