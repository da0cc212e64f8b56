import { clamp, samePoint, stepsBetween, type Point } from '../../core/grid.ts';
import { takesTime, waitsItsTurn, type Order } from '../../games/adventure/engine/commands.ts';
import type { Content } from '../../games/adventure/engine/content/content.ts';
import type { AdventureEvent } from '../../games/adventure/engine/events.ts';
import type { MatchView } from '../../games/adventure/engine/modes/match-view.ts';
import { HUNDRED } from '../../games/adventure/engine/state/units.ts';
import { foresee, type Guess, type Stance } from './foresight.ts';
import { HEARTBEAT_TICKS, type Frame } from './frame.ts';
import type { Link } from './link.ts';

/** An order given this many ticks early is still carried out, as it is in solo play. */
const BUFFER_TICKS = 5;
/** The hero goes no farther than this beyond what the server has confirmed. */
const MOST_AHEAD = 8;
/** Orders may wait on the server for this many ticks, which smooths a jittery line, before the hero is held back. */
const SLACK_TICKS = 3;
/** A walker is held back by at most this much for each frame, so that it slows and does not stop. */
const EASE_TICKS = 0.25;
const TRIPS_KEPT = 12;
/** Shots fly on between frames for this many ticks, but not through a silence. */
const MOST_FRACTION = 4;

interface Sent {
  readonly seq: number;
  readonly order: Order;
  readonly at: number;
  readonly guess: Guess;
}

/**
 * Shows a hero's orders at once. Each view is the server's last, with the orders that it has not yet answered played
 * over it. Time is the player's own, in ticks with their fraction.
 */
export class Prediction {
  view: MatchView;
  private now = 0;
  private heardAt = 0;
  private freeAt = 0;
  /** The last order, if it was a step: when it began, and where it led. */
  private step?: { readonly at: number; readonly to: Point; readonly tiles: number; ticks: number };
  private sent: Sent[] = [];
  private buffered?: { readonly order: Order; readonly until: number };
  private trips: number[] = [];
  private swings: AdventureEvent[] = [];
  private stance: Stance;

  constructor(
    private readonly content: Content,
    private readonly link: Pick<Link, 'view' | 'pending' | 'send'>,
  ) {
    this.view = link.view;
    this.stance = link.view.hero;
  }

  /** How many ticks the picture is ahead of the view. */
  get fraction(): number {
    return Math.min(this.now - this.heardAt - (this.view.tick - this.link.view.tick), MOST_FRACTION);
  }

  /** No frame comes while only time passes, so then the view's clock is run here. It lags a little, so that a frame never sets it back. */
  private get tick(): number {
    const { tick, effects, warnings } = this.link.view;
    if (effects.length + warnings.length > 0) return tick;
    return tick + clamp(2 * Math.floor((this.now - this.heardAt) / 2 - 1), 0, HEARTBEAT_TICKS);
  }

  private get isReady(): boolean {
    const { sent } = this;
    return this.now >= this.freeAt && sent.length < MOST_AHEAD && !sent.some(({ guess }) => guess.carriesOn);
  }

  /** For a press. It waits a moment if the hero is busy. */
  press(order: Order): void {
    const isNow = this.isReady || (!waitsItsTurn(order) && !this.sent.some((each) => each.order.type === 'dodge'));
    this.buffered = isNow ? undefined : { order, until: this.now + BUFFER_TICKS };
    if (isNow) this.give(order, this.now);
  }

  /** `held` is asked for an order if the hero is ready for one. Returns the blows that were struck since the last call. */
  advance(ticks: number, held: (isAnswered: boolean) => Order | undefined): AdventureEvent[] {
    const before = this.now;
    this.now += ticks;
    if (this.view.tick !== this.tick) this.view = { ...this.view, tick: this.tick };
    const pressed = this.buffered && this.buffered.until >= before ? this.buffered.order : undefined;
    if (this.isReady) {
      const unsure = this.sent.findLast(({ guess }) => guess.ticks === 0)?.order;
      const order = pressed ?? held(!unsure);
      this.buffered = undefined;
      // A key that is held against a door must not knock again before the first knock is answered.
      const isRepeat = !pressed && JSON.stringify(order) === JSON.stringify(unsure);
      // Starting as early in the frame as the hero was free keeps the pace on any screen, and keeps up with the picture.
      if (order && !isRepeat) this.give(order, Math.max(this.freeAt, before));
    }
    return this.swings.splice(0);
  }

  /** Call it for each frame. Returns its events, but for the blows that were shown when they were ordered. */
  absorb({ events, view }: Frame): readonly AdventureEvent[] {
    this.heardAt = this.now;
    const isPending = ({ seq }: Sent): boolean => this.link.pending.some((each) => each.seq === seq);
    const answered = this.sent.filter((each) => !isPending(each));
    this.sent = this.sent.filter(isPending);
    this.trips = [...this.trips, ...answered.map(({ at }) => this.now - at)].slice(-TRIPS_KEPT);
    this.keepPace(view);
    this.replay();
    let shown = answered.filter(({ guess }) => guess.swing).length;
    return events.filter((event) => event.type !== 'swung' || event.actor !== view.hero.id || shown-- <= 0);
  }

  private give(order: Order, at: number): void {
    const guess = foresee(this.content, this.link.view, this.stance, order);
    const seq = this.link.send(order);
    if (seq === undefined) return;
    this.sent.push({ seq, order, at: this.now, guess });
    this.freeAt = guess.ticks === 0 ? Math.max(at, this.freeAt) : at + guess.ticks;
    this.step = samePoint(guess.stance, this.stance)
      ? undefined
      : { at, to: guess.stance, tiles: stepsBetween(guess.stance, this.stance), ticks: guess.ticks };
    if (guess.swing) this.swings.push(guess.swing);
    this.replay();
  }

  /** A spell, a stun or a hitch keeps the server's hero busy for longer than was guessed. Orders must not pile up there. */
  private keepPace({ readyAt, tick }: MatchView): void {
    const trip = Math.min(...this.trips);
    const work = this.sent.reduce((sum, { guess }) => sum + guess.ticks, Math.max(0, readyAt / HUNDRED - tick));
    const late = work - trip - Math.max(0, this.freeAt - this.now) - SLACK_TICKS;
    if (late <= 0) return;
    const step = this.freeAt > this.now ? this.step : undefined;
    this.freeAt = Math.max(this.freeAt, this.now) + (step ? Math.min(late, EASE_TICKS) : late);
    if (step) step.ticks = this.freeAt - step.at;
  }

  private replay(): void {
    const { pending, view } = this.link;
    const { hero } = view;
    let { actors } = view;
    let stance: Stance = { x: hero.x, y: hero.y, facing: hero.facing };
    for (const { command } of pending) {
      if (!takesTime(command)) continue;
      const { x, y } = stance;
      const guess = foresee(this.content, { ...view, actors }, stance, command as Order);
      actors = actors.map((actor) => (actor.id === guess.passes ? { ...actor, x, y } : actor));
      stance = guess.stance;
    }
    this.stance = stance;
    const pace = this.step && samePoint(this.step.to, stance) && { pace: this.step.ticks / this.step.tiles };
    this.view = {
      ...view,
      tick: this.tick,
      hero: { ...hero, ...stance },
      actors: actors.map((actor) => (actor.id === hero.id ? { ...actor, ...stance, ...pace } : actor)),
      chance: samePoint(stance, hero) ? view.chance : null,
    };
  }
}
