import { OK, refuse, type Result } from '../../../../core/game.ts';
import { QUEST_GROWTH, nurture } from '../companions/growth.ts';
import type { Content } from '../content/content.ts';
import { present } from '../items/gear.ts';
import type { Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';
import { noteDeed } from './deeds.ts';
import type { Quest, Step } from './quest.ts';

export type Progress = Hero['quests'][number];

/** The step that a quest is at, or nothing once it is done. */
export function stepOf(content: Content, { id, step }: Progress): Step | undefined {
  return content.quests.get(id).steps[step];
}

export function countOf(hero: Hero, progress: Progress, { goal }: Step): number {
  return Math.min(goal.need, goal.count(hero) - progress.base);
}

function baseOf(hero: Hero, step?: Step): number {
  return step?.goal.afresh ? step.goal.count(hero) : 0;
}

export function beginQuest(stage: Stage, hero: Hero, id: string): void {
  if (hero.quests.some((progress) => progress.id === id)) return;
  hero.quests.push({ id, step: 0, base: baseOf(hero, stage.content.quests.get(id).steps[0]) });
  hero.revision++;
}

/** The quest line follows the last quest in the list. */
export function track(stage: Stage, hero: Hero, id: string): Result {
  const progress = hero.quests.find((quest) => quest.id === id);
  if (!progress || !stepOf(stage.content, progress)) return refuse('That quest is not under way.');
  hero.quests = [...hero.quests.filter((quest) => quest !== progress), progress];
  hero.revision++;
  return OK;
}

/** Moves each quest past every step whose goal is met. A quest's last step is passed once, so it pays once. */
export function advanceQuests(stage: Stage, hero: Hero): void {
  for (const progress of hero.quests) {
    let step = stepOf(stage.content, progress);
    if (step && stage.content.quests.get(progress.id).stands?.(hero) === false) {
      lapse(stage, hero, progress);
      continue;
    }
    while (step && countOf(hero, progress, step) >= step.goal.need) {
      if (step.errand) track(stage, hero, progress.id);
      progress.step++;
      step = stepOf(stage.content, progress);
      progress.base = baseOf(hero, step);
      hero.revision++;
      if (step) stage.cue('goal', hero);
      else complete(stage, hero, stage.content.quests.get(progress.id));
    }
    if (step) fallBack(stage, hero, progress);
  }
}

/** Returns to the step before, if the hero no longer has what it gathered. */
function fallBack({ content }: Stage, hero: Hero, progress: Progress): void {
  const goal = content.quests.get(progress.id).steps[progress.step - 1]?.goal;
  if (!goal?.mustLast || goal.count(hero) >= goal.need) return;
  progress.step--;
  progress.base = 0;
  hero.revision++;
}

function lapse(stage: Stage, hero: Hero, progress: Progress): void {
  hero.quests = hero.quests.filter((other) => other !== progress);
  hero.revision++;
  stage.tell(hero, `Quest dropped: ${stage.content.quests.get(progress.id).name}`);
}

/** Ends a quest at whatever step it is, without its reward. Returns whether it was still to do. */
export function markDone(stage: Stage, hero: Hero, id: string): boolean {
  const quest = stage.content.quests.get(id);
  beginQuest(stage, hero, id);
  const progress = hero.quests.find((each) => each.id === id)!;
  if (!stepOf(stage.content, progress)) return false;
  progress.step = quest.steps.length;
  hero.revision++;
  record(stage, hero, quest);
  return true;
}

/** As `markDone`, with its reward. */
export function passQuest(stage: Stage, hero: Hero, id: string): void {
  if (markDone(stage, hero, id)) celebrate(stage, hero, stage.content.quests.get(id));
}

function complete(stage: Stage, hero: Hero, quest: Quest): void {
  record(stage, hero, quest);
  celebrate(stage, hero, quest);
}

function record(stage: Stage, hero: Hero, quest: Quest): void {
  noteDeed(hero, `complete:${quest.id}`);
  if (quest.leadsTo) beginQuest(stage, hero, quest.leadsTo);
  if (quest.finishes) noteDeed(hero, `finish:${quest.place}`);
}

function celebrate(stage: Stage, hero: Hero, quest: Quest): void {
  noteDeed(hero, 'complete');
  nurture(stage, hero, QUEST_GROWTH);
  stage.cue('quest', hero);
  stage.tell(hero, `Quest done: ${quest.name}`, 'good');
  for (const prize of quest.reward) present(stage, hero, prize, `quest:${quest.id}`);
}
