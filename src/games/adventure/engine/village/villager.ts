import type { Behaviour, Breed } from '../creatures/breed.ts';
import { timesDone } from '../quests/deeds.ts';
import type { Quest } from '../quests/quest.ts';
import type { Hero } from '../state/actor.ts';
import { offerOf, pageOf, questOf, type Errand } from './errand.ts';
import { GREETING, type Meeting, type Offer, type Page, type Script, type Ware } from './script.ts';
import { BUY_BACK, buyBackPage, offerOfWare, sellingPage } from './shop.ts';
import { whyNotChoose } from './talk.ts';

export interface VillagerPlan {
  readonly id: string;
  readonly name: string;
  /** Who they are and where, for the codex. */
  readonly text: string;
  readonly says: readonly string[] | ((meeting: Meeting) => readonly string[]);
  readonly wares?: readonly Ware[];
  /** They buy whatever has a value. */
  readonly buys?: boolean;
  /** The class whose teacher they are. Others pay double. */
  readonly teaches?: string;
  readonly errands?: readonly Errand[];
  /** Offers that can be taken only once. */
  readonly once?: readonly Offer[];
  /** Further lines of the greeting, and the pages that those lead to. */
  readonly offers?: (meeting: Meeting) => Offer[];
  readonly topics?: Readonly<Record<string, (meeting: Meeting) => Page>>;
  readonly prizes?: Script['prizes'];
  readonly behaviours?: readonly Behaviour[];
}

/** A villager's body, words and quests, all from one plan. */
export interface Villager {
  readonly breed: Breed;
  readonly script: Script;
  readonly quests: readonly Quest[];
}

export const BACK: Offer = { id: 'back', label: 'Something else', then: GREETING };
const STRANGERS_MARKUP = 2;

/** A class with no teacher of its own picks one, once. */
function teaching({ stage, hero }: Meeting, { id, teaches }: VillagerPlan): { markup: number; offers: Offer[] } {
  const hasPicked = (pupil: Hero, teacher: string): boolean => timesDone(pupil, `choose:${teacher}:pupil`) > 0;
  if (teaches === undefined || teaches === hero.class || hasPicked(hero, id)) return { markup: 1, offers: [] };
  const mayPick =
    stage.content.classes.get(hero.class).picksTeacher &&
    !stage.content.scripts.ids.some((other) => hasPicked(hero, other));
  const pupil: Offer = {
    id: 'pupil',
    label: 'Be my teacher',
    detail: 'You can pick one teacher. The others charge you double.',
    asks: 'You can never pick another.',
    spent: 'You are my pupil.',
  };
  return { markup: STRANGERS_MARKUP, offers: mayPick ? [pupil] : [] };
}

function greeting(meeting: Meeting, plan: VillagerPlan): Page {
  const { says, wares = [], errands = [], buys } = plan;
  const { markup, offers: lessons } = teaching(meeting, plan);
  const quests = errands.flatMap((errand) => offerOf(meeting, errand) ?? []);
  const once = (plan.once ?? []).filter((offer) => timesDone(meeting.hero, `choose:${plan.id}:${offer.id}`) === 0);
  const hasNews = quests.some((offer) => !whyNotChoose(meeting.stage, meeting.hero, offer));
  return {
    lines: [
      ...(typeof says === 'function' ? says(meeting) : says),
      ...(markup > 1 ? ['You are not my pupil, so you pay double.'] : []),
    ],
    mark: hasNews ? 'quest' : wares.length + once.length > 0 ? 'shop' : undefined,
    offers: [
      ...quests,
      ...lessons,
      ...once.map((offer) => ({ spent: 'Done.', ...offer })),
      ...(plan.offers?.(meeting) ?? []),
      ...(buys
        ? [{ id: 'sell', label: 'Sell something', detail: 'Or buy back what you sold.', shows: 'coin', then: 'sell' }]
        : []),
      ...wares.map((entry) => offerOfWare(meeting, entry, markup)),
    ],
  };
}

/** `place` is where the errands are played, so one who has none needs no place. */
export function villager(plan: VillagerPlan, place = ''): Villager {
  const { id, name, text, errands = [], behaviours = [], wares, prizes, topics = {} } = plan;
  const page: Script['page'] = (meeting, topic) => {
    if (topic === 'sell') return sellingPage(meeting, id, BACK);
    if (topic === BUY_BACK) return buyBackPage(meeting, id, BACK);
    if (Object.hasOwn(topics, topic)) return topics[topic]!(meeting);
    return errands.map((errand) => pageOf(meeting, errand, topic, BACK)).find(Boolean) ?? greeting(meeting, plan);
  };
  const gifts = [...errands.map(({ advance }) => ({ gives: advance, price: undefined })), ...(plan.once ?? [])];
  const others = gifts.flatMap(({ gives = [], price = [] }) => gives.map((goods) => ({ gives: goods, price })));
  return {
    breed: {
      id,
      name,
      text,
      behaviours,
      side: 'folk',
      health: 20,
      damage: 0,
      pace: 14,
      gait: 'walks',
      experience: 0,
      drops: [],
      script: id,
    },
    script: { id, title: name, page, wares: [...(wares ?? []), ...others], prizes },
    quests: errands.map((errand) => questOf(errand, plan, place)),
  };
}
