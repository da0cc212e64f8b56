// The dungeon of Groups.
import type { Material } from '../../../heroes/loot.ts';
import type { Chapter } from '../../engine/content/chapter.ts';
import type { FloorPlan, Theme } from '../../engine/dungeon/floor-plan.ts';
import type { Place } from '../../engine/maps/place.ts';
import { villager } from '../../engine/village/villager.ts';
import { kitFor } from '../base/expected.ts';
import { floorId } from '../dungeons/dungeons.ts';
import { drawnFrom, floorOfRooms, hauntOfFloor, type Supplies } from '../dungeons/floor.ts';
import { roster } from '../dungeons/rosters.ts';
import { BARROW_SUPPLIES, suppliesOf } from '../dungeons/supplies.ts';
import { BARROW, CAVE, GLACIER, VOLCANO } from '../dungeons/themes.ts';
import { MARKS } from './bosses.ts';
import { bracketed } from './grip.ts';

const ID = 'footnotes';
const NAME = 'Footnotes';

/** The foot of the page: black halls, where the largest beasts of every dungeon meet. */
const LAST_LINE: Theme = {
  ...BARROW,
  id: 'void',
  floor: 'arena-floor',
  wall: 'arena-wall',
  dressing: { ...BARROW.dressing, o: { scenery: 'obsidian-spire' } },
  ...roster([['hound', 'bear', 'minotaur', 'drake']]),
};

const STOREYS: readonly (readonly [Theme, depth: number, Supplies, Material])[] = [
  [BARROW, 1, BARROW_SUPPLIES, 'iron'],
  [VOLCANO, 2, suppliesOf('fire'), 'gold'],
  [CAVE, 2, suppliesOf('earth'), 'gold'],
  [GLACIER, 3, suppliesOf('water'), 'gold'],
  [LAST_LINE, 3, suppliesOf('fire'), 'diamond'],
];

export const FOOTNOTES: readonly Place[] = STOREYS.map(([theme, depth, supplies, bestMaterial], above) => {
  const plan: FloorPlan = {
    id: floorId(ID, above + 1),
    theme,
    depth,
    boss: MARKS[above]!.boss.id,
    stairs: above + 1 < STOREYS.length ? floorId(ID, above + 2) : undefined,
    chests: { treasure: 'treasure-room', secret: 'secret-room' },
    ...drawnFrom(supplies),
  };
  const name = `${NAME}, floor ${above + 1}`;
  return {
    ...floorOfRooms(plan),
    ...(above === 0 ? { name: NAME } : { name, partOf: ID }),
    text: 'Five floors below the page, for two to five heroes online. No boss in it can be beaten alone.',
    kit: kitFor(1 + above / 2),
    bestMaterial,
    topLevel: 20,
    haunts: () => [hauntOfFloor(`The ${name}, in the online mode Groups`, plan, supplies)],
  };
});

const doorkeeper = villager({
  id: 'doorkeeper',
  name: 'Doorkeeper',
  text: 'The guard in the first room of every floor.',
  says: [
    'These are the Footnotes, where the marks of punctuation went to sulk. Not one of them can be beaten alone.',
    'Stand by a fallen friend, and they rise. If you all fall, a *candle* goes out. You have three.',
  ],
});

export const FOOTNOTES_CHAPTER: Chapter = {
  places: FOOTNOTES,
  bosses: MARKS.map(({ boss }) => boss),
  breeds: MARKS.map(({ breed }) => breed),
  conditions: [bracketed],
  folk: [doorkeeper],
};
