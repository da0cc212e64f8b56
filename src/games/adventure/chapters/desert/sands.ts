// The dunes punish whoever keeps walking, and quicksand whoever stops.
import { stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { afflict, cure, suffers, type Condition } from '../../engine/combat/conditions.ts';
import { strike } from '../../engine/combat/damage.ts';
import { ringOf } from '../../engine/combat/effects.ts';
import { gaitOf } from '../../engine/creatures/actions.ts';
import { perish, unleash } from '../../engine/creatures/life.ts';
import { noteDeed, timesDone } from '../../engine/quests/deeds.ts';
import type { Actor, Hero } from '../../engine/state/actor.ts';
import { alter } from '../../engine/terrain/change.ts';
import type { Stage } from '../../engine/world/stage.ts';

export const WORM = 'sand-worm';
/** What a step adds to the noise, which fades by a tick each tick. About twenty steps in a row call a worm. */
const STEP_NOISE = 12;
const MIRAGE_FADES_AT = 3;

/** Says something the first time that it matters. */
function teach(stage: Stage, hero: Hero, lesson: string, text: string): void {
  if (timesDone(hero, `learn:${lesson}`) > 0) return;
  noteDeed(hero, `learn:${lesson}`);
  stage.tell(hero, text, 'bad');
}

function callWorm(stage: Stage, hero: Hero): void {
  const lair = ringOf(stage, hero, 4, 5).find((at) => stage.groundAt(at).id === 'dune' && stage.isFree(at, 'walks'));
  if (!lair || stage.awake.some(({ breed }) => breed === WORM)) return;
  unleash(stage, WORM, lair, { guise: 'buried' });
  stage.cue('notice', lair);
  stage.tell(hero, 'Something under the sand has heard you.', 'bad');
}

export const noisy: Condition = {
  id: 'noisy',
  name: 'Noisy',
  text: 'Each step on a dune adds to it, and when it is full a sand worm comes. Stand still, or step on firm ground.',
  ticks: seconds(4),
  comesFrom: 'The dunes of the Desert',
  gauge: 'Noise',
  builds: true,
};

function tread(stage: Stage, hero: Hero): void {
  if (stage.groundAt(hero).id !== 'dune') {
    cure(stage, hero, noisy.id);
    return;
  }
  const before = hero.conditions.find(({ id }) => id === noisy.id);
  if (!before) afflict(stage, hero, noisy.id);
  const noise = Math.min(noisy.ticks, (before ? before.until - stage.tick : 0) + STEP_NOISE);
  hero.conditions = hero.conditions.map((one) => (one.id === noisy.id ? { ...one, until: stage.tick + noise } : one));
  if (noise > noisy.ticks / 2) teach(stage, hero, 'noise', 'The dunes listen. Pause, or step on firm ground.');
  if (noise === noisy.ticks) callWorm(stage, hero);
}

/** The false water near a hero turns out to be sand. */
function dispel(stage: Stage, hero: Hero): void {
  for (const at of ringOf(stage, hero, 0, MIRAGE_FADES_AT))
    if (stage.groundAt(at).id === 'false-water') alter(stage, at, 'ground', 'dune', seconds(20));
}

export function stepOnSand(stage: Stage, hero: Hero): void {
  dispel(stage, hero);
  tread(stage, hero);
}

function isMired(stage: Stage, actor: Actor): boolean {
  const isUnwary = actor.role === 'hero' || (actor.side === 'wild' && actor.mood === 'angry');
  return isUnwary && stage.groundAt(actor).id === 'quicksand' && gaitOf(stage, actor) !== 'flies';
}

export const sinking: Condition = {
  id: 'sinking',
  name: 'Sinking',
  text: 'After two seconds in quicksand a hero is hurt, whatever the armor, and a creature is gone.',
  ticks: seconds(2),
  comesFrom: 'The quicksand of the Desert',
  gauge: 'Sinking',
  ended(stage, bearer) {
    if (!isMired(stage, bearer)) return;
    stage.cue('splash', bearer);
    if (bearer.role === 'hero') return void strike(stage, bearer, { kind: 'condition', cause: 'quicksand', attack: 3 });
    const lurer = stage.heroes.find((hero) => stepsBetween(hero, bearer) <= 12);
    if (lurer) noteDeed(lurer, 'sink');
    bearer.health = 0;
    perish(stage, bearer, lurer);
  },
};

export function mire(stage: Stage, actor: Actor): void {
  if (!isMired(stage, actor)) {
    cure(stage, actor, sinking.id);
    return;
  }
  if (!suffers(actor, sinking.id)) afflict(stage, actor, sinking.id);
  if (actor.role === 'hero') teach(stage, actor, 'quicksand', 'Quicksand! Keep moving. Foes sink in it too.');
}
