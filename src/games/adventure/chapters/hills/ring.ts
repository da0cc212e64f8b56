import { ahead } from '../../../../core/grid.ts';
import type { Content } from '../../engine/content/content.ts';
import { held, pay } from '../../engine/items/ledger.ts';
import type { Mark } from '../../engine/maps/stamp.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { noteDeed } from '../../engine/quests/deeds.ts';
import { beginQuest } from '../../engine/quests/progress.ts';
import type { Zone } from '../../engine/state/zone.ts';
import type { Script } from '../../engine/village/script.ts';
import { MAIN_STORY, RING_WOKEN, whileRingSleeps } from '../base/journey.ts';
import { speaking } from '../base/props.ts';
import { site } from './sites.ts';

const KEY = 'gold-key';

const seats = Array.from('012345', (seat): [string, Mark] => [seat, { ground: 'stone', landmark: `seat-${seat}` }]);

export const RING = site(
  'ring',
  'Ring of Portals',
  `
      .:║_5_║:.
    _3_:._:_.:_4_
   *_:_:::::::_:_*
   ║.:::::::::::.║
  _0_:::_____:::_2_
  ::::::__K__::::::
   ║.:::_____:::.║
   ._1_:::H:::_Y_.
   :::::::R:::::::
     .*.¡:::¡.*.`,
  {
    hasRoad: true,
    isHaven: true,
    seeks: 'town',
    key: {
      ...Object.fromEntries(seats),
      K: { ground: 'stone', prop: { kind: 'keystone' } },
      Y: { ground: 'stone', prop: { kind: 'city-portal', holds: 'city-portal' } },
    },
  },
);

/** Gives each place that has a seat in the ring its portal, and a spot to come back to. */
export function seatPortals(zone: Zone, { signposts }: Content): Zone {
  for (const { id, from, portal } of signposts.all) {
    const seat = from === zone.id && zone.landmarks.find((mark) => mark.id === `seat-${portal?.seat}`);
    if (!seat) continue;
    zone.props.push({ id: zone.nextId++, kind: 'portal', holds: id, x: seat.x, y: seat.y });
    zone.landmarks.push({ id: `from-${id}`, ...ahead(seat, 'south') });
  }
  return zone;
}

const keystone: PropKind = {
  id: 'keystone',
  name: 'Keystone',
  text: 'Stands in the middle of the Ring of Portals. The Gold key turned in it wakes them.',
  verb: () => 'Wake',
  objection(_stage, hero) {
    if (!whileRingSleeps(hero)) return 'The ring is awake.';
    return held(hero, KEY) > 0 ? undefined : 'It has a keyhole, rimmed with gold.';
  },
  use(stage, hero, stone) {
    pay(stage, hero, [{ item: KEY, count: 1 }], 'lock');
    stone.open = true;
    noteDeed(hero, RING_WOKEN);
    beginQuest(stage, hero, MAIN_STORY);
    stage.cue('unlock', stone);
    for (const prop of stage.props.within(stone, 9)) if (prop.kind === 'portal') stage.cue('portal', prop);
    stage.tell(hero, 'The Gold key turns, and the ring wakes.', 'good');
  },
};

export const RING_PROPS: readonly PropKind[] = [
  keystone,
  speaking('city-portal', 'City portal', 'Listen', 'The grey portal. The City beyond it is online.'),
];

export const cityPortal: Script = {
  id: 'city-portal',
  title: 'The grey portal',
  page: (_meeting, topic) =>
    topic === 'shut'
      ? { lines: ['It will not take you from here. In a browser, choose *Online* on the title screen.'] }
      : {
          lines: [
            'Voices, a long way off. The City is where heroes meet, and it is online.',
            'You go as another hero. This adventure waits for you here.',
          ],
          offers: [{ id: 'city', label: 'Go to the City', leadsOnline: true, then: 'shut' }],
        },
};
