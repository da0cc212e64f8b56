// The things of the Jungle that can be used or read.
import { stepsBetween } from '../../../../core/grid.ts';
import { unleash } from '../../engine/creatures/life.ts';
import { present } from '../../engine/items/gear.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { noteDeed, timesDone } from '../../engine/quests/deeds.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { HUNDRED } from '../../engine/state/units.ts';
import { saying, type Meeting, type Script } from '../../engine/village/script.ts';
import { hourOf } from '../../engine/world/daylight.ts';
import { nearestTile } from '../../engine/world/nearby.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { speaking, way } from '../base/props.ts';
import { parrot } from './parrots.ts';

function rouse(stage: Stage, hero: Hero, ...breeds: string[]): void {
  for (const breed of breeds) {
    const at = nearestTile(stage, hero, (tile) => stepsBetween(tile, hero) >= 4 && stage.isFree(tile, 'walks'));
    unleash(stage, breed, at);
  }
}

const heartwood: PropKind = {
  id: 'heartwood',
  name: 'Heartwood',
  text: 'A withered tree. One of the Earth tribe can revive it, for a third of the health that they have left.',
  verb: ({ open }) => (open ? undefined : 'Revive'),
  objection: (_stage, hero) => (hero.tribe === 'earth' ? undefined : 'It answers only to the Earth tribe.'),
  use(stage, hero, tree) {
    tree.open = true;
    hero.health = Math.max(Math.min(HUNDRED, hero.health), Math.ceil((hero.health * 2) / 3));
    noteDeed(hero, 'revive:heartwood');
    stage.cue('heal', tree);
    stage.tell(hero, 'The tree drinks your strength, and shakes off what was eating it.', 'good');
    rouse(stage, hero, 'dart-frog', 'fly');
  },
};

/** It is `open` from dusk to dawn. */
const orchid: PropKind = {
  id: 'moon-orchid',
  name: 'Moon orchid',
  text: 'Opens only after dusk. Its pollen is worth a walk in the dark.',
  verb: () => 'Dust',
  objection: (_stage, _hero, { open }) => (open ? undefined : 'It is shut tight. Come back after dusk.'),
  use(stage, hero, flower) {
    noteDeed(hero, 'dust:moon-orchid');
    stage.cue('pick', flower);
    stage.tell(hero, 'Your sleeves are silver with pollen.', 'good');
  },
};

export function turnOrchids({ zone, world }: Stage): void {
  const isOpen = hourOf(world.saga.clock) !== 'day' || undefined;
  for (const prop of zone.props) if (prop.kind === orchid.id) prop.open = isOpen;
}

export const JUNGLE_PROPS: readonly PropKind[] = [
  parrot,
  heartwood,
  orchid,
  way('cave-mouth', 'Cave mouth', 'Enter'),
  speaking('stone-head', 'Stone head', 'Read', 'The Earth tribe carved its words in stone, to keep them.'),
];

const RIDDLE_PRIZE = [
  { item: 'earth-essence', count: 3 },
  { item: 'max-mana', count: 1 },
];

function wrong({ stage, hero }: Meeting): void {
  rouse(stage, hero, 'jaguar');
  stage.tell(hero, 'The head frowns, and something coughs in the grass.', 'bad');
}

function right({ stage, hero }: Meeting): void {
  for (const prize of RIDDLE_PRIZE) present(stage, hero, prize, 'trade:hungry-head');
  stage.cue('quest', hero);
}

const hungryHead: Script = {
  id: 'hungry-head',
  title: 'The hungry head',
  wares: RIDDLE_PRIZE.map((gives) => ({ gives, price: [] })),
  page: ({ hero }) =>
    timesDone(hero, 'choose:hungry-head:moss') > 0
      ? { lines: ['Its mouth is full.'] }
      : {
          lines: ['My two brothers each remember one letter of my supper. Feed me.'],
          offers: [
            { id: 'rain', label: 'RAIN', act: wrong, then: null },
            { id: 'moss', label: 'MOSS', act: right },
            { id: 'fern', label: 'FERN', act: wrong, then: null },
          ],
        },
};

export const JUNGLE_SCRIPTS: readonly Script[] = [
  hungryHead,
  saying('left-head', 'The left head', 'I grow on the slow: _ _ S _.', 'Ask the middle head when you know me.'),
  saying('right-head', 'The right head', 'No rolling stone has me: _ O _ _.'),
  saying('gate-parrot', 'Parrot', 'Rrawk! Who goes there? Root and branch! Pass, friend! Wipe your feet! Rrawk!'),
  saying('old-parrot', 'Old parrot', 'Rrawk! GR! Say it, boy! GR! He never listens! Rrawk!'),
  saying('falls-head', 'The wet head', 'One round letter, where the Void would not get its feet wet: O.'),
  saying('flume-head', 'The drowned head', 'The river has carried it a long way, but it can still be read: W.'),
  saying(
    'grass-sign',
    'Sign',
    'Tall grass hides you. It also hides them.',
    'Strike first, and you strike thrice as hard.',
  ),
  saying('perch-sign', 'Sign', 'Shy bird. Stay in the tall grass all the way.', 'If it flies, back off and try again.'),
  saying('flume-sign', 'Sign', 'Rapids. One way only.', 'There is a way out. Probably.'),
  saying('cistern-sign', 'Sign', 'No bridge. Wait for rain, and swim.'),
  saying('cave-sign', 'Sign', 'The Cave. Every letter we lost rolled down here.', 'Mind your pockets.'),
];
