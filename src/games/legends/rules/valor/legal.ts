import { DIRECTIONS, ahead, samePoint } from '../../../../core/grid.ts';
import { actionsOf, whyNotAct } from '../actions.ts';
import { isStanding } from '../hero.ts';
import { whyNotTrade } from '../market.ts';
import { whyNotOutfit } from '../outfit.ts';
import { skillCommands, whyNotSkill } from '../skills.ts';
import { activeHero } from '../state.ts';
import { HOME_ROW, landingOf, targetsOf, teleportCells, terrainAt, whyNotEnter } from './board.ts';
import { VALOR_SKILLS } from './skills.ts';
import type { Field, ValorCommand, ValorHero } from './state.ts';

/** What the active hero might spend their action on. */
export function deedsOf(field: Field): ValorCommand[] {
  const hero = activeHero(field);
  return [
    ...DIRECTIONS.map((direction) => ({ type: 'move' as const, direction })),
    ...actionsOf(hero, targetsOf(field, hero)),
    ...skillCommands(VALOR_SKILLS, field),
    ...DIRECTIONS.map((direction) => ({ type: 'clear' as const, direction })),
    ...teleportCells(field, hero).map((to) => ({ type: 'teleport' as const, to })),
    { type: 'recall' },
    { type: 'pass' },
  ];
}

export function candidates(field: Field): ValorCommand[] {
  const choices = field.heroes.map(({ id }) => ({ type: 'select' as const, hero: id }));
  return [...deedsOf(field), { type: 'shop' }, { type: 'outfit' }, ...choices];
}

export function shoppersOf({ heroes }: Field): ValorHero[] {
  return heroes.filter((hero) => isStanding(hero) && hero.at.y === HOME_ROW && !hero.hasActed);
}

function whyNotSelect(field: Field, id: number): string | undefined {
  const hero = field.heroes[id];
  if (!hero) return 'There is no such hero.';
  if (id === field.active) return `It is ${hero.name}'s move already.`;
  if (!isStanding(hero)) return `${hero.name} has fallen.`;
  if (hero.hasActed) return `${hero.name} has acted this round.`;
  return field.isShopping && hero.at.y !== HOME_ROW ? `${hero.name} is not on your Nexus.` : undefined;
}

export function whyNot(field: Field, command: ValorCommand): string | undefined {
  if (field.outcome !== 'playing') return 'The game is over.';
  if (field.isResting) {
    if (command.type !== 'continue') return 'This match is over.';
    return (command.choice ?? 0) < Math.max(1, field.offers.length) ? undefined : 'There is no such choice.';
  }
  if (command.type === 'outfit') {
    const shoppers = shoppersOf(field);
    return shoppers.length > 0
      ? whyNotOutfit(shoppers, field.stock)
      : 'The market is on your Nexus. Recall to get there.';
  }
  if (command.type === 'select') return whyNotSelect(field, command.hero);
  const hero = activeHero(field);
  if (command.type === 'buy' || command.type === 'sell' || command.type === 'close') {
    if (!field.isShopping) return 'The market is not open.';
    return command.type === 'close' ? undefined : whyNotTrade(hero, field.stock, command);
  }
  if (field.isShopping) return 'Leave the market first.';

  switch (command.type) {
    case 'move':
      return whyNotEnter(field, ahead(hero.at, command.direction));
    case 'clear':
      return terrainAt(field, ahead(hero.at, command.direction)) === 'obstacle' ? undefined : 'No obstacle is there.';
    case 'teleport':
      return teleportCells(field, hero).some((cell) => samePoint(cell, command.to))
        ? undefined
        : 'Teleport to a free cell beside or behind an ally in another lane.';
    case 'recall': {
      const landing = landingOf(field, hero);
      if (!landing) return 'Both cells of the home Nexus are taken.';
      return samePoint(landing, hero.at) ? `${hero.name} is home already.` : undefined;
    }
    case 'shop':
      return hero.at.y === HOME_ROW ? undefined : 'The market is on your Nexus. Recall to get there.';
    case 'skill':
      return whyNotSkill(VALOR_SKILLS, field, command);
    case 'pass':
    case 'undo':
      return undefined;
    case 'continue':
      return 'The match is not over.';
    default:
      return whyNotAct(hero, command, targetsOf(field, hero));
  }
}
