import { held, warningOf } from '../items/ledger.ts';
import type { Hero } from '../state/actor.ts';
import { speechOf } from '../story/speech.ts';
import { conversationOf, whyNotChoose } from '../village/talk.ts';
import type { Stage } from '../world/stage.ts';
import type { DialogView, OfferView } from './view.ts';

export function dialogOf(stage: Stage, hero: Hero): DialogView | null {
  const conversation = conversationOf(stage, hero);
  if (!conversation) return null;
  const { script, speaker, offers = [] } = conversation;
  const options = offers.map((offer): OfferView => {
    const { id, label, price, gives, earns = [], opens, leadsOnline, quest, shows = gives?.[0]?.item } = offer;
    const warning = warningOf(stage, hero, { pays: price, gets: [...(gives ?? []), ...earns] });
    // A row that can be used up has small print before as well as after, so that it keeps its height.
    const about = offer.detail ?? (offer.spent && shows && `You carry ${held(hero, shows) || 'none'}.`);
    const detail = warning ? `${warning} ${about ?? ''}`.trim() : about;
    return {
      label,
      command: { type: 'choose', option: id },
      detail,
      ...(warning && { isWarned: true }),
      shows,
      quest,
      price,
      gives,
      opens,
      leadsOnline,
      disabled: whyNotChoose(stage, hero, offer),
    };
  });
  return {
    title: script.title,
    speaker: 'breed' in speaker ? speaker.breed : stage.content.breeds.has(script.id) ? script.id : speaker.kind,
    ...speechOf(stage, hero, conversation),
    options: [...options, { label: 'Leave', command: { type: 'close' } }],
  };
}
