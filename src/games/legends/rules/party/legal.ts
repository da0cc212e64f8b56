import { DIRECTIONS, ahead, samePoint } from '../../../../core/grid.ts';
import { actionsOf, whyNotAct } from '../actions.ts';
import { isStanding } from '../hero.ts';
import { whyNotTrade } from '../market.ts';
import { whyNotOutfit } from '../outfit.ts';
import { skillCommands, whyNotSkill } from '../skills.ts';
import { activeHero } from '../state.ts';
import { whyNotChoose } from './encounters.ts';
import { cellAt, stockAt } from './map.ts';
import type { Deed } from './moves.ts';
import { PARTY_SKILLS } from './skills.ts';
import type { Journey, PartyCommand } from './state.ts';

/** What the active hero might do, short of travelling and trading. */
export function deedsOf(journey: Journey): Deed[] {
  return [
    ...actionsOf(activeHero(journey), journey.monsters.filter(isStanding)),
    ...(journey.phase === 'battle' ? skillCommands(PARTY_SKILLS, journey) : []),
    { type: 'shift' },
  ];
}

export function candidates(journey: Journey): PartyCommand[] {
  return [
    ...DIRECTIONS.map((direction) => ({ type: 'move' as const, direction })),
    ...deedsOf(journey),
    { type: 'shop' },
    { type: 'outfit' },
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
  if (journey.encounter)
    return command.type === 'continue' ? whyNotChoose(journey, command.choice) : 'Choose, or walk on.';
  if (journey.phase === 'spoils') {
    if (command.type !== 'continue') return 'The battle is over.';
    return command.choice === undefined ? undefined : 'There is no such choice.';
  }
  if (command.type === 'select') return whyNotSelect(journey, command.hero);
  const { at, lair, phase, isShopping, monsters } = journey;
  if (command.type === 'buy' || command.type === 'sell' || command.type === 'close') {
    if (!isShopping) return 'No market is open.';
    return command.type === 'close' ? undefined : whyNotTrade(activeHero(journey), stockAt(journey, at) ?? [], command);
  }
  if (command.type === 'outfit') {
    const stock = stockAt(journey, at);
    return stock ? whyNotOutfit(journey.heroes, stock) : 'There is no market here.';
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
    case 'shift':
      return journey.hasShifted ? 'Only one hero may change rows in a round.' : undefined;
    case 'skill':
      return phase === 'battle' ? whyNotSkill(PARTY_SKILLS, journey, command) : 'Skills are for battles.';
    case 'continue':
      return 'No battle has just been won.';
    case 'undo':
      return undefined;
    default:
      return whyNotAct(activeHero(journey), command, monsters.filter(isStanding));
  }
}
