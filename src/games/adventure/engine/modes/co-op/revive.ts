import { stepsBetween } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { freeTileNear, fightAt } from '../../bosses/fight.ts';
import { gaitOf } from '../../creatures/actions.ts';
import { rise } from '../../hero/death.ts';
import { noteDeed } from '../../quests/deeds.ts';
import type { Hero } from '../../state/actor.ts';
import type { GoalView } from '../../view/view.ts';
import { nearestFreeTile } from '../../world/nearby.ts';
import type { Stage } from '../../world/stage.ts';
import { SHARING } from './fellowship.ts';
import type { Party } from './state.ts';

/** A friend must stay within this many steps of a ghost, for this many beats. */
export const REVIVE = { steps: 2, beats: 3, beat: seconds(0.6) } as const;

function revive(party: Party, stage: Stage, ghost: Hero, friend: Hero): void {
  const fight = fightAt(stage, ghost);
  rise(stage, ghost, fight ? freeTileNear(fight, ghost) : nearestFreeTile(stage, ghost, gaitOf(stage, ghost)));
  ghost.health = Math.ceil(ghost.health / 2);
  party.state.members.get(friend.id)!.revives++;
  noteDeed(friend, 'revive:friend');
  stage.tell(ghost, `${friend.name} has revived you.`, 'good');
  stage.tell(friend, `You have revived ${ghost.name}.`, 'good');
}

/** A friend who steps away to dodge loses the work only slowly. */
export function tendGhosts(party: Party): void {
  for (const { hero: ghost } of party.seats.values()) {
    const member = party.state.members.get(ghost.id)!;
    if (!ghost.fate?.isDown) {
      member.tended = 0;
      continue;
    }
    const stage = party.world.stageOf(ghost);
    const friend = stage.heroes.find((hero) => !hero.fate && stepsBetween(hero, ghost) <= REVIVE.steps);
    if (!friend) member.tended = Math.max(0, member.tended - (stage.tick % 3 === 0 ? 1 : 0));
    else if (++member.tended >= REVIVE.beats * REVIVE.beat) revive(party, stage, ghost, friend);
    else if (member.tended % REVIVE.beat === 1) stage.cue('heal', ghost);
  }
}

/** The quest line of a ghost who waits, and of a hero near one. */
export function reviveGoal(party: Party, hero: Hero): GoalView | undefined {
  const ghost = hero.fate
    ? hero
    : party.world.stageOf(hero).heroes.find((other) => other.fate?.isDown && stepsBetween(other, hero) <= SHARING);
  if (!ghost?.fate?.isDown) return undefined;
  const count = Math.floor(party.state.members.get(ghost.id)!.tended / REVIVE.beat);
  const line = { quest: 'revive', count, need: REVIVE.beats };
  return ghost === hero
    ? { ...line, text: 'A friend who stands by you can *revive* you' }
    : {
        ...line,
        text: `Stand by *${ghost.name.replaceAll('*', '')}* to revive them`,
        target: { x: ghost.x, y: ghost.y },
      };
}
