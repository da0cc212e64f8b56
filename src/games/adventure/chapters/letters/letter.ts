// A living letter. Its guise is its glyph and its state, and its home is its place in the word.
import { samePoint, type Point } from '../../../../core/grid.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { fightAt, freeTileNear } from '../../engine/bosses/fight.ts';
import type { Hooks } from '../../engine/combat/blow.ts';
import type { Breed } from '../../engine/creatures/breed.ts';
import { glyphOf, isExposed, type LetterState } from '../../engine/creatures/lettered.ts';
import { fullHealth } from '../../engine/creatures/life.ts';
import { chance, some } from '../../engine/items/loot.ts';
import type { Creature } from '../../engine/state/actor.ts';
import { HUNDRED } from '../../engine/state/units.ts';
import { recitalOf } from './word.ts';

const FOES: readonly LetterState[] = ['warded', 'loose', 'sliding', 'down'];

/** A letter that is out of the fight stands with the folk, so that no blow is wasted on it. */
export function dress(letter: Creature, state: LetterState, glyph = glyphOf(letter)): void {
  letter.guise = `${glyph} ${state}`;
  letter.side = FOES.includes(state) ? 'wild' : 'folk';
}

/** Its boss moves it, so it never takes a turn of its own. */
export function enlist(creature: Creature): Creature {
  return Object.assign(creature, { readyAt: Number.MAX_SAFE_INTEGER, mood: 'calm' });
}

/** Flies to a tile. Whoever stands there steps aside. */
export function alight(fight: Fight, letter: Creature, to: Point, ticks = 3): void {
  const { stage } = fight;
  if (samePoint(letter, to)) return;
  const other = stage.actorAt(to);
  if (other) stage.place(other, freeTileNear(fight, other));
  stage.place(letter, to);
  letter.pace = ticks * HUNDRED;
}

/** The points of health that a letter lacks. */
export function woundsOf({ stage }: Fight, letter: Creature): number {
  return (fullHealth(stage.content.breeds.get(letter.breed), false) - letter.health) / HUNDRED;
}

/** The flock keeps count of what its letters have lost, and the letter is whole again. */
export function bankWounds(fight: Fight, letter: Creature): void {
  const wounds = woundsOf(fight, letter);
  recitalOf(fight).lost += wounds;
  letter.health += Math.round(wounds * HUNDRED);
  letter.mood = 'calm';
}

/** What all the bodies of these bosses have in common. */
export const BOSS_BODY = {
  side: 'wild',
  damage: 4,
  pace: 6,
  gait: 'flies',
  boss: true,
  unique: true,
  immune: ['burning', 'frozen', 'stunned', 'slowed'],
  behaviours: [],
  experience: 0,
  drops: [],
} as const satisfies Partial<Breed>;

export function letterBreed(
  plan: Pick<Breed, 'id' | 'name' | 'text' | 'health' | 'toughness' | 'causes'>,
  hooks: Hooks = {},
): Breed {
  return {
    ...BOSS_BODY,
    ...plan,
    isWarded: (self) => !isExposed(self),
    drops: [chance(0.12, some('heart')), chance(0.1, some('mana'))],
    hooks: {
      ...hooks,
      guarding(self, clash) {
        if (self.role !== 'creature') return;
        clash.blow.stopped = !isExposed(self);
        if (clash.blow.stopped) clash.stage.cue('block', self);
        else self.mood = 'angry';
        hooks.guarding?.(self, clash);
      },
      perished(self, stage) {
        const fight = fightAt(stage, self);
        if (fight) bankWounds(fight, { ...self });
      },
    },
  };
}
