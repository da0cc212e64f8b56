import type { Amendment } from '../../engine/content/chapter.ts';
import type { Offer, Script } from '../../engine/village/script.ts';
import { seatOf } from '../city/fixtures.ts';
import { CAMPAIGN } from './campaign.ts';
import { worldsReached } from './rules/levels.ts';

/** Online, the City's portal to Casual also leads into each world that the hero has reached. */
export const worldPortal: Amendment = ({ scripts, places }) => {
  const plain = scripts.get('casual-portal');
  const page: Script['page'] = (meeting, topic) => {
    const { lines, offers = [] } = plain.page(meeting, topic);
    const worlds = worldsReached(CAMPAIGN, meeting.hero.deeds).map(({ place }): Offer => ({
      id: `enter-${place}`,
      label: `Enter the ${places.get(place).name}`,
      detail: 'With a party that is there, or on a new adventure.',
      act: () => void (seatOf(meeting)!.boundFor = { mode: 'casual', world: place }),
      then: null,
    }));
    const onward = offers.map((offer) => ({ ...offer, detail: 'Go on with your last adventure, or join one.' }));
    return { lines, offers: [...onward, ...worlds] };
  };
  return { scripts: [{ ...plain, page }] };
};
