// The leaders of the animals. Each fights as its kind does, brings a pack, and has one great attack of its own.
import { inBox, nearest, samePoint, stepsBetween, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { arena, middleOf } from '../../engine/bosses/arena.ts';
import type { Boss, Fight } from '../../engine/bosses/boss.ts';
import { enterPhase, nearestHero, summon, summoned } from '../../engine/bosses/fight.ts';
import { field, memory } from '../../engine/bosses/memory.ts';
import type { Hooks } from '../../engine/combat/blow.ts';
import { afflict, isBarred, suffers } from '../../engine/combat/conditions.ts';
import { spendTime } from '../../engine/creatures/actions.ts';
import type { Breed } from '../../engine/creatures/breed.ts';
import { fullHealth } from '../../engine/creatures/life.ts';
import { some } from '../../engine/items/loot.ts';
import type { Actor, Creature, Hero } from '../../engine/state/actor.ts';
import { HUNDRED } from '../../engine/state/units.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { spoils } from '../arenas/spoils.ts';
import { ANIMALS } from './animals.ts';

const temperOf = memory({ rageAt: field.number, encores: field.number });

/** Seconds between great attacks, in each phase. */
const PAUSES = [4, 3, 3];
/** In its last phase it is faster, and each great attack comes twice, this many seconds apart. */
const ENCORE = 1.6;
const LAST_PHASE = 'It is *frenzied*: each great attack comes twice';
/** The share of its health that it wins back when a great attack finds its prey, and when any other does. */
const GLOATING = { great: 0.03, plain: 0.01 };

interface Champion extends Pick<
  Boss,
  'name' | 'isProperName' | 'epithet' | 'text' | 'hint' | 'danger' | 'phases' | 'comesFrom'
> {
  readonly animal: keyof typeof ANIMALS;
  readonly health: number;
  readonly toughness?: number;
  /** They come at the start, and again in the second phase. */
  readonly pack: readonly string[];
  readonly floor: string;
  readonly prize: string;
  readonly rage: (fight: Fight, self: Creature, prey: Hero) => void;
}

export function onFloor({ stage, bout }: Fight, tiles: readonly Point[]): Point[] {
  return tiles.filter((at) => inBox(bout.box, at.x, at.y) && stage.isPassable(at, 'wades'));
}

export function champion({ animal, health, toughness = 7, pack, floor, prize, rage, ...words }: Champion): {
  boss: Boss;
  breed: Breed;
} {
  const id = `champion-${animal}`;
  const { name, isProperName } = words;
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
    isProperName,
    text,
    health,
    damage: kind.damage + 1,
    boss: true,
    toughness,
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
    phases: [...words.phases, LAST_PHASE],
    cast: [id, ...pack],
    rewards: spoils(some(prize, 2)),
    experience: 25,
    memory: [temperOf],
    arena: () => arena(floor),
    begin(fight) {
      spendTime(fight.stage, summon(fight, id, middleOf(fight.bout.box)), seconds(1));
      callPack(fight);
      temperOf(fight).rageAt = fight.stage.tick + seconds(3);
    },
    advance(fight) {
      const { stage, bout } = fight;
      const self = leader(fight)!;
      if (left(fight) <= 1 - (bout.phase + 1) / PAUSES.length) {
        enterPhase(fight, bout.phase + 1);
        if (bout.phase === 1) callPack(fight);
      }
      if (bout.phase === 2 && !suffers(self, 'rushing')) afflict(stage, self, 'rushing');
      if (stage.tick < temperOf(fight).rageAt || self.intent || self.dash !== undefined) return;
      const prey = nearestHero(fight, self);
      // One who is stunned could not get out of its way.
      if (isBarred(stage, prey, 'acting')) return;
      const hasEncore = bout.phase === 2 && temperOf(fight).encores++ % 2 === 0;
      temperOf(fight).rageAt = stage.tick + seconds(hasEncore ? ENCORE : PAUSES[bout.phase]!);
      spendTime(stage, self, seconds(1.2));
      rage(fight, self, prey);
    },
    fell(fight, { tiles }) {
      const self = leader(fight);
      // A hero is safe for a moment after a wound, and one who has turned the blow aside is not.
      const isWounded = (hero: Hero): boolean => fight.stage.tick < hero.safeUntil;
      if (self && fight.heroes.some((hero) => isWounded(hero) && tiles.some((at) => samePoint(at, hero))))
        gloat(fight.stage, self, GLOATING.great);
    },
    left,
    isWon: (fight) => !leader(fight),
    aim(fight, hero) {
      const foe = nearest(hero, summoned(fight));
      return foe && { x: foe.x, y: foe.y };
    },
  };
  return { boss, breed };
}
