import { capital } from '../../../../core/words.ts';
import { travel } from '../../engine/hero/travel.ts';
import { joinTribe, whyNotJoin } from '../../engine/tribes/membership.ts';
import { isRival, type Tribe } from '../../engine/tribes/tribe.ts';
import type { Errand } from '../../engine/village/errand.ts';
import type { Meeting, Offer, Page } from '../../engine/village/script.ts';
import { BACK, type Villager } from '../../engine/village/villager.ts';
import { hasFinished } from '../base/journey.ts';
import { reward } from '../base/rewards.ts';
import { circleOf, hasKey, rulerOf } from './standing.ts';
import { tribesman, type TribesmanPlan } from './townsfolk.ts';

type Trial = Pick<Errand, 'name' | 'ask' | 'thanks' | 'task' | 'advance'>;

export interface RulerPlan extends Omit<TribesmanPlan, 'id' | 'name' | 'topics' | 'offers'> {
  /** What he says to a new member. */
  readonly welcome: string;
  /** For members. It pays the tribe's shield. */
  readonly armorQuest: Trial;
  /** For anyone but a rival, once the dungeon is beaten. It pays the key. */
  readonly keyQuest: Trial;
}

function warning({ stage }: Meeting, tribe: Tribe): Page {
  const others = stage.content.tribes.all.filter((other) => other !== tribe).map(({ id }) => capital(id));
  const swear: Offer = {
    id: 'swear',
    label: `Join the ${tribe.name} for good`,
    shows: tribe.tools[1],
    act: (meeting) => joinTribe(meeting.stage, meeting.hero, tribe.id),
    then: 'welcome',
  };
  return {
    lines: [
      `You would gain: ${tribe.text} You could earn our shield, too.`,
      `But there is no way back. The ${others.join(' and ')} tribes will attack you and refuse your trade, and their chiefs will give up their keys only in a fight. You may rob their coffers.`,
    ],
    offers: [{ ...BACK, label: 'Not yet' }, swear],
  };
}

function challenge({ hero }: Meeting, tribe: Tribe): Offer {
  return {
    id: 'challenge',
    label: 'Challenge the Chief',
    detail: hasKey(hero, tribe) ? 'Another bout, for Aether gems.' : 'Win, and the key is yours, with Aether gems.',
    shows: `${tribe.id}-key`,
    disabled: hasFinished(hero, tribe.dungeon) ? undefined : `Beat the ${capital(tribe.dungeon)} first.`,
    act: (meeting) => travel(meeting.stage, meeting.hero, circleOf(tribe)),
    then: null,
  };
}

/** A chief at home: he takes members in, sets their armor quest, and gives up his key by quest or to a challenger. */
export function ruler(tribe: Tribe, { welcome, armorQuest, keyQuest, ...plan }: RulerPlan): Villager {
  const { id } = tribe;
  const errands: Errand[] = [
    {
      ...keyQuest,
      id: `${id}-key`,
      story: true,
      stands: (hero) => hasFinished(hero, tribe.dungeon) && !hasKey(hero, tribe),
      reward: reward(40, 60, `1 ${id}-key`, '2 aether-gem'),
    },
    {
      ...armorQuest,
      id: `${id}-armor`,
      stands: (hero) => hero.tribe === id,
      reward: reward(20, 40, `1 ${id}-shield`),
    },
    ...(plan.errands ?? []),
  ];
  const offers = (meeting: Meeting): Offer[] => {
    const { stage, hero } = meeting;
    const join = { id: 'join', label: `Join the ${tribe.name}`, disabled: whyNotJoin(stage, hero), then: 'join' };
    return [...(hero.tribe === id ? [] : [join]), challenge(meeting, tribe)];
  };
  const topics = {
    join: (meeting: Meeting): Page => warning(meeting, tribe),
    welcome: (): Page => ({ lines: [welcome, tribe.utility.lesson], offers: [BACK] }),
  };
  const name = `${capital(id)} Chief`;
  const { script, ...rest } = tribesman(tribe, { ...plan, id: rulerOf(tribe), name, errands, offers, topics });
  const page = (meeting: Meeting, topic: string): Page =>
    isRival(meeting.hero, id)
      ? { lines: [plan.spurns], offers: [challenge(meeting, tribe)] }
      : script.page(meeting, topic);
  return { ...rest, script: { ...script, page } };
}
