// The first foe is a word that has come loose, and the first loss is a letter of the hero's own name.
import { seconds } from '../../../../core/time.ts';
import { launch, type EffectKind } from '../../engine/combat/effects.ts';
import { attackWith, goHomeToSleep, lineUp } from '../../engine/creatures/behaviours.ts';
import type { Breed, Move } from '../../engine/creatures/breed.ts';
import { thrust, timed } from '../../engine/creatures/moves.ts';
import { some } from '../../engine/items/loot.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { writtenName } from '../../engine/story/story.ts';
import { Stage } from '../../engine/world/stage.ts';

const WORD = 'JAB';
export const SPELT_TICKS = seconds(0.5);
export const THEFT_TICKS = seconds(4);

const lunge = thrust(timed('jab', 1.1, 1, 1.4), WORD.length);
export const jab: Move = {
  ...lunge,
  release(turn, tiles) {
    lunge.release(turn, tiles);
    launch(turn.stage, turn.self, 'spelt', { attack: 0, range: tiles.length, label: WORD });
    turn.stage.cue('word', turn.self);
  },
};

/** These are only seen. */
export const WORD_EFFECTS: readonly EffectKind[] = [
  { id: 'spelt', advance: (_stage, { age }) => age < SPELT_TICKS },
  { id: 'theft', advance: (_stage, { age }) => age < THEFT_TICKS },
];

/** Takes the letter nearest the middle of a hero's name, once. */
export function takeLetter(stage: Stage, hero: Hero): void {
  if (hero.nameGap !== undefined) return;
  const letters = Array.from(hero.name);
  const gap = Math.max(
    0,
    letters.findIndex((letter, at) => at >= letters.length >> 1 && letter !== ' '),
  );
  hero.nameGap = gap;
  hero.revision++;
  launch(stage, hero, 'theft', { attack: 0, range: gap, label: hero.name });
  stage.cue('spoilt', hero);
  stage.tell(
    hero,
    `The Void takes a letter of your name. You are ${writtenName(stage.content, hero)} until you win it back.`,
    'bad',
  );
}

export const looseWord: Breed = {
  id: 'loose-word',
  name: 'Loose word',
  text: 'It has fallen off a sign, and does what it says: J, A and B jab three tiles in a line. Step aside, or dodge as they flash.',
  side: 'wild',
  gait: 'walks',
  health: 9,
  damage: 1,
  pace: 12,
  sleeps: true,
  behaviours: [attackWith(jab), lineUp(2), goHomeToSleep],
  hooks: { perished: (_self, stage) => stage.heroes.forEach((hero) => takeLetter(stage, hero)) },
  experience: 1,
  drops: [some('coin'), some('heart')],
};
