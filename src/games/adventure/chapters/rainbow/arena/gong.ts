// Between two waves a hero may ring the next one in early, or take a bow and leave.
import { inBox, type Point } from '../../../../../core/grid.ts';
import { outsideArenas } from '../../../engine/bosses/arena.ts';
import type { Fight } from '../../../engine/bosses/boss.ts';
import { fightAt } from '../../../engine/bosses/fight.ts';
import { timesDone } from '../../../engine/quests/deeds.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { Script } from '../../../engine/village/script.ts';
import { nearestTile } from '../../../engine/world/nearby.ts';
import { GONG, announce, cardOf, isBreak, prizeOf } from './programme.ts';
import { BEST_WAVE, ENOUGH_WAVES } from './waves.ts';

/** It ends in a win once enough waves are cleared and all have bowed. Until then a hero is simply shown the door. */
function bow(fight: Fight, hero: Hero): void {
  const { stage, bout } = fight;
  const { cleared, bows } = cardOf(fight);
  bows[hero.id] = cleared;
  if (cleared >= ENOUGH_WAVES && fight.heroes.every(({ id }) => bows[id] === cleared)) {
    cardOf(fight).hasBowed = 1;
    return;
  }
  const isOutside = (at: Point): boolean => !inBox(bout.box, at.x, at.y) && stage.isFree(at, 'walks');
  stage.place(hero, nearestTile(stage, outsideArenas(stage, hero), isOutside));
  stage.cue('blink', hero);
}

export const gong: Script = {
  id: GONG,
  title: 'Gong',
  page({ stage, hero }) {
    const fight = fightAt(stage, hero);
    if (!fight || !isBreak(fight)) return { lines: ['It is still ringing.'] };
    const { cleared } = cardOf(fight);
    const short = ENOUGH_WAVES - cleared;
    return {
      lines: [
        `Waves cleared: ${cleared}. Your best: ${timesDone(hero, BEST_WAVE)}. What you have won is yours, even if you fall.`,
      ],
      offers: [
        {
          id: 'next',
          label: `Call wave ${cleared + 1}`,
          detail: `It pays ${prizeOf(fight, cleared + 1)}.`,
          act: () => announce(fight),
          then: null,
        },
        {
          id: 'bow',
          label: 'Take a bow and leave',
          detail: short > 0 ? `The champion's purse needs ${short} more.` : "With the champion's purse.",
          asks: 'Your run in the Arena ends here.',
          act: () => bow(fight, hero),
          then: null,
        },
      ],
    };
  },
};
