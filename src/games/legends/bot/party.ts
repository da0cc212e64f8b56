import { stream } from '../../../core/random.ts';
import { isStanding } from '../rules/hero.ts';
import { chooseImprovement } from '../rules/outfit.ts';
import { deedsOf, isOver, whyNot } from '../rules/party/legal.ts';
import { moveMonsters, takeAction, type Deed } from '../rules/party/moves.ts';
import type { Journey, PartyCommand, PartyView } from '../rules/party/state.ts';
import { sketchOf } from '../rules/sketch.ts';
import { biggestBlow, search, type Tactics, type Temper } from './search.ts';
import { chooseAtSite, travel } from './travel.ts';
import { VICTORY, weightOf, worthOfHero } from './worth.ts';

function judge(position: Journey): number {
  const turn = sketchOf(position);
  const { heroes, monsters } = turn.state;
  if (monsters.some(isStanding)) moveMonsters(turn);
  if (!heroes.some(isStanding)) return -VICTORY;
  let worth = monsters.some(isStanding) ? 0 : 3;
  // Other things being equal, a sorcerer belongs behind the others.
  for (const hero of heroes)
    worth += worthOfHero(hero) + ((hero.row === 'back') === (hero.class === 'sorcerer') ? 0.2 : 0);
  for (const foe of monsters) worth -= weightOf(foe);
  return worth;
}

const TACTICS: Tactics<Journey, Deed> = {
  deeds: (journey) =>
    journey.monsters.some(isStanding) ? deedsOf(journey).filter((deed) => whyNot(journey, deed) === undefined) : [],
  take: takeAction,
  judge,
};

/** A potion or gear that waits in a pack, after choosing its hero if need be. */
function improve({ heroes, active }: PartyView): PartyCommand | undefined {
  const commands = heroes.map(chooseImprovement);
  const hero = commands.findIndex((command) => command !== undefined);
  return commands[active] ?? (hero < 0 ? undefined : { type: 'select', hero });
}

/** The bot's move in Monsters and Heroes. It needs no memory, so it can give a hint at any point. */
export function advisePartyMove(
  view: PartyView,
  temper: Temper = { rung: 'best', random: stream('', 'hint') },
): PartyCommand | undefined {
  if (isOver(view)) return undefined;
  if (view.phase === 'spoils') return { type: 'continue' };
  if (view.phase === 'battle') {
    return temper.rung === 'mindless' ? (biggestBlow(view) as PartyCommand) : search(TACTICS, view, temper);
  }
  if (view.encounter) return { type: 'continue', choice: chooseAtSite(view, temper) };
  if (whyNot(view, { type: 'outfit' }) === undefined) return { type: 'outfit' };
  return view.isShopping ? { type: 'close' } : (improve(view) ?? travel(view));
}
