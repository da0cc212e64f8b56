import { describeGoal } from '../content/campaign.ts';
import { isStanding } from '../rules/hero.ts';
import { chooseImprovement } from '../rules/outfit.ts';
import { activeHero } from '../rules/state.ts';
import { battlefieldOf, whySealed } from '../rules/valor/battlefield.ts';
import { HOME_ROW, LANES, laneOf } from '../rules/valor/board.ts';
import { whyNot } from '../rules/valor/legal.ts';
import type { ValorView } from '../rules/valor/state.ts';
import type { Manual } from './manual.ts';

export const VALOR_MANUAL: Manual = {
  Goal:
    'Walk any hero onto the red Nexus, at the top, before a monster walks onto yours. Later matches have goals of ' +
    'their own. Each round, every hero takes one action, and then the monsters act. The numbers on the board show how ' +
    'many the next wave sends down each lane.',
  Lanes:
    'Nobody gets past a living enemy in their lane, but they may draw level. Blows reach the eight cells around. A ' +
    'monster with a hero in reach attacks; any other steps south.',
  Travel:
    'Move [Arrows] takes a step. Teleport [T] goes next to an ally in another lane, Recall [R] goes home, and ' +
    'Clear [X] removes an obstacle. On your Nexus, Shop [B] opens the market, which takes no turn.',
  Ground:
    'In a bush, skills and mana come back twice as fast. In a cave, marked attacks do nothing. From a koulou, a hero ' +
    'reaches a row further. They also add 10% to dexterity, agility and strength. Every kill pays all three heroes.',
};

/** A warning, if a monster is near the Nexus with nobody to stop it. */
export function alarmOf({ monsters, heroes, outcome, isResting }: ValorView): string | undefined {
  if (outcome !== 'playing' || isResting) return undefined;
  const [loose] = monsters
    .filter(
      ({ at }) => at.y >= HOME_ROW - 3 && !heroes.some((hero) => isStanding(hero) && laneOf(hero.at) === laneOf(at)),
    )
    .sort((a, b) => b.at.y - a.at.y);
  if (!loose) return undefined;
  const steps = HOME_ROW - loose.at.y;
  const keeper = heroes[laneOf(loose.at)]!;
  const isInTime = isStanding(keeper) && (steps > 1 || !keeper.hasActed);
  const remedy = isInTime ? ` ${keeper.name} can recall to stop it.` : '';
  return `Nobody guards the ${LANES[keeper.id]!} lane: ${loose.name} wins in ${steps} ${steps === 1 ? 'step' : 'steps'}.${remedy}`;
}

/** One thing worth knowing just now. It has marks for keys, so it holds no name that a player wrote. */
export function tipOf(view: ValorView): string {
  if (view.outcome === 'lost') return 'The match is lost.';
  if (view.outcome === 'won' || view.isResting) return 'The match is won.';
  const hero = activeHero(view);
  const mark = view.intents.find(({ move, blows }) => move && blows.some((blow) => blow.hero === hero.id));
  if (mark) return `This hero stands where ${mark.move!} will hit. Step off its marks, or move the monster.`;
  if (hero.at.y === HOME_ROW && !whyNot(view, { type: 'outfit' })) {
    return 'There is gold to spend. Shop [B], and Outfit [O]: it takes no turn.';
  }
  const improvement = chooseImprovement(hero);
  if (improvement?.type === 'drink')
    return 'This hero has a potion that lasts for good. Drink [Q] is free on your Nexus.';
  if (whySealed(view)) return describeGoal(battlefieldOf(view).goal);
  return hero.at.y === 1 ? 'One more step north wins the match.' : 'Move [Arrows] north. Reach the red Nexus to win.';
}

/** How far the match's goal has come, as a word and a count. */
export function progressOf(view: ValorView): readonly [string, string] {
  const { goal } = battlefieldOf(view);
  if (goal.kind === 'hunt') return ['Slain', `${Math.min(goal.kills, view.slain)}/${goal.kills}`];
  if (view.beacons.length > 0) return ['Lit', `${LANES.length - view.beacons.length}/${LANES.length}`];
  return ['Round', goal.kind === 'hold' ? `${view.round}/${goal.rounds}` : String(view.round)];
}
