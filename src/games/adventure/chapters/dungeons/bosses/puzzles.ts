// What the puzzles share: rounds, a hint for whoever is stuck, and the hourglass that turns a round back.
import type { Point } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { outsideArenas } from '../../../engine/bosses/arena.ts';
import type { Boss, Fight } from '../../../engine/bosses/boss.ts';
import { BARS } from '../../../engine/bosses/doors.ts';
import { enterPhase, fightAt, furnish, furnished, mend } from '../../../engine/bosses/fight.ts';
import { field, memory, memoryFor, type Memory } from '../../../engine/bosses/memory.ts';
import type { Chapter } from '../../../engine/content/chapter.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { Script } from '../../../engine/village/script.ts';
import { nearestFreeTile } from '../../../engine/world/nearby.ts';
import { speaking } from '../../base/props.ts';

export const HOURGLASS = 'hourglass';
/** A solved round is admired for this long. */
const PAUSE = seconds(1.6);
/** After this long in one round, the pointer leads to the next move. */
export const HINT_AFTER = seconds(45);

const roundOf = memory({ solvedAt: field.maybe });

/** For a puzzle's art and bots: the tick at which its round was solved, while it is being admired. */
export function shownRound(fight: Fight): Record<string, number> {
  const { solvedAt } = roundOf(fight);
  return solvedAt === undefined ? {} : { solvedAt };
}

interface Rounds {
  /** What a round keeps. It starts afresh with each. */
  readonly memory: Memory;
  /** Makes the round of the bout's phase, in an empty arena. */
  lay(fight: Fight): void;
  /** The share of the round that is done, which is 1 only when it is solved. */
  done(fight: Fight): number;
  /** Where the next move is made. */
  hint(fight: Fight, hero: Hero): Point | undefined;
  advance?(fight: Fight): void;
}

export const isAdmired = (fight: Fight): boolean => roundOf(fight).solvedAt !== undefined;

export const isHintDue = (fight: Fight): boolean =>
  fight.stage.tick >= fight.bout.phaseSince + HINT_AFTER && !isAdmired(fight);

export function hourglassOf({ bout: { box } }: Fight): Point {
  return { x: box.x + 1, y: box.y + box.height - 2 };
}

/** The rules of a puzzle that has one round for each phase. */
export function inRounds(
  rounds: Rounds,
): Pick<Boss, 'isPuzzle' | 'memory' | 'begin' | 'advance' | 'left' | 'isWon' | 'aim'> {
  const begin = (fight: Fight): void => {
    for (const prop of furnished(fight)) if (prop.kind !== BARS) fight.stage.removeProp(prop);
    mend(fight);
    fight.bout.memory = memoryFor(fight.boss.memory);
    furnish(fight, { kind: HOURGLASS, holds: HOURGLASS }, hourglassOf(fight));
    rounds.lay(fight);
  };
  const isOver = (fight: Fight): boolean => fight.stage.tick >= (roundOf(fight).solvedAt ?? Infinity) + PAUSE;
  return {
    isPuzzle: true,
    memory: [roundOf, rounds.memory],
    begin,
    advance(fight) {
      const { stage, bout, heroes } = fight;
      rounds.advance?.(fight);
      if (isOver(fight)) {
        enterPhase(fight, bout.phase + 1);
        begin(fight);
      } else if (!isAdmired(fight) && rounds.done(fight) === 1) {
        roundOf(fight).solvedAt = stage.tick;
        bout.threats = [];
        for (const hero of heroes) stage.cue('quest', hero);
      }
    },
    left: (fight) => 1 - (fight.bout.phase + rounds.done(fight)) / fight.boss.phases.length,
    isWon: (fight) => isOver(fight) && fight.bout.phase === fight.boss.phases.length - 1,
    aim: (fight, hero) => (isHintDue(fight) ? rounds.hint(fight, hero) : undefined),
  };
}

const hourglass: Script = {
  id: HOURGLASS,
  title: 'Hourglass',
  page({ stage, hero }) {
    const fight = fightAt(stage, hero);
    if (!fight || isAdmired(fight)) return { lines: ['The sand has stopped.'] };
    return {
      lines: ['Turn it, and this round is as you found it.'],
      offers: [
        { id: 'turn', label: 'Turn it', act: () => fight.boss.restart?.(fight), then: null },
        { id: 'leave', label: 'Let it run', then: null },
        {
          id: 'give-up',
          label: 'Give up, and leave the room',
          asks: 'You will lose all your progress in this puzzle.',
          act: () => stage.place(hero, nearestFreeTile(stage, outsideArenas(stage, hero))),
          then: null,
        },
      ],
    };
  },
};

export const PUZZLE_FURNITURE = {
  props: [speaking(HOURGLASS, 'Hourglass', 'Start again', 'Turns a round of a puzzle back to its start.')],
  scripts: [hourglass],
} satisfies Chapter;
