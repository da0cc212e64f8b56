// What stands in a village at war: its works, and its chief.
import { DIRECTIONS, ahead, stepsBetween, type Point } from '../../../../core/grid.ts';
import { capital } from '../../../../core/words.ts';
import { launch, touch, type EffectKind } from '../../engine/combat/effects.ts';
import type { Chapter } from '../../engine/content/chapter.ts';
import { attackWith } from '../../engine/creatures/behaviours.ts';
import type { Breed, Move } from '../../engine/creatures/breed.ts';
import { pulse, timed, type Timing } from '../../engine/creatures/moves.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { chiefOf } from './rules/founding.ts';
import { TRIBE_IDS } from './rules/layout.ts';

export const FALLING_TICKS = 5;

const fallingArrow: EffectKind = {
  id: 'falling-arrow',
  advance(stage, arrow) {
    if (arrow.age === FALLING_TICKS) touch(stage, arrow, arrow, 'ranged');
    return arrow.age < 2 * FALLING_TICKS;
  },
};

/** Arrows that go up over the walls, and come down where the foe stood. */
function rain(timing: Timing, range: number, spread: (at: Point) => Point[]): Move {
  return {
    ...timing,
    tiles: ({ self, foe }) => (foe && stepsBetween(self, foe) <= range ? spread({ x: foe.x, y: foe.y }) : []),
    release({ stage, self, breed }, tiles) {
      for (const at of tiles) launch(stage, self, fallingArrow.id, { ...at, attack: breed.damage, range: 0 });
      stage.cue('shoot', self);
    },
  };
}

const arrow = rain(timed('tower-arrow', 0.45, 0, 1.6), 7, (at) => [at]);
const volley = rain(timed('tower-volley', 0.55, 0, 1.8), 7, (at) => [at, ...DIRECTIONS.map((way) => ahead(at, way))]);
const stomp = pulse(timed('chiefs-stomp', 0.9, 0.3, 2.2), 2);

const fixed = {
  side: 'heroes',
  gait: 'rooted',
  pace: 30,
  unique: true,
  drops: [],
  damage: 0,
  behaviours: [],
  experience: 2,
} as const;

function work(id: string, health: number, text: string, more: Partial<Breed> = {}): Breed {
  return {
    ...fixed,
    id,
    name: capital(id.replace('-', ' ')),
    text,
    health,
    immune: ['poisoned', 'frozen', 'stunned'],
    ...more,
  };
}

const WORKS: readonly Breed[] = [
  work('timber-wall', 65, 'Stops foes and their shots, but not those of its own tribe.'),
  work('stone-wall', 150, 'Takes far longer to break than timber.'),
  work('timber-gate', 55, 'Opens for its own tribe alone.'),
  work('stone-gate', 130, 'Opens for its own tribe alone, and is barred with iron.'),
  work('timber-tower', 30, 'Shoots over the walls at a foe who stands still.', {
    damage: 3,
    behaviours: [attackWith(arrow)],
    experience: 8,
  }),
  work('stone-tower', 60, 'Shoots five arrows at once.', {
    damage: 3.5,
    behaviours: [attackWith(volley)],
    experience: 8,
  }),
];

const CHIEFS = TRIBE_IDS.map((tribe): Breed => ({
  ...fixed,
  id: chiefOf(tribe),
  name: `${capital(tribe)} chief`,
  text: 'Sells arms to the tribe, and stamps on its foes. With the chief falls the tribe.',
  look: `${tribe}-chief`,
  tribe,
  health: 800,
  damage: 3.5,
  immune: ['frozen', 'stunned'],
  behaviours: [attackWith(stomp), attackWith(arrow)],
  script: chiefOf(tribe),
}));

function marker(id: string, name: string, text: string): PropKind {
  return { id, name, text, isSolid: () => false };
}

export const FORTS: Chapter = {
  breeds: [...WORKS, ...CHIEFS],
  moves: [arrow, volley, stomp],
  effects: [fallingArrow],
  props: [
    ...['wall', 'gate', 'tower'].map((kind) =>
      marker(`${kind}-site`, `Site of a ${kind}`, 'Stand by it with what you have gathered, and interact to build.'),
    ),
    ...TRIBE_IDS.map((tribe) => marker(`${tribe}-gateway`, 'Open gate', 'It opens for its own tribe alone.')),
  ],
};
