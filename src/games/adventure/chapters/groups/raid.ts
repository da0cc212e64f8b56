import { BELL } from '../../engine/bosses/doors.ts';
import { DOOR } from '../../engine/dungeon/rooms.ts';
import type { Raid } from './rules/state.ts';
import { matchOf } from '../../engine/modes/match-of.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { saying } from '../../engine/village/script.ts';
import { amended } from '../../engine/content/amended.ts';
import { merged } from '../../engine/content/chapter.ts';
import { CONTENT } from '../index.ts';
import { fitFor } from '../co-op/fitness.ts';
import { PARTY_PROPS } from '../co-op/props.ts';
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
