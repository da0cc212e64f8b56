import type { Price } from '../../../../core/game.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { noteDeed, timesDone } from '../../engine/quests/deeds.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { isRival, type Tribe } from '../../engine/tribes/tribe.ts';
import type { Errand } from '../../engine/village/errand.ts';
import type { Meeting, Offer, Page } from '../../engine/village/script.ts';
import { beginTalk } from '../../engine/village/talk.ts';
import { villager, type Villager, type VillagerPlan } from '../../engine/village/villager.ts';

export interface TribesmanPlan extends VillagerPlan {
  /** All that they say to a member of another tribe. */
  readonly spurns: string;
}

/** A villager who neither trades with a rival nor asks anything of one. Errands under way lapse. */
export function tribesman(tribe: Tribe, plan: TribesmanPlan, toRivals: readonly Offer[] = []): Villager {
  const errands = plan.errands?.map((errand): Errand => ({
    ...errand,
    stands: (hero) => !isRival(hero, tribe.id) && (errand.stands?.(hero) ?? true),
  }));
  const { script, ...rest } = villager({ ...plan, errands }, tribe.realm);
  const page = (meeting: Meeting, topic: string): Page =>
    isRival(meeting.hero, tribe.id) ? { lines: [plan.spurns], offers: toRivals } : script.page(meeting, topic);
  return { ...rest, script: { ...script, page } };
}

function isAdmitted(hero: Hero, tribe: Tribe): boolean {
  return timesDone(hero, `admit:${tribe.id}`) > 0;
}

/** Opens every gate of a tribe's town. */
export function admit({ stage, hero }: Meeting, tribe: Tribe): void {
  for (const gate of stage.zone.props) if (gate.kind === `${tribe.id}-gate`) gate.open = true;
  noteDeed(hero, `admit:${tribe.id}`);
  stage.cue('open', hero);
}

export interface GuardPlan extends TribesmanPlan {
  /** What the hero says or does to be let in. */
  readonly entry: {
    readonly label: string;
    readonly price?: readonly Price[];
    /** Why the guard will not hear of it yet. */
    readonly whyNot?: (hero: Hero) => string | undefined;
  };
}

export function tribeGuard(tribe: Tribe, { entry, ...plan }: GuardPlan): Villager {
  const enter: Offer = {
    id: 'enter',
    label: 'Push past',
    quest: `${tribe.id}-gate`,
    act: (meeting) => admit(meeting, tribe),
    then: null,
  };
  const offers = (meeting: Meeting): Offer[] => [
    ...(isAdmitted(meeting.hero, tribe)
      ? []
      : [{ ...enter, label: entry.label, price: entry.price, disabled: entry.whyNot?.(meeting.hero) }]),
    ...(plan.offers?.(meeting) ?? []),
  ];
  return tribesman(tribe, { ...plan, offers }, [enter]);
}

/** Holds its guard's script. A rival does not ask, and simply shoulders it open. */
export function tribeGate(tribe: Tribe, name: string): PropKind {
  return {
    id: `${tribe.id}-gate`,
    name,
    text: `A guard of the ${tribe.name} keeps it. A member of another tribe can force it.`,
    holds: 'scripts',
    isSolid: (gate) => !gate.open,
    verb: (gate) => (gate.open ? undefined : 'Hail'),
    use(stage, hero, gate) {
      if (hero.tribe === undefined) beginTalk(stage, hero, gate);
      else admit({ stage, hero }, tribe);
    },
    onEnter: (_stage, hero) => noteDeed(hero, `admit:${tribe.id}`),
  };
}
