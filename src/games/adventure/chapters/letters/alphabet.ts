// What the three elemental Alphabets share: one health for the whole flock, and a phase for each third of it.
import { seconds } from '../../../../core/time.ts';
import type { Boss, Fight } from '../../engine/bosses/boss.ts';
import { enterPhase, summoned } from '../../engine/bosses/fight.ts';
import type { Cue } from '../../engine/events.ts';
import { accessories, some } from '../../engine/items/loot.ts';
import { lateAether, spoils } from '../arenas/spoils.ts';
import { advanceFlock, beatFell, beginFlock } from './flock.ts';
import { restoreFloor } from './floor.ts';
import { woundsOf } from './letter.ts';
import { pointsOf } from './ranks.ts';
import { Step, recitalOf, type Flock } from './word.ts';

type Plan = Pick<
  Boss,
  'name' | 'epithet' | 'text' | 'hint' | 'phases' | 'arena' | 'fell' | 'show' | 'cast' | 'memory'
> & {
  readonly element: string;
  readonly flock: Flock;
  readonly health: number;
  /** The letters that it begins with. */
  readonly glyphs: string;
  readonly sound: Cue;
  /** Its own rules, once a tick. */
  readonly watch: (fight: Fight) => void;
};

const PHASE_REST = seconds(2);

export function alphabet({ element, flock, health, glyphs, sound, watch, fell, cast = [], ...plan }: Plan): Boss {
  const left = (fight: Fight): number => {
    const lost = summoned(fight, flock.breed).reduce(
      (sum, letter) => sum + woundsOf(fight, letter),
      recitalOf(fight).lost,
    );
    return Math.max(0, 1 - lost / health);
  };
  return {
    show: (fight) => ({ points: pointsOf(fight, flock) }),
    ...plan,
    id: `${element}-alphabet`,
    danger: 3,
    memory: [recitalOf, ...(plan.memory ?? [])],
    cast: [flock.breed, ...cast],
    rewards: spoils(
      some(`${element}-essence`, 2, 3),
      some('void-gem', 2, 3),
      lateAether('weapon'),
      ...accessories(element, 0.15, 2),
    ),
    experience: 60,
    begin: (fight) => beginFlock(fight, flock, glyphs),
    advance(fight) {
      const { stage, bout } = fight;
      const recital = recitalOf(fight);
      if (recital.step === Step.resting && left(fight) < 1 - (bout.phase + 1) / plan.phases.length) {
        enterPhase(fight, bout.phase + 1);
        Object.assign(recital, { turn: 0, next: stage.tick + PHASE_REST });
      }
      watch(fight);
      advanceFlock(fight, flock);
    },
    left,
    isWon: (fight) => left(fight) === 0,
    fell(fight, threat) {
      fight.stage.cue(sound, fight.heroes[0]!);
      beatFell(fight, flock, threat);
      fell?.(fight, threat);
    },
    end: restoreFloor,
  };
}
