// Rare rooms that change what there is to fight.
import { shuffled } from '../../../../../core/random.ts';
import { middleOf } from '../../../engine/bosses/arena.ts';
import { drawPack } from '../../../engine/dungeon/packs.ts';
import { roomAt } from '../../../engine/dungeon/rooms.ts';
import { restore } from '../../../engine/hero/vitals.ts';
import type { Room } from '../../../engine/state/room.ts';
import type { Meeting } from '../../../engine/village/script.ts';
import { seedOf } from '../../../engine/world/seeds.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { castOn, packSizeOn } from '../packs.ts';
import { RELICS } from '../../spelling/relics/relics.ts';
import { coinsOn, dilemma, type Dilemma } from './dilemma.ts';

function fightsLeft({ zone }: Stage): Room[] {
  return zone.rooms.filter(({ kind, isCompleted }) => kind === 'main' && !isCompleted);
}

/** A pack of the floor's own foes, of some share of the usual size. */
function packOf({ zone, world: { saga } }: Stage, share: number): string[] {
  const seed = seedOf(saga, zone.id);
  const size = packSizeOn(seed, zone.id);
  return drawPack(saga.random.loot, castOn(seed, zone.id), { ...size, budget: Math.round(share * size.budget) });
}

/** Shuts the room for a fight, which leaves a choice of some items. */
function ambush({ stage, hero }: Meeting, creatures: string[], items: readonly string[] = []): void {
  const room = roomAt(stage.zone, hero)!;
  const { x, y } = middleOf(room.box);
  room.creatures = creatures;
  room.items = items.map((item, side) => ({ item, count: 1, x: x + 4 * side - 2, y }));
  room.isCompleted = false;
}

const idol = dilemma({
  prop: 'sunken-idol',
  name: 'Idol',
  text: 'Two letters lie under it, and you can hear its guards breathing in the walls.',
  map: `
    i...........i
    ..o.......o..
    .............
    .............
    ......r......`,
  choices: (meeting) => [
    {
      id: 'topple',
      label: 'Topple it',
      detail: `You get ${coinsOn(meeting, 10).count} coins, and fight a pack and a half for one of the two letters.`,
      gives: [coinsOn(meeting, 10)],
      act({ stage }) {
        const letters = shuffled(stage.world.saga.random.loot, RELICS.ids).slice(0, 2);
        ambush(meeting, packOf(stage, 1.5), letters);
      },
    },
  ],
});

const grave = dilemma({
  prop: 'epitaph',
  name: "Delver's grave",
  text: '"I saved my spare life for later." The earth is loose, and something under it is not asleep.',
  map: `
    ~...........~
    ..o.......o..
    .............
    ..i.......i..
    ......r......`,
  choices: (meeting) => [
    {
      id: 'dig',
      label: 'Dig',
      detail: 'You gain an extra life, and fight three wraiths and three skeletons for it.',
      gives: [{ item: 'extra-life', count: 1 }],
      act: () => ambush(meeting, ['wraith', 'wraith', 'wraith', 'skeleton', 'skeleton', 'skeleton']),
    },
    {
      id: 'mourn',
      label: 'Leave an offering',
      detail: `You learn from their mistakes, for ${coinsOn(meeting, 20).count} experience.`,
      price: [coinsOn(meeting, 5)],
      gives: [{ item: 'xp', count: coinsOn(meeting, 20).count }],
    },
  ],
});

const bell = dilemma({
  prop: 'sunken-bell',
  name: 'Great bell',
  text: 'Every beast on this floor would run from its voice, and would take its hoard along.',
  map: `
    ##.........##
    #.i.......i.#
    .............
    ....o...o....
    ......r......`,
  choices: ({ stage }) => [
    {
      id: 'ring',
      label: 'Ring it',
      detail: `Rooms left to clear: ${fightsLeft(stage).length}. They are emptied, and give no rewards, experience or score.`,
      disabled: fightsLeft(stage).length === 0 ? 'No beast is left to hear it.' : undefined,
      act({ hero }) {
        for (const room of fightsLeft(stage)) Object.assign(room, { creatures: [], items: [], isCompleted: true });
        stage.cue('gong', hero);
      },
    },
  ],
});

const bed = dilemma({
  prop: 'bed',
  name: 'Made bed',
  text: 'Clean sheets, down here. You would wake as good as new, but the beasts would not wait for you.',
  map: `
    ###p.....p###
    ##.........##
    #..i.....i..#
    .............
    ......r......`,
  choices: ({ stage, hero }) => [
    {
      id: 'sleep',
      label: 'Sleep',
      detail: 'You are healed, and find a flask. Beasts come back to every room that you have cleared.',
      gives: [{ item: 'health-flask', count: 1 }],
      act() {
        restore(stage, hero, 'health');
        restore(stage, hero, 'mana');
        for (const room of stage.zone.rooms.filter(({ kind, isCompleted }) => kind === 'main' && isCompleted))
          Object.assign(room, { creatures: packOf(stage, 0.7), isCompleted: false });
      },
    },
  ],
});

export const VENTURES: readonly Dilemma[] = [idol, grave, bell, bed];
