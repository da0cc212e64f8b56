import type { Price } from '../../../../core/game.ts';
import { unstarred } from '../../../../core/markup.ts';
import { counted } from '../items/item.ts';
import { timesDone } from '../quests/deeds.ts';
import { beginQuest } from '../quests/progress.ts';
import { anew, ever, keeping, type Quest, type Step, type Target } from '../quests/quest.ts';
import type { Meeting, Offer, Page } from './script.ts';

/** Something that a villager asks for, and pays for when the hero comes back. */
export interface Errand extends Pick<Quest, 'story' | 'stands'> {
  readonly id: string;
  readonly name: string;
  readonly ask: readonly string[];
  readonly thanks: string;
  readonly task: Task;
  readonly reward: readonly Price[];
  /** Given on accepting. */
  readonly advance?: readonly Price[];
  /** The errand that must be done first. */
  readonly after?: string;
}

export interface Task {
  readonly steps: readonly Step[];
  /** What is handed over at the end. */
  readonly brings?: readonly Price[];
}

export function kill(count: number, breed: string, words: string, { elite = false } = {}): Task {
  const goal = anew(`slay:${elite ? 'gold-' : ''}${breed}`, count);
  return { steps: [{ text: `Defeat ${words}`, goal, target: { breeds: [breed], elite } }] };
}

export function gather(count: number, item: string, words: string, source: Target): Task {
  return {
    steps: [{ text: `Gather ${words}`, goal: keeping(item, count), target: { any: [{ drop: item }, source] } }],
    brings: [{ item, count }],
  };
}

export function questOf(
  { id, name, ask, task, reward, story, stands }: Errand,
  giver: { id: string; name: string },
  place: string,
): Quest {
  const report: Step = {
    text: `Return to the *${giver.name}*`,
    goal: ever(`choose:${giver.id}:done-${id}`),
    target: { breeds: [giver.id] },
  };
  return {
    id,
    name,
    text: ask.join(' '),
    place,
    giver: giver.id,
    steps: [...task.steps, report],
    reward,
    story,
    stands,
  };
}

/** The line for an errand in its giver's greeting: to hear of it, or to hand it in. */
export function offerOf({ hero }: Meeting, { id, name, task, reward, after, stands }: Errand): Offer | undefined {
  const progress = hero.quests.find((quest) => quest.id === id);
  if (after !== undefined && timesDone(hero, `complete:${after}`) === 0) return undefined;
  if (stands?.(hero) === false) return undefined;
  if (!progress) return { id: `ask-${id}`, label: `Quest: ${name}`, quest: id, then: `ask-${id}` };
  if (progress.step > task.steps.length) return undefined;
  const pending = task.steps[progress.step];
  const disabled = pending && `Not yet: ${unstarred(pending.text)}.`;
  return {
    id: `done-${id}`,
    label: `Hand in: ${name}`,
    quest: id,
    price: task.brings,
    earns: reward,
    disabled,
    then: `thanks-${id}`,
  };
}

/** The page for a topic, if it is one of this errand's. */
export function pageOf(
  { stage }: Meeting,
  { id, ask, thanks, reward, advance }: Errand,
  topic: string,
  back: Offer,
): Page | undefined {
  if (topic === `thanks-${id}`) return { lines: [thanks], offers: [back] };
  if (topic !== `ask-${id}`) return undefined;
  const prizes = reward.map(({ item, count }) => counted(stage.content.items.get(item).name, count));
  const accept: Offer = {
    id: `accept-${id}`,
    label: 'Accept',
    detail: `Reward: ${prizes.join(', ')}`,
    quest: id,
    gives: advance,
    then: null,
    act: (meeting) => beginQuest(meeting.stage, meeting.hero, id),
  };
  return { lines: ask, offers: [accept, back] };
}
