// The leaders of the animals. Each fights as its kind does, brings a pack, and has one great attack of its own.
import { DIRECTIONS, ahead, inBox, samePoint, stepsBetween, type Point } from '../../../core/grid.ts';
import { shuffled } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import { arena, middleOf, tilesIn } from '../../bosses/arena.ts';
import type { Boss, Fight } from '../../bosses/boss.ts';
import { enterPhase, nearestHero, summon, summoned } from '../../bosses/fight.ts';
import { threaten } from '../../bosses/threats.ts';
import type { Hooks } from '../../combat/blow.ts';
import { laneOf, ringOf } from '../../combat/effects.ts';
import { spendTime } from '../../creatures/actions.ts';
import type { Breed } from '../../creatures/breed.ts';
import { fullHealth } from '../../creatures/life.ts';
import { some } from '../../items/loot.ts';
import { HUNDRED, type Actor, type Creature, type Hero } from '../../state/actor.ts';
import type { Stage } from '../../world/stage.ts';
import { spoils } from '../bosses/spoils.ts';
import { ANIMALS } from './animals.ts';

/** Seconds between great attacks, in each phase. */
const PAUSES = [4, 3];
/** The share of its health that it wins back when a great attack finds its prey, and when any other does. */
const GLOATING = { great: 0.4, plain: 0.2 };

interface Champion extends Pick<Boss, 'name' | 'epithet' | 'text' | 'hint' | 'danger' | 'phases'> {
  readonly animal: keyof typeof ANIMALS;
  readonly health: number;
  /** They come at the start, and again at half health. */
  readonly pack: readonly string[];
  readonly floor: string;
  readonly prize: string;
  rage(fight: Fight, self: Creature, prey: Hero): void;
}

function onFloor({ stage, bout }: Fight, tiles: readonly Point[]): Point[] {
  return tiles.filter((at) => inBox(bout.box, at.x, at.y) && stage.isPassable(at, 'wades'));
}

function champion({ animal, health, pack, floor, prize, rage, ...words }: Champion): { boss: Boss; breed: Breed } {
  const id = `champion-${animal}`;
  const { name } = words;
  const text = `${words.text} Each wound that it gives heals it.`;
  const kind: Breed = ANIMALS[animal];
  const gloat = (stage: Stage, self: Actor, share: number): void => {
    self.health = Math.min(health * HUNDRED, self.health + Math.round(share * health * HUNDRED));
    stage.cue('heal', self);
  };
  const hooks: Hooks = {
    ...kind.hooks,
    landed(self, clash, damage) {
      kind.hooks?.landed?.(self, clash, damage);
      if (clash.target.role === 'hero' && self.health > 0) gloat(clash.stage, self, GLOATING.plain);
    },
  };
  const breed = {
    ...kind,
    id,
    name,
    text,
    health,
    damage: kind.damage + 1,
    boss: true,
    experience: 0,
    drops: [],
    hooks,
  };
  const leader = (fight: Fight): Creature | undefined => summoned(fight, id)[0];
  const left = (fight: Fight): number => (leader(fight)?.health ?? 0) / fullHealth(breed, false);
  const callPack = (fight: Fight): void => {
    const { box } = fight.bout;
    const corners = [box.x + 2, box.x + box.width - 3].flatMap((x) =>
      [box.y + 1, box.y + box.height - 2].map((y) => ({ x, y })),
    );
    const away = (at: Point): number => stepsBetween(at, nearestHero(fight, at));
    corners.sort((a, b) => away(b) - away(a));
    pack.forEach((member, index) => fight.stage.cue('blink', summon(fight, member, corners[index]!)));
  };
  const boss: Boss = {
    ...words,
    id,
    text,
    cast: [id, ...pack],
    rewards: spoils(some(prize, 2)),
    experience: 25,
    arena: () => arena(floor),
    begin(fight) {
      spendTime(fight.stage, summon(fight, id, middleOf(fight.bout.box)), seconds(1));
      callPack(fight);
      fight.bout.numbers.rageAt = fight.stage.tick + seconds(3);
    },
    advance(fight) {
      const { stage, bout } = fight;
      const self = leader(fight)!;
      if (bout.phase === 0 && left(fight) <= 0.5) {
        enterPhase(fight, 1);
        callPack(fight);
      }
      if (stage.tick < bout.numbers.rageAt! || self.intent || self.dash !== undefined) return;
      bout.numbers.rageAt = stage.tick + seconds(PAUSES[bout.phase]!);
      spendTime(stage, self, seconds(1.2));
      rage(fight, self, nearestHero(fight, self));
    },
    fell(fight, { tiles }) {
      const self = leader(fight);
      if (self && fight.heroes.some((hero) => tiles.some((at) => samePoint(at, hero))))
        gloat(fight.stage, self, GLOATING.great);
    },
    left,
    isWon: (fight) => !leader(fight),
    aim(fight, hero) {
      const [foe] = summoned(fight).sort((a, b) => stepsBetween(a, hero) - stepsBetween(b, hero));
      return foe && { x: foe.x, y: foe.y };
    },
  };
  return { boss, breed };
}

const gravehound = champion({
  animal: 'hound',
  name: 'Gravehound',
  epithet: 'who buried the alphabet',
  text: 'Leads a pack of rats. Its howl raises the dead in a wide ring around you, and then under your feet.',
  hint: 'When it howls, the ground rises around you and under you. Two steps off is the safe place.',
  phases: ['When it howls, stand *between* the rings', 'More of its *pack* come'],
  danger: 1,
  health: 90,
  pack: ['rat', 'rat', 'rat'],
  prize: 'iron',
  floor: `
    ю.............ю
    ..ж.........ж..
    ...ю.......ю...
    ...............
    ...............
    ...............
    ...ю.......ю...
    ..ж.........ж..
    ю.............ю`,
  rage(fight, _self, prey) {
    const { stage } = fight;
    const blow = { tag: 'howl', attack: 6 };
    threaten(fight, onFloor(fight, ringOf(stage, prey, 3)), { ...blow, warning: seconds(0.7) });
    threaten(fight, onFloor(fight, ringOf(stage, prey, 0, 1)), { ...blow, warning: seconds(1.2), isQuiet: true });
  },
});

const cinderwing = champion({
  animal: 'drake',
  name: 'Cinderwing',
  epithet: 'who burns the page',
  text: 'The eldest drake, with a flight of bats. It spits embers at the roof, which rain down on you and all around.',
  hint: 'Embers fall where you stand. Keep walking, and close in while it is out of breath.',
  phases: ['*Embers* fall where you stand', 'The *roof* itself is burning'],
  danger: 3,
  health: 90,
  pack: ['bat', 'bat', 'hound'],
  prize: 'fire-essence',
  floor: `
    ЖЖЖЖ.........ЖЖЖЖ
    ЖЖ.............ЖЖ
    Ж....Ж.....Ж....Ж
    ....ЖЖ.....ЖЖ....
    .................
    .................
    .................
    ....ЖЖ.....ЖЖ....
    Ж....Ж.....Ж....Ж
    ЖЖ.............ЖЖ
    ЖЖЖЖ.........ЖЖЖЖ`,
  rage(fight, _self, prey) {
    const others = onFloor(fight, tilesIn(fight.bout.box)).filter((at) => stepsBetween(at, prey) > 1);
    const tiles = [
      prey,
      ahead(prey, prey.facing),
      ...shuffled(fight.random, others).slice(0, 20 + 15 * fight.bout.phase),
    ];
    threaten(fight, tiles, {
      tag: 'embers',
      attack: 5,
      warning: seconds(0.9),
      lasts: seconds(0.8),
      inflicts: 'burning',
    });
  },
});

const oldFrost = champion({
  animal: 'bear',
  name: 'Old Frost',
  epithet: 'who slept through spring',
  text: 'A white bear with hounds at his heel. His stamp cracks the ice beside him, and then in a ring farther out.',
  hint: 'He stamps twice: near, and then far. Step away, and step straight back in.',
  phases: ['He stamps *near*, and then *far*', 'He calls his *hounds* again'],
  danger: 3,
  health: 95,
  pack: ['hound', 'hound'],
  prize: 'water-essence',
  floor: `
    ~~~...........~~~
    ~...............~
    ..░░.........░░..
    ..░и.........и░..
    .................
    .................
    .................
    ..░и.........и░..
    ..░░.........░░..
    ~...............~
    ~~~...........~~~`,
  rage(fight, self) {
    const { stage } = fight;
    const blow = { tag: 'stamp', attack: 5, inflicts: 'slowed' };
    threaten(fight, onFloor(fight, ringOf(stage, self, 1)), { ...blow, warning: seconds(0.9) });
    threaten(fight, onFloor(fight, ringOf(stage, self, 3, 4)), { ...blow, warning: seconds(1.5), isQuiet: true });
  },
});

const hornlord = champion({
  animal: 'minotaur',
  name: 'Hornlord',
  epithet: 'who goes straight to the point',
  text: 'The king of the minotaurs, among his snakes. His bellow brings the roof down along your row and your column.',
  hint: 'Rocks fall along your row and column, so move on the slant. And let him meet a wall.',
  phases: ['Rocks fall along your *row* and *column*', 'He bellows for his *snakes*'],
  danger: 3,
  health: 95,
  pack: ['snake', 'snake'],
  prize: 'earth-essence',
  floor: `
    ♣♣♣...........♣♣♣
    ♣...............♣
    ....#.......#....
    ...ф#.......#ф...
    .................
    .................
    .................
    ...ф#.......#ф...
    ....#.......#....
    ♣...............♣
    ♣♣♣...........♣♣♣`,
  rage(fight, _self, prey) {
    const lanes = DIRECTIONS.flatMap((direction) => laneOf(fight.stage, prey, direction, 16));
    threaten(fight, onFloor(fight, [prey, ...lanes]), { tag: 'rockfall', attack: 6, warning: seconds(1.1) });
  },
});

export const CHAMPIONS = [gravehound, cinderwing, oldFrost, hornlord];
