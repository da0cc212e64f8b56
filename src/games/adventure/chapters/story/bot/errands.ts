import { samePoint, stepsBetween } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import type { Acquaintances } from '../../../bot/habits/acquaintances.ts';
import { isAtLeisure } from '../../../bot/habits/leisure.ts';
import { Patience } from '../../../bot/patience.ts';
import type { Advice, Situation, Tactic } from '../../../bot/tactic.ts';
import type { Content } from '../../../engine/content/content.ts';
import type { Quest } from '../../../engine/quests/quest.ts';
import type { AdventureView } from '../../../engine/view/view.ts';

/** It gives an errand up after so long without progress, or so long at its target without knowing what to do. */
const STALLED_TICKS = seconds(150);
const PUZZLED_DECISIONS = 40;
/** Enough to walk up to someone in sight, and hear them out. */
const TALK_TICKS = seconds(15);
/** With an errand in hand, it asks for more only from those who are this near. */
const ASKING_RANGE = 45;

/** With an epic weapon, the Hills have nothing more to pay it. */
function hasOutgrownHome(content: Content, { zone, hero }: AdventureView): boolean {
  return (
    zone.id === 'hills' && hero.worn.weapon !== undefined && content.items.get(hero.worn.weapon.item).tier === 'epic'
  );
}

/** Asks villagers for their quests and does them, leaves those that are beyond it, and then goes back to the story. */
export class Errands implements Tactic {
  private readonly givenUp = new Set<string>();
  private readonly patience = new Patience(seconds(60));
  private progress = { mark: '', count: 0, since: 0, puzzled: 0 };
  private sentAt?: number;

  /** `range` is how far it goes to ask for a quest. */
  constructor(
    private readonly folk: Acquaintances,
    private readonly range = Infinity,
  ) {}

  after({ content, view }: Situation): Advice | undefined {
    const { goal, zone } = view;
    const open = view.quests
      .filter(({ id, step }) => step < content.quests.get(id).steps.length)
      .map(({ id }) => content.quests.get(id));
    // An errand may lead into another place, such as under the sea.
    const isHere = ({ place, steps }: Quest): boolean =>
      place === zone.id || steps.some((step) => step.place === zone.id);
    this.reconsider(view, open);
    const errands = open.filter((quest) => !quest.story && isHere(quest) && !this.givenUp.has(quest.id));
    if (errands.some(({ id }) => id === goal.quest) && this.isStuck(view)) this.givenUp.add(goal.quest);
    if (goal.quest === 'tomb') return undefined;

    const giver =
      isAtLeisure(content, view) && !hasOutgrownHome(content, view)
        ? this.giverWithin(view, Math.min(this.range, errands.length > 0 ? ASKING_RANGE : Infinity))
        : undefined;
    if (giver) return giver;
    const next = errands.at(-1) ?? open.findLast(({ story }) => story);
    const isOnIt = next === undefined || next.id === goal.quest;
    return isOnIt ? undefined : { type: 'track', quest: next.id };
  }

  /** When the story sends it to a villager, and a talk leads nowhere, that villager's errands are the way on after all. */
  private reconsider({ actors, goal, tick }: AdventureView, open: readonly Quest[]): void {
    const isOnStory = open.some(({ id, story }) => story && id === goal.quest);
    if (!isOnStory) this.sentAt = undefined;
    const sentTo = actors.find((actor) => isOnStory && goal.target && samePoint(actor, goal.target));
    const left = open.filter(({ id, giver }) => sentTo && giver === sentTo.kind && this.givenUp.has(id));
    if (left.length === 0 || tick - (this.sentAt ??= tick) < TALK_TICKS) return;
    for (const { id } of left) this.givenUp.delete(id);
    this.progress.mark = '';
  }

  private giverWithin(view: AdventureView, range: number): Advice | undefined {
    const giver = this.folk
      .of(view)
      .find(
        (one) => one.mark === 'quest' && stepsBetween(one, view.hero) <= range && !this.patience.isSpent(view, one.id),
      );
    if (giver) this.patience.begin(view, giver.id);
    return giver && { goTo: giver };
  }

  private isStuck({ goal, hero, tick }: AdventureView): boolean {
    const mark = `${goal.quest} ${goal.text}`;
    if (mark !== this.progress.mark || goal.count > this.progress.count)
      this.progress = { mark, count: goal.count, since: tick, puzzled: 0 };
    if (!goal.target || stepsBetween(goal.target, hero) <= 1) this.progress.puzzled++;
    return tick - this.progress.since > STALLED_TICKS || this.progress.puzzled > PUZZLED_DECISIONS;
  }
}
