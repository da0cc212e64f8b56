import { OK, refuse, type Result } from '../../core/game.ts';
import { toward } from '../../core/grid.ts';
import { present } from '../items/gear.ts';
import { pay, shortfall, whyNotHold } from '../items/ledger.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Creature, Hero } from '../state/actor.ts';
import type { Prop } from '../state/zone.ts';
import type { Stage } from '../world/stage.ts';
import { GREETING, type Offer, type Page, type Script } from './script.ts';
import { beginVisit } from './tavern.ts';

function scriptOf(stage: Stage, speaker: Creature | Prop): Script {
  const { scripts, breeds } = stage.content;
  return scripts.get('breed' in speaker ? breeds.get(speaker.breed).script! : speaker.holds!);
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

/** The page that a hero is reading. */
export function conversationOf(stage: Stage, hero: Hero): Conversation | undefined {
  const { talk } = hero;
  if (!talk) return undefined;
  const speaker = stage.actor(talk.with) ?? stage.props.within(hero, 1).find((prop) => prop.id === talk.with);
  if (!speaker || ('role' in speaker && speaker.role === 'hero')) return undefined;
  const script = scriptOf(stage, speaker);
  return { script, speaker, ...script.page({ stage, hero }, talk.topic) };
}

export function whyNotChoose(stage: Stage, hero: Hero, offer: Offer): string | undefined {
  const surplus = offer.gives?.map((goods) => whyNotHold(stage, hero, goods)).find(Boolean);
  return offer.disabled ?? surplus ?? shortfall(stage, hero, offer.price ?? []);
}

export function choose(stage: Stage, hero: Hero, id: string): Result {
  const conversation = conversationOf(stage, hero);
  if (!conversation) return refuse('You are not talking to anyone.');
  const offer = conversation.offers?.find((candidate) => candidate.id === id);
  if (!offer) return refuse('That is not on offer.');
  const objection = whyNotChoose(stage, hero, offer);
  if (objection) return refuse(objection);

  const cause = `trade:${conversation.script.id}`;
  pay(stage, hero, offer.price ?? [], cause);
  for (const goods of offer.gives ?? []) present(stage, hero, goods, cause);
  if (offer.price ?? offer.gives) stage.cue('trade', hero);
  if (offer.then !== undefined) hero.talk = offer.then === null ? undefined : { ...hero.talk!, topic: offer.then };
  noteDeed(hero, `choose:${conversation.script.id}:${id}`);
  hero.revision++;
  offer.act?.({ stage, hero });
  if (offer.opens) beginVisit(stage, hero, offer.opens, conversation.script.id);
  return OK;
}
