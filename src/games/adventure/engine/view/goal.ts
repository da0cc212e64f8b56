import type { Point } from '../../../../core/grid.ts';
import { areFoes } from '../creatures/actions.ts';
import { tombOverflows } from '../hero/death.ts';
import { VISIBLE, look, sightAt } from '../hero/senses.ts';
import { statsOf } from '../hero/stats.ts';
import { timesDone } from '../quests/deeds.ts';
import { locate } from '../quests/pointer.ts';
import { countOf, stepOf, type Progress } from '../quests/progress.ts';
import type { Quest, Step } from '../quests/quest.ts';
import { isWithin, wayToward } from '../quests/route.ts';
import type { Hero } from '../state/actor.ts';
import { HUNDRED } from '../state/units.ts';
import type { Stage } from '../world/stage.ts';
import type { GoalView, QuestView } from './view.ts';

function placeOf(hero: Hero, quest: Quest, { place = quest.place }: Step): string {
  return typeof place === 'string' ? place : place(hero);
}

function targetOf(stage: Stage, hero: Hero, { target }: Step): Point | undefined {
  return target && locate(stage, hero, typeof target === 'function' ? target(hero) : target);
}

/** The quest that was last taken or tracked, or else the newest that is of this place or of the story. */
function followed(stage: Stage, hero: Hero): Progress | undefined {
  return hero.quests.findLast((progress, index) => {
    const step = stepOf(stage.content, progress);
    if (!step) return false;
    const quest = stage.content.quests.get(progress.id);
    return index === hero.quests.length - 1 || quest.story === true || isWithin(stage, placeOf(hero, quest, step));
  });
}

/** A step hands the line on to its errand. One that only leads to a place hands it, once there, to the quest of that place. */
function leadOf(stage: Stage, hero: Hero, progress: Progress): Progress {
  const { content } = stage;
  const step = stepOf(content, progress)!;
  const errand = hero.quests.find((other) => other.id === step.errand && stepOf(content, other));
  if (errand) return errand;
  if (step.target ?? !step.place) return progress;
  const place = placeOf(hero, content.quests.get(progress.id), step);
  const isLocal = (other: Progress): boolean => {
    const { giver, story, place: home } = content.quests.get(other.id);
    return home === place && (story === true || !giver) && stepOf(content, other) !== undefined;
  };
  return (isWithin(stage, place) ? hero.quests.findLast(isLocal) : undefined) ?? progress;
}

/** The quest line: an emergency, a tombstone that holds something, or else the quest that the hero follows. */
export function goalOf(stage: Stage, hero: Hero): GoalView {
  const { content, zone } = stage;
  const emergency = content.places.get(zone.id).emergency?.(stage, hero);
  if (emergency) return { ...emergency, count: 0, need: 1 };
  const { tomb } = hero;
  if (tomb?.zone === zone.id && tomb.stacks.length > 0) {
    return {
      quest: 'tomb',
      text: tombOverflows(stage, hero, tomb.stacks)
        ? 'Your bag is too full for all at your *tombstone*'
        : 'Take back your things from your *tombstone*',
      count: 0,
      need: 1,
      target: { x: tomb.x, y: tomb.y },
    };
  }
  const chosen = followed(stage, hero);
  const progress = chosen && leadOf(stage, hero, chosen);
  const step = progress && stepOf(content, progress);
  if (!progress || !step) return idleGoal(stage, hero);
  const quest = content.quests.get(progress.id);
  const place = placeOf(hero, quest, step);
  // A beginner has no compass yet, and must not get lost for want of one.
  const isTaught = quest.steps.some(({ lesson }) => lesson);
  const target = isWithin(stage, place) ? targetOf(stage, hero, step) : wayToward(stage, hero, place);
  return {
    quest: chosen.id,
    text: step.text,
    count: countOf(hero, progress, step),
    need: step.goal.need,
    item: step.goal.item,
    place: isWithin(stage, place) ? undefined : place,
    lesson: mealLesson(stage, hero) ?? dodgeLesson(stage, hero) ?? step.lesson,
    target: target && (isTaught || isKnownWay(stage, hero, target)) ? target : undefined,
  };
}

/** A hero is prompted in every fight until this many dodges have been well timed, or this many have been tried. */
const LEARNT = { counter: 2, dodge: 12 };

function dodgeLesson(stage: Stage, hero: Hero): Step['lesson'] {
  if (timesDone(hero, 'counter') >= LEARNT.counter || timesDone(hero, 'dodge') >= LEARNT.dodge) return undefined;
  const isFighting = stage.creatures.within(hero, 3).some((other) => other.mood === 'angry' && areFoes(hero, other));
  const { name } = stage.content.classes.get(hero.class).dodge;
  return isFighting ? { control: 'dodge', text: `${name} as the red tiles flash` } : undefined;
}

/** A hero with less than this share of their health is told of the food in their bag, until they have eaten some. */
const HUNGRY = 0.4;

function mealLesson({ content }: Stage, hero: Hero): Step['lesson'] {
  if (hero.fate || hero.health >= HUNGRY * HUNDRED * statsOf(content, hero).maxHealth) return undefined;
  const foods = hero.bag
    .map(({ item }) => content.items.get(item))
    .filter(({ restores }) => restores?.pool === 'health');
  const isNew = foods.every(({ id }) => timesDone(hero, `use:${id}`) === 0);
  return foods[0] && isNew ? { control: 'bag', text: `Heal with your ${foods[0].name}` } : undefined;
}

/** With no quest open, the line points to whoever has one, or else to the way on. */
function idleGoal(stage: Stage, hero: Hero): GoalView {
  const giver = locate(stage, hero, { news: true });
  const exit = stage.zone.props.find(({ kind }) => stage.content.props.get(kind).holds === 'places');
  const isHome = stage.declared.sky === 'turning';
  const text = giver ? 'A villager has a *quest*' : isHome ? 'Roam, and find every *chest*' : 'Take the *way out*';
  const target = giver ?? (isHome ? locate(stage, hero, { prop: 'chest' }) : exit && { x: exit.x, y: exit.y });
  return {
    quest: 'none',
    text,
    count: 0,
    need: 1,
    target: target && isKnownWay(stage, hero, target) ? target : undefined,
  };
}

export function quarryOf(stage: Stage, hero: Hero): Point | undefined {
  const breeds = Object.keys(hero.purse).flatMap((item) => stage.content.items.get(item).seeks ?? []);
  return breeds.length > 0 ? locate(stage, hero, { breeds }) : undefined;
}

function isKnownWay(stage: Stage, hero: Hero, target: Point): boolean {
  const hasCompass = Object.keys(hero.purse).some((item) => stage.content.items.get(item).points);
  return hasCompass || sightAt(look(stage, hero), target) === VISIBLE;
}

export function questsOf(stage: Stage, hero: Hero): QuestView[] {
  return hero.quests.map((progress) => {
    const step = stepOf(stage.content, progress);
    return { id: progress.id, step: progress.step, count: step ? countOf(hero, progress, step) : 0 };
  });
}
