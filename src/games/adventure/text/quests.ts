import { CONTENT } from '../chapters/index.ts';
import type { QuestView } from '../engine/view/view.ts';
import { unstarred } from '../../../core/markup.ts';

export const isDone = ({ id, step }: QuestView): boolean => step === CONTENT.quests.get(id).steps.length;

/** What is left to do now, in a line. */
export function nextStep({ id, step, count }: QuestView): string | undefined {
  const next = CONTENT.quests.get(id).steps[step];
  return next && `${unstarred(next.text)}${next.goal.need > 1 ? ` ${count}/${next.goal.need}` : ''}`;
}

/** The newest first, and those that are done last. */
export function inLogOrder(quests: readonly QuestView[]): QuestView[] {
  return quests.toReversed().toSorted((a, b) => Number(isDone(a)) - Number(isDone(b)));
}
