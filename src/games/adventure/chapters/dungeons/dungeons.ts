import type { Price } from '../../../../core/game.ts';
import type { FloorPlan, Theme } from '../../engine/dungeon/floor-plan.ts';
import { STAIRS } from '../../engine/dungeon/rooms.ts';
import type { Place } from '../../engine/maps/place.ts';
import { ever, orElse, type Quest, type Step } from '../../engine/quests/quest.ts';
import { kitFor } from '../base/expected.ts';
import { DANGER, dangerOf, type Realm } from '../base/journey.ts';
import { reward } from '../base/rewards.ts';
import { drawnFrom, floorOfRooms, hauntOfFloor, type Supplies } from './floor.ts';
import { signpost } from './signpost.ts';
import { BARROW_SUPPLIES, suppliesOf } from './supplies.ts';
import { BARROW, CAVE, GLACIER, VOLCANO } from './themes.ts';

interface Dungeon extends Pick<Place, 'name' | 'text' | 'portal' | 'bestMaterial' | 'topLevel' | 'danger' | 'barred'> {
  readonly theme: Theme;
  /** The place that it lies under. */
  readonly from: string;
  /** The danger that its practice kit is meant for. */
  readonly usualDanger: number;
  readonly supplies: Supplies;
  /** Each floor's boss, and the quest line's words for it. */
  readonly floors: readonly (readonly [boss: string, goal: string])[];
  readonly quest: Pick<Quest, 'name' | 'text'> & { readonly reward: readonly Price[] };
}

/** The first floor has the dungeon's own id. Floors are counted from 1. */
export function floorId(dungeon: string, floor: number): string {
  return floor === 1 ? dungeon : `${dungeon}-${floor}`;
}

function placesOf({ theme, from, usualDanger, supplies, floors, barred, name, ...shared }: Dungeon): Place[] {
  return floors.map(([boss], above) => {
    const depth = above + 1;
    const plan: FloorPlan = {
      id: floorId(theme.id, depth),
      theme,
      depth,
      boss,
      wayOut: from,
      stairs: depth < floors.length ? floorId(theme.id, depth + 1) : undefined,
      chests: { treasure: 'treasure-room', secret: 'secret-room' },
      ...drawnFrom(supplies),
    };
    return {
      ...shared,
      ...floorOfRooms(plan),
      ...(depth === 1
        ? { name, from, barred }
        : { name: `${name}, floor ${depth}`, from: floorId(theme.id, above), partOf: theme.id }),
      quest: theme.id,
      kit: kitFor(usualDanger),
      haunts: () => [hauntOfFloor(`The ${name}`, plan, supplies)],
    };
  });
}

function questOf({ theme: { id }, floors, quest }: Dungeon): Quest {
  const steps = floors.flatMap(([boss, text], above): Step[] => {
    const cleared = ever(`clear:${floorId(id, above + 1)}`);
    // From a floor above, the pointer leads to its stairs.
    const onward = [{ boss: true }, { prop: STAIRS }] as const;
    if (above === floors.length - 1) return [{ text, goal: cleared, target: { any: [{ boss }, ...onward] } }];
    const below = ever(`enter:${floorId(id, above + 2)}`);
    return [
      { text, goal: orElse(cleared, below), target: { any: onward } },
      { text: 'Take the *stairs*', goal: below, target: { any: onward } },
    ];
  });
  return { ...quest, id, place: id, steps, story: true, finishes: true };
}

/** A realm's dungeon is a point more dangerous than the realm. */
function under(
  realm: Realm,
  element: string,
): Pick<Dungeon, 'danger' | 'usualDanger' | 'supplies' | 'bestMaterial' | 'topLevel'> {
  return {
    danger: (saga) => dangerOf(realm, saga) + 1,
    usualDanger: DANGER.firstRealm + 1,
    supplies: suppliesOf(element),
    bestMaterial: 'gold',
    topLevel: 16,
  };
}

const DUNGEONS: readonly Dungeon[] = [
  {
    ...signpost,
    theme: BARROW,
    text: "Two floors of graves, pits and spike traps under the Chief's house.",
    danger: () => DANGER.barrow,
    usualDanger: DANGER.barrow,
    supplies: BARROW_SUPPLIES,
    bestMaterial: 'iron',
    topLevel: 8,
    floors: [
      ['lever-puzzle', 'Find and solve the *Lever puzzle*'],
      ['serpent', 'Find and beat the *Serpent*'],
    ],
    quest: {
      name: 'What gnaws below',
      text: 'Something in the Barrow is eating the names off the graves. It wears a seal that the Elder will know.',
      reward: reward(60, 30, '1 barrow-seal'),
    },
  },
  {
    ...under('desert', 'fire'),
    theme: VOLCANO,
    name: 'Volcano',
    text: 'Three floors of islands and stone bridges in a sea of lava, where vents spout fire.',
    from: 'desert',
    portal: { hue: 'fuchsia' },
    floors: [
      ['champion-drake', 'Find and beat *Cinderwing*'],
      ['fire-alphabet', 'Find and beat the *fire Alphabet*'],
      ['labyrinth', 'Find and douse the *Labyrinth*'],
    ],
    quest: {
      name: 'Burnt words',
      text: 'The letters that the Desert has lost are burning at the bottom of the Volcano.',
      reward: reward(150, 100, '3 fire-essence'),
    },
  },
  {
    ...under('ocean', 'water'),
    theme: GLACIER,
    name: 'Glacier',
    text: 'Three floors of snow islands, wooden bridges and ice on which everyone slides.',
    from: 'ocean',
    portal: { hue: 'aqua' },
    floors: [
      ['champion-bear', 'Find and beat *Old Frost*'],
      ['pushing-puzzle', 'Find and solve the *Pushing puzzle*'],
      ['water-alphabet', 'Find and beat the *water Alphabet*'],
    ],
    quest: {
      name: 'Frozen speech',
      text: 'The letters that the Ocean has lost are frozen in the heart of the Glacier.',
      reward: reward(150, 100, '3 water-essence'),
    },
  },
  {
    ...under('jungle', 'earth'),
    theme: CAVE,
    name: 'Cave',
    text: 'Three floors of dark forest under the ground, with doors among the trees and spore pods that poison.',
    from: 'jungle',
    portal: { hue: 'yellow' },
    floors: [
      ['champion-minotaur', 'Find and beat the *Hornlord*'],
      ['thief', 'Find and catch the *Thief*'],
      ['earth-alphabet', 'Find and beat the *earth Alphabet*'],
    ],
    quest: {
      name: 'Root words',
      text: 'The letters that the Jungle has lost have taken root at the end of the Cave.',
      reward: reward(150, 100, '3 earth-essence'),
    },
  },
];

export const FLOORS: readonly Place[] = DUNGEONS.flatMap(placesOf);
export const DUNGEON_QUESTS: readonly Quest[] = DUNGEONS.map(questOf);
