import { OK, refuse, type Result } from '../../../../core/game.ts';
import { toward } from '../../../../core/grid.ts';
import { present } from '../items/gear.ts';
import { pay, shortfall, whyNotHold } from '../items/ledger.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Creature, Hero } from '../state/actor.ts';
import type { Prop } from '../state/zone.ts';
import type { Stage } from '../world/stage.ts';
import { spentRowsAfter, withSpentRows } from './rows.ts';
import { GREETING, NO, YES, type Offer, type Page, type Script } from './script.ts';
import { beginVisit } from './tavern.ts';

function scriptOf(stage: Stage, speaker: Creature | Prop): Script {
  const { scripts, breeds } = stage.content;
  return scripts.get('breed' in speaker ? breeds.get(speaker.breed).script! : (speaker.holds ?? speaker.kind));
}

export function beginTalk(stage: Stage, hero: Hero, speaker: Creature | Prop): void {
  hero.talk = { with: speaker.id, topic: GREETING };
  if ('breed' in speaker) speaker.facing = toward(speaker, hero);
  noteDeed(hero, `talk:${scriptOf(stage, speaker).id}`);
  hero.revision++;
  stage.cue('talk', hero);
}

export interface Conversation extends Page {
  readonly script: Script;
  readonly speaker: Creature | Prop;
}

/** The page that the script has for the hero's topic. */
function scriptedPage(stage: Stage, hero: Hero): Conversation | undefined {
  const { talk } = hero;
  if (!talk) return undefined;
  const speaker = stage.actor(talk.with) ?? stage.props.within(hero, 1).find((prop) => prop.id === talk.with);
  if (!speaker || ('role' in speaker && speaker.role === 'hero')) return undefined;
  const script = scriptOf(stage, speaker);
  return { script, speaker, ...script.page({ stage, hero }, talk.topic) };
}

function offerInQuestion({ offers }: Page, { talk }: Hero): Offer | undefined {
  return talk?.asking === undefined ? undefined : offers?.find(({ id }) => id === talk.asking);
}

/** No comes first, so that a press too many changes nothing. */
function question(offer: Offer): Page {
  return {
    lines: [`${offer.label}?`, offer.asks!],
    offers: [
      { id: NO, label: 'No, go back' },
      { ...offer, id: YES, label: 'Yes, I am sure', detail: undefined },
    ],
  };
}

/** The page that a hero is reading. */
export function conversationOf(stage: Stage, hero: Hero): Conversation | undefined {
  const page = scriptedPage(stage, hero);
  if (!page) return undefined;
  const asked = offerInQuestion(page, hero);
  return { ...page, ...(asked ? question(asked) : { offers: withSpentRows(page.offers ?? [], hero.talk!.spent) }) };
}

export function whyNotChoose(stage: Stage, hero: Hero, offer: Offer): string | undefined {
  const surplus = offer.gives?.map((goods) => whyNotHold(stage, hero, goods)).find(Boolean);
  return offer.disabled ?? surplus ?? shortfall(stage, hero, offer.price ?? []);
}

export function choose(stage: Stage, hero: Hero, id: string): Result {
  const shown = conversationOf(stage, hero);
  if (!shown) return refuse('You are not talking to anyone.');
  const row = shown.offers?.find((candidate) => candidate.id === id);
  if (!row) return refuse('That is not on offer.');
  const objection = whyNotChoose(stage, hero, row);
  if (objection) return refuse(objection);

  const page = scriptedPage(stage, hero)!;
  const talk = hero.talk!;
  const offer = id === YES ? offerInQuestion(page, hero) : page.offers!.find((candidate) => candidate.id === id);
  hero.revision++;
  delete talk.asking;
  if (offer?.asks !== undefined && id !== YES) talk.asking = id;
  else if (offer) accept(stage, hero, page, offer);
  return OK;
}

function accept(stage: Stage, hero: Hero, { script, offers = [] }: Conversation, offer: Offer): void {
  const talk = hero.talk!;
  const cause = `trade:${script.id}`;
  pay(stage, hero, offer.price ?? [], cause);
  for (const goods of offer.gives ?? []) present(stage, hero, goods, cause);
  if (offer.price ?? offer.gives) stage.cue('trade', hero);
  if (offer.then !== undefined) hero.talk = offer.then === null ? undefined : { with: talk.with, topic: offer.then };
  noteDeed(hero, `choose:${script.id}:${offer.id}`);
  offer.act?.({ stage, hero });
  if (offer.opens) beginVisit(stage, hero, offer.opens, script.id);
  if (hero.talk === talk && offer.spent !== undefined)
    talk.spent = spentRowsAfter(offer, offers, scriptedPage(stage, hero)?.offers ?? [], talk.spent);
}
