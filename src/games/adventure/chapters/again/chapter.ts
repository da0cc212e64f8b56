// The second journey, which any halo offers once the story is won.
import type { Amendment } from '../../engine/content/chapter.ts';
import { HALO } from '../../engine/hero/travel.ts';
import { hasWon } from '../../engine/story/story.ts';
import { GREETING, type Script } from '../../engine/village/script.ts';
import { offerToSetOut } from './setting-out.ts';
import { WRITINGS, sign, write } from './writing.ts';

/** The hero is fully grown, so the Hills are about as hard as the Rainbow was, and the Void is harder than ever. */
const DANGER = { least: 8, growth: 1 / 4 };

export const chapter: Amendment = ({ scripts }) => {
  const halo = scripts.get(HALO);
  const page: Script['page'] = (meeting, topic) => {
    const usual = halo.page(meeting, topic);
    if (topic !== GREETING || !hasWon(meeting.stage.content, meeting.hero)) return usual;
    return { ...usual, offers: [...(usual.offers ?? []), offerToSetOut(meeting)] };
  };
  return {
    scripts: [{ ...halo, page }],
    moves: WRITINGS,
    secondJourney: { danger: (first) => DANGER.least + DANGER.growth * first, behaviour: write, advance: sign },
  };
};
