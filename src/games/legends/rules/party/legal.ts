import { DIRECTIONS, ahead, samePoint } from '../../../../core/grid.ts';
import { actionsOf, whyNotAct } from '../actions.ts';
import { isStanding } from '../hero.ts';
import { whyNotTrade } from '../market.ts';
import { activeHero } from '../state.ts';
import { cellAt, stockAt } from './map.ts';
import type { Journey, PartyCommand } from './state.ts';

export function candidates(journey: Journey): PartyCommand[] {
  return [
    ...DIRECTIONS.map((direction) => ({ type: 'move' as const, direction })),
    ...actionsOf(activeHero(journey), journey.monsters.filter(isStanding)),
    { type: 'shop' },
    { type: 'challenge' },
    ...journey.heroes.map(({ id }) => ({ type: 'select' as const, hero: id })),
  ];
}

export function isOver({ phase, isExpedition, outcome }: Journey): boolean {
  return phase === 'fallen' || (isExpedition && outcome === 'won');
}

function whyNotSelect({ heroes, active }: Journey, id: number): string | undefined {
  const hero = heroes[id];
  if (!hero) return 'There is no such hero.';
  if (id === active) return `${hero.name} is chosen already.`;
  if (!isStanding(hero)) return `${hero.name} has fainted.`;
  return hero.hasActed ? `${hero.name} has acted this round.` : undefined;
}

export function whyNot(journey: Journey, command: PartyCommand): string | undefined {
  if (isOver(journey)) return 'The game is over.';
  if (journey.phase === 'spoils') return command.type === 'continue' ? undefined : 'The battle is over.';
  if (command.type === 'select') return whyNotSelect(journey, command.hero);
  const { at, lair, phase, isShopping, monsters } = journey;
  if (command.type === 'buy' || command.type === 'sell' || command.type === 'close') {
    if (!isShopping) return 'No market is open.';
    return command.type === 'close' ? undefined : whyNotTrade(activeHero(journey), stockAt(journey, at) ?? [], command);
  }
  if (isShopping) return 'Leave the market first.';

  switch (command.type) {
    case 'move':
      if (phase === 'battle') return 'There is no running from a battle.';
      return cellAt(journey, ahead(at, command.direction)) === 'inaccessible' ? 'There is no way through.' : undefined;
    case 'shop':
      return cellAt(journey, at) === 'market' ? undefined : 'There is no market here.';
    case 'challenge':
      if (phase === 'battle') return 'A battle is under way.';
      return lair && samePoint(lair, at) ? undefined : 'There is no lair here.';
    case 'continue':
      return 'No battle has just been won.';
    case 'undo':
      return undefined;
    default:
      return whyNotAct(activeHero(journey), command, monsters.filter(isStanding));
  }
}
