import { BELL } from '../../engine/bosses/doors.ts';
import { merged, type Amendment } from '../../engine/content/chapter.ts';
import { compose } from '../../engine/content/compose.ts';
import { DOOR } from '../../engine/dungeon/rooms.ts';
import { matchOf } from '../../engine/modes/match-of.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { saying } from '../../engine/village/script.ts';
import { fitFor } from '../co-op/fitness.ts';
import { coOpProps } from '../co-op/props.ts';
import { JOURNEY } from '../whole.ts';
import { FOOTNOTES, FOOTNOTES_CHAPTER } from './footnotes.ts';
import type { Raid } from './rules/state.ts';

const amendment: Amendment = (before) => {
  const plainDoor = before.props.get(DOOR);
  const door: PropKind = {
    ...plainDoor,
    objection: (stage, hero, prop) =>
      matchOf(stage)!.phase === 'gathering'
        ? 'The doors open when the host starts.'
        : plainDoor.objection!(stage, hero, prop),
  };

  const plainWarden = before.scripts.get('warden');
  const scripts = [
    saying(BELL, 'Bell', 'It has no clapper. Down here, what is beaten stays beaten.'),
    // What he says of tombstones is not true here.
    {
      ...plainWarden,
      page: (...asked: Parameters<typeof plainWarden.page>) => ({ lines: plainWarden.page(...asked).lines }),
    },
  ];

  return merged(FOOTNOTES_CHAPTER, { props: [...coOpProps(before), door], scripts });
};

const content = compose([...JOURNEY, amendment]);

export const RAID: Raid = {
  content,
  floors: FOOTNOTES.map(({ id }) => id),
  fitFor: (hero) => fitFor(content, hero),
  prize: (floors, isWon) => [
    { item: 'coin', count: (isWon ? 100 : 40) * floors },
    ...(isWon ? ['ruby-gem', 'diamond'].map((item) => ({ item, count: floors })) : []),
  ],
};
