import { BELL } from '../../bosses/doors.ts';
import { DOOR } from '../../dungeon/rooms.ts';
import type { Raid } from '../../modes/groups/state.ts';
import { matchOf } from '../../modes/match-of.ts';
import type { PropKind } from '../../props/prop-kind.ts';
import { saying } from '../../village/script.ts';
import { amended } from '../amended.ts';
import { merged } from '../chapter.ts';
import { CONTENT } from '../content.ts';
import { fitFor } from '../party/fitness.ts';
import { PARTY_PROPS } from '../party/props.ts';
import { FOOTNOTES, FOOTNOTES_CHAPTER } from './footnotes.ts';

const plainDoor = CONTENT.props.get(DOOR);
const door: PropKind = {
  ...plainDoor,
  objection: (stage, hero, prop) =>
    matchOf(stage)!.phase === 'gathering'
      ? 'The doors open when the host starts.'
      : plainDoor.objection!(stage, hero, prop),
};

const plainWarden = CONTENT.scripts.get('warden');
const scripts = [
  saying(BELL, 'Bell', 'It has no clapper. Down here, what is beaten stays beaten.'),
  // What he says of tombstones is not true here.
  {
    ...plainWarden,
    page: (...asked: Parameters<typeof plainWarden.page>) => ({ lines: plainWarden.page(...asked).lines }),
  },
];

export const RAID: Raid = {
  content: amended(CONTENT, merged(FOOTNOTES_CHAPTER, { props: [...PARTY_PROPS, door], scripts })),
  floors: FOOTNOTES.map(({ id }) => id),
  fitFor,
  prize: (floors, isWon) => [
    { item: 'coin', count: (isWon ? 100 : 40) * floors },
    ...(isWon ? ['ruby-gem', 'diamond'].map((item) => ({ item, count: floors })) : []),
  ],
};
