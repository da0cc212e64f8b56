import type { Creature, Hero } from '../state/actor.ts';
import { GREETING } from '../village/script.ts';
import { conversationOf, whyNotChoose } from '../village/talk.ts';
import type { Stage } from '../world/stage.ts';
import type { ActorView, DialogView, OfferView } from './view.ts';

export function dialogOf(stage: Stage, hero: Hero): DialogView | null {
  const conversation = conversationOf(stage, hero);
  if (!conversation) return null;
  const { script, speaker, lines, offers = [] } = conversation;
  const options = offers.map((offer): OfferView => {
    const { id, label, price, gives, opens } = offer;
    return {
      label,
      command: { type: 'choose', option: id },
      price,
      gives,
      opens,
      disabled: whyNotChoose(stage, hero, offer),
    };
  });
  return {
    title: script.title,
    speaker: 'breed' in speaker ? speaker.breed : speaker.kind,
    lines,
    options: [...options, { label: 'Leave', command: { type: 'close' } }],
  };
}

const marks = new WeakMap<Hero, { revision: number; byScript: Map<string, ActorView['mark']> }>();

/** The bubble over a villager. Pages are costly, so it is worked out again only when the hero has changed. */
export function markOf(stage: Stage, hero: Hero, villager: Creature): ActorView['mark'] {
  const { script } = stage.content.breeds.get(villager.breed);
  if (!script || villager.side !== 'folk') return undefined;
  if (marks.get(hero)?.revision !== hero.revision) marks.set(hero, { revision: hero.revision, byScript: new Map() });
  const { byScript } = marks.get(hero)!;
  if (!byScript.has(script))
    byScript.set(script, stage.content.scripts.get(script).page({ stage, hero }, GREETING).mark);
  return byScript.get(script);
}
