// What every word is made of: a moment at which it may work, a rest between two such, and a deed.
import { inBounds, type Point } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import type { Clash, Hooks } from '../../../engine/combat/blow.ts';
import { launch, type Launch } from '../../../engine/combat/effects.ts';
import { scratch } from '../../../engine/hero/scratch.ts';
import type { Word } from '../../../engine/hero/spelling.ts';
import type { Actor, Hero } from '../../../engine/state/actor.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { fightSince } from '../fights.ts';
import { foesAround, isEvery, isHit, might, type HeroHooks } from '../relics/relic.ts';

/** A moment at which a word may work. */
export class Moment {
  constructor(
    readonly word: string,
    readonly stage: Stage,
    readonly hero: Hero,
    /** Where it happened: at the foe that was hit or slain, or the tile that the hero left or stands on. */
    readonly at: Point,
    readonly clash?: Clash,
  ) {}

  /** The other party to the blow. */
  get foe(): Actor | undefined {
    return this.clash?.target === this.hero ? this.clash.blow.attacker : this.clash?.target;
  }

  /** Nearest first. */
  foesWithin(steps: number, of: Point = this.hero): Actor[] {
    return foesAround(this.stage, this.hero, of, steps);
  }

  /** Starts an effect that looks like this word, and hurts for a share of the hero's attack. */
  loose(shape: string, share: number, range: number, how: Partial<Launch> = {}, at: Point = this.hero): void {
    const { x, y } = at;
    if (!inBounds(this.stage.zone, x, y)) return;
    const attack = might(this.stage, this.hero, share);
    launch(this.stage, this.hero, `word-${shape}`, { attack, range, label: this.word, x, y, ...how });
  }
}

type Fire = (stage: Stage, hero: Hero, at?: Point, clash?: Clash) => void;

/** Gives the hooks that call `fire` at a word's moments. */
export type Trigger = (fire: Fire, word: string) => HeroHooks;

export interface WordPlan {
  readonly id: string;
  readonly text: string;
  readonly when: Trigger;
  /** Seconds before it can work again. Every word has some, so no chain of them is endless. */
  readonly rest: number;
  /** A moment that fails this costs no rest. */
  readonly only?: (moment: Moment) => boolean;
  readonly act: (moment: Moment) => void;
  readonly causes?: readonly string[];
}

export function wordFrom({ id, text, when, rest, only, act, causes }: WordPlan, source: string): Word {
  const restsUntil = scratch(`${id}:rests`);
  const fire: Fire = (stage, hero, at = hero, clash) => {
    if (stage.tick < (restsUntil.of(hero) ?? 0) || hero.fate) return;
    const moment = new Moment(id, stage, hero, { x: at.x, y: at.y }, clash);
    if (only && !only(moment)) return;
    restsUntil.set(hero, stage.tick + seconds(rest));
    stage.emit({ type: 'word', word: id, actor: hero.id, x: hero.x, y: hero.y });
    act(moment);
  };
  return { id, text, source, causes, hooks: when(fire, id) as Hooks };
}

const isFighting = (stage: Stage, hero: Hero): boolean => fightSince(stage, hero) !== undefined;

export const attacks =
  (nth = 1): Trigger =>
  (fire, word) => {
    const tally = scratch(`${word}:attacks`);
    return {
      attacked(self, stage) {
        if (isEvery(nth, self, tally)) fire(stage, self);
      },
    };
  };

export const hits =
  (nth = 1): Trigger =>
  (fire, word) => {
    const tally = scratch(`${word}:hits`);
    return {
      landed(self, clash) {
        if (isHit(clash.blow) && isEvery(nth, self, tally)) fire(clash.stage, self, clash.target, clash);
      },
    };
  };

/** Steps in a fight. */
export const steps =
  (nth: number): Trigger =>
  (fire, word) => {
    const tally = scratch(`${word}:steps`);
    return {
      stepped(self, stage, from) {
        if (isFighting(stage, self) && isEvery(nth, self, tally)) fire(stage, self, from);
      },
    };
  };

/** Before a hit is weighed, so that the word may change it. */
export const aims: Trigger = (fire) => ({
  aiming(self, clash) {
    if (isHit(clash.blow)) fire(clash.stage, self, clash.target, clash);
  },
});

/** Before a blow against the hero is weighed, if nothing has stopped it. */
export const braces: Trigger = (fire) => ({ cushioning: (self, clash) => fire(clash.stage, self, self, clash) });

export const kills: Trigger = (fire) => ({ killed: (self, clash) => fire(clash.stage, self, clash.target, clash) });

export const wounds: Trigger = (fire) => ({
  hurt(self, clash) {
    if (clash.blow.kind !== 'condition') fire(clash.stage, self, self, clash);
  },
});

export const dodges: Trigger = (fire) => ({ dodged: (self, stage, from) => fire(stage, self, from) });
export const counters: Trigger = (fire) => ({ countered: (self, stage) => fire(stage, self) });
export const casts: Trigger = (fire) => ({ cast: (self, stage) => fire(stage, self) });

/** Each tick of a fight. */
export const fights: Trigger = (fire) => ({
  ticked(self, stage) {
    if (isFighting(stage, self)) fire(stage, self);
  },
});

const steppedAt = scratch('spelling:stepped');
const straightSteps = scratch('spelling:straight');
const lastWay = scratch('spelling:way');
const woundedAt = scratch('spelling:wounded');

/** Remembers how a hero has moved and when they were hurt, for the words that ask. */
export const MEMORY: HeroHooks = {
  stepped(self, stage, from) {
    const way = 3 + 2 * Math.sign(self.x - from.x) + Math.sign(self.y - from.y);
    const goesOn = way === lastWay.of(self) && secondsStill({ stage, hero: self }) < 0.5;
    straightSteps.set(self, goesOn ? straightSteps.of(self)! + 1 : 1);
    lastWay.set(self, way);
    steppedAt.set(self, stage.tick);
  },
  hurt(self, { stage }, damage) {
    if (damage > 0) woundedAt.set(self, stage.tick);
  },
};

type Who = Pick<Moment, 'stage' | 'hero'>;

export const secondsStill = ({ stage, hero }: Who): number => (stage.tick - (steppedAt.of(hero) ?? 0)) / seconds(1);
export const secondsUnhurt = ({ stage, hero }: Who): number => (stage.tick - (woundedAt.of(hero) ?? 0)) / seconds(1);

/** The steps in one direction that a hero has just taken. */
export const runUp = (who: Who): number => (secondsStill(who) < 0.6 ? (straightSteps.of(who.hero) ?? 0) : 0);

export const foeWithin =
  (steps: number) =>
  (moment: Moment): boolean =>
    moment.foesWithin(steps).length > 0;

export const isWindingUp = (actor?: Actor): boolean => actor?.role === 'creature' && actor.intent !== undefined;
