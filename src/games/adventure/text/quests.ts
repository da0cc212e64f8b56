import { unstarred } from '../../../core/markup.ts';
import type { Content } from '../engine/content/content.ts';
import type { QuestView } from '../engine/view/view.ts';

export const isDone = (content: Content, { id, step }: QuestView): boolean =>
  step === content.quests.get(id).steps.length;

/** What is left to do now, in a line. */
export function nextStep(content: Content, { id, step, count }: QuestView): string | undefined {
  const next = content.quests.get(id).steps[step];
  return next && `${unstarred(next.text)}${next.goal.need > 1 ? ` ${count}/${next.goal.need}` : ''}`;
}

/** The newest first, and those that are done last. */
export function inLogOrder(content: Content, quests: readonly QuestView[]): QuestView[] {
  return quests.toReversed().toSorted((a, b) => Number(isDone(content, a)) - Number(isDone(content, b)));
}

/** As the log lists it. */
export function titleOf(content: Content, { id }: QuestView): string {
  const { name, story } = content.quests.get(id);
  return story ? `Story: ${name}` : name;
}
