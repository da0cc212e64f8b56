import { timesDone } from '../../engine/quests/deeds.ts';
import { ever, orElse, type Goal, type Quest, type Step } from '../../engine/quests/quest.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { FINALE, MAIN_STORY } from '../base/journey.ts';
import { reward } from '../base/rewards.ts';
import { hasKey } from '../tribes/standing.ts';
import { TRIBES } from '../tribes/tribes.ts';

export function keysWon(hero: Hero): number {
  return TRIBES.filter((tribe) => hasKey(hero, tribe)).length;
}

/** Of the realms whose key is still to win: the one that the hero is in, or has been to, or else the first. */
function nextRealm(hero: Hero): string {
  const left = TRIBES.filter((tribe) => !hasKey(hero, tribe)).map(({ realm }) => realm);
  const begun = left.find((realm) => timesDone(hero, `enter:${realm}`) > 0);
  return left.find((realm) => realm === hero.zone) ?? begun ?? left[0]!;
}

function key(count: number, text: string): Step {
  const goal: Goal = { need: 1, count: (hero) => Number(keysWon(hero) >= count) };
  return { text, goal, place: nextRealm };
}

/** It leads from portal to portal. Beyond each, the place's own quest takes the lead. */
export const mainStory: Quest = {
  id: MAIN_STORY,
  name: 'The vanishing letters',
  text: "The world is written in letters, and the Void is rubbing them out. Its portal has four locks: one for each chief's key, and one for the Aether's seal. Take the realms in any order.",
  place: 'hills',
  story: true,
  reward: reward(500, 500),
  steps: [
    key(1, 'Choose a realm: *Desert*, *Ocean* or *Jungle*'),
    key(2, "Seek a second *chief's key* in another realm"),
    { text: 'Take the white portal to the *Aether*', goal: ever('finish:aether'), place: 'aether' },
    key(3, "Seek the last *chief's key* in the last realm"),
    {
      text: 'Arm yourself beyond the *Rainbow* portal',
      goal: orElse(ever('finish:rainbow'), ever('enter:void')),
      place: 'rainbow',
    },
    { text: 'Take the torn portal to the *Void*', goal: ever(`beat:${FINALE}`), place: 'void' },
  ],
};
