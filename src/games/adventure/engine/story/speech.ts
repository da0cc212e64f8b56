import { hashWords } from '../../../../core/hash.ts';
import type { Hero } from '../state/actor.ts';
import { GREETING } from '../village/script.ts';
import type { Conversation } from '../village/talk.ts';
import type { Stage } from '../world/stage.ts';
import { withGaps } from './gaps.ts';
import { lostLetters, remarkOf } from './story.ts';

/** A greeting longer than this has no room for small talk. */
const CHATTY = 150;

/** What is said, whole and as the Void has left it. The first lessons lose nothing, and nor do riddles, chests and warnings. */
export function speechOf(
  { content, zone }: Stage,
  hero: Hero,
  { script, speaker, lines: said, offers = [] }: Conversation,
): { lines: readonly string[]; faded: readonly string[] } {
  const isVillager = 'breed' in speaker;
  const isWhole =
    zone.id === content.firstPlace || (!isVillager && offers.length > 0) || hero.talk?.asking !== undefined;
  if (isWhole) return { lines: said, faded: said };
  const isChatty = isVillager && !speaker.tribe && hero.talk?.topic === GREETING && said.join('').length <= CHATTY;
  const remark = isChatty ? remarkOf(content, hero, hashWords(script.id)[0] >>> 0) : undefined;
  const lost = lostLetters(content, hero);
  const news = remark === undefined ? [] : [remark];
  return { lines: [...said, ...news], faded: [...said.map((line) => withGaps(content, line, lost)), ...news] };
}
