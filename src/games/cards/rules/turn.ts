import type { Emit } from '../../../core/game.ts';
import { PLAIN_HYPE, hypeText, type Seat } from './band.ts';
import type { CardType, Tune } from './card.ts';
import type { CardsEvent, Cause, Side } from './events.ts';
import type { Foe, Intent } from './foe.ts';
import type { Perks } from './perks.ts';
import { MOST, copyOf, type Standing } from './standing.ts';
import { shapeOf, type Shape } from './tune.ts';

/** All that a turn depends on, apart from its tune. */
export interface Situation {
  readonly standing: Standing;
  readonly perks: Perks;
  readonly band: readonly Seat[];
  readonly foe: Foe;
  readonly intent: Intent;
  /** How many cards are in the hand, with those on the staff. */
  readonly handSize: number;
}

const NO_SHAPES: readonly Shape[] = [];
const OWN_BONUSES: Readonly<Record<Shape, Shape | null>> = { climb: 'climb', fall: 'fall', echo: 'echo' };

/** One turn being played out on a copy of the standing. Cards, musicians and foes change the fight only through it. */
export class Turn {
  readonly now: Standing;
  readonly perks: Perks;
  /** How many slots are empty. */
  readonly rests: number;
  shape: Shape | null;
  /** Further shapes that the tune counts as, and is paid for. */
  alsoShapes = NO_SHAPES;
  /** The Groove that cards add. */
  groove = 0;
  /** The Groove that the opening leaves, before any card or augment adds to it. */
  openingGroove = 0;
  keptGroove = false;
  /** The slot being played. */
  slot = 0;
  cheer: number;
  /** Added to the next card, which is then doubled. */
  accent: number | null = null;
  thorns: number;
  /** Hits landed so far. */
  hits = 0;
  /** Those that the cards landed. It is known once they are done. */
  cardHits = 0;
  /** The share of leftover block that lasts into the next turn, and the block that is added to it then. */
  blockKept = 0;
  nextBlock = 0;
  /** Which cards stay in the hand. */
  keepsPlayed = false;
  keepsUnplayed = false;
  stunned = false;
  /** The foe's move is only its attack. */
  interrupted = false;
  /** Each hit of the foe's attack, once all is counted. It stays null if the foe does not move. */
  foeDamage: number | null = null;

  // What the band may change.
  /** The seat whose musician is at work. */
  seat = 0;
  /** By slot: how often its card plays, what is added to its power, and what that is then multiplied by. */
  readonly plays = [1, 1, 1];
  readonly added = [0, 0, 0];
  readonly times = [1, 1, 1];
  hypePerHit = 0;
  /** How often Earworm hurts after the tune. */
  stings = 1;
  /** The Hype that the first card meets. */
  openingHype = PLAIN_HYPE;
  private hypeAdded = 0;
  private hypeFactor = 1;

  // What a foe's rule may bend.
  /** For each shape, the shape whose bonus it earns. */
  bonuses = OWN_BONUSES;
  readonly halved = [false, false, false];
  silenced = -1;
  lured = -1;
  hitLimit = MOST;
  /** Taken off each hit on the foe. */
  armour = 0;
  /** How many hits the foe dodges. */
  dodges = 0;
  extraAttack = 0;
  pierces: boolean;
  /** Whether the tune gives the foe what it asks for, if it asks. */
  heeded: boolean | null = null;

  constructor(
    readonly situation: Situation,
    readonly tune: Tune,
    readonly emit?: Emit<CardsEvent>,
  ) {
    this.now = copyOf(situation.standing);
    this.perks = situation.perks;
    this.rests = Number(!tune[0]) + Number(!tune[1]) + Number(!tune[2]);
    this.shape = shapeOf(tune[0]?.note, tune[1]?.note, tune[2]?.note);
    this.cheer = this.now.cheer;
    this.thorns = this.perks.thorns + this.now.thorns;
    this.pierces = situation.intent.pierces;
  }

  /** What all damage to the foe is multiplied by, in tenths. Everything that adds counts before anything multiplies. */
  get hype(): number {
    return Math.round((PLAIN_HYPE + this.perks.hype + this.now.hype + this.hypeAdded) * this.hypeFactor);
  }

  /** The shape whose bonus the tune's own shape earns. */
  get bonus(): Shape | null {
    return this.shape && this.bonuses[this.shape];
  }

  /** The notes of the tune, without its rests. */
  get notes(): number[] {
    const notes: number[] = [];
    for (const voice of this.tune) if (voice) notes.push(voice.note);
    return notes;
  }

  /** The note in a slot, counted from the one being played. */
  noteAt(offset: number): number | undefined {
    return this.slot + offset < 0 ? undefined : this.tune[this.slot + offset]?.note;
  }

  count(type: CardType): number {
    let count = 0;
    for (const voice of this.tune) if (voice?.kind.type === type) count++;
    return count;
  }

  is(shape: Shape): boolean {
    return this.shape === shape || this.alsoShapes.includes(shape);
  }

  pays(shape: Shape): boolean {
    return this.bonus === shape || this.alsoShapes.some((other) => this.bonuses[other] === shape);
  }

  countAs(shape: Shape): void {
    if (this.shape === null) this.shape = shape;
    else if (!this.is(shape)) this.alsoShapes = [...this.alsoShapes, shape];
  }

  setGroove(groove: number): void {
    this.now.groove = Math.max(0, Math.min(groove, this.perks.grooveLimit));
    this.groove = this.now.groove + this.perks.grooveBonus;
  }

  /** Shows the part of the musician at work, in at most four letters. */
  feature(text: string): void {
    this.emit?.({ type: 'band', seat: this.seat, note: this.notes[0] ?? 1, text });
  }

  addHype(tenths: number): void {
    this.hypeAdded += tenths;
    if (this.emit && tenths > 0) this.feature(`+${hypeText(tenths)}`);
  }

  multiplyHype(factor: number): void {
    this.hypeFactor *= factor;
    if (this.emit) this.feature(`x${factor}`);
  }

  playAgain(slot: number, times = 1): void {
    if (!this.tune[slot]) return;
    this.plays[slot]! += times;
    if (this.emit) this.feature('♪'.repeat(1 + times));
  }

  /** A hit on the foe. Returns the health that it took. */
  strike(damage: number): number {
    if (this.now.foeHealth === 0) return 0;
    const landed = this.hits++ < this.dodges ? 0 : Math.max(0, Math.min(damage, this.hitLimit) - this.armour);
    const amount = this.wound(landed, 'blow', damage - landed);
    this.hypeAdded += this.hypePerHit;
    if (this.now.foeHealth > 0 && !this.interrupted) this.strain(this.situation.intent.spikes);
    return amount;
  }

  /** The one way that a foe loses health, and so the one place where Hype counts. */
  wound(plain: number, by: Exclude<Cause, 'strain'>, dulled = 0): number {
    const { now } = this;
    if (now.foeHealth === 0) return 0;
    const damage = Math.floor((plain * this.hype) / PLAIN_HYPE);
    const blocked = by === 'earworm' || by === 'pierce' ? 0 : Math.min(now.foeBlock, damage);
    const amount = Math.min(damage - blocked, now.foeHealth);
    now.foeBlock -= blocked;
    now.foeHealth -= amount;
    this.emit?.({ type: 'hit', on: 'foe', amount, blocked, by, ...(dulled > 0 && { dulled }) });
    return amount;
  }

  /** A foe's hit on the bard. */
  suffer(damage: number): void {
    const { now } = this;
    const blocked = this.pierces ? 0 : Math.min(now.block, damage);
    const amount = Math.min(damage - blocked, now.health);
    now.block -= blocked;
    now.health -= amount;
    const excess = damage - blocked - amount;
    this.emit?.({ type: 'hit', on: 'bard', amount, blocked, by: 'blow', ...(excess > 0 && { excess }) });
  }

  /** Health that the bard's own tune costs. It never takes the last point. */
  strain(cost: number): void {
    const amount = Math.min(cost, this.now.health - 1);
    if (amount <= 0) return;
    this.now.health -= amount;
    this.emit?.({ type: 'hit', on: 'bard', amount, blocked: 0, by: 'strain' });
  }

  shield(amount: number): void {
    this.now.block += amount;
    this.emit?.({ type: 'block', on: 'bard', amount });
  }

  heal(most: number): void {
    const amount = Math.min(most, this.perks.maxHealth - this.now.health);
    this.now.health += amount;
    this.emit?.({ type: 'heal', on: 'bard', amount });
  }

  healFoe(most: number): void {
    const amount = Math.min(most, this.now.foeMaxHealth - this.now.foeHealth);
    this.now.foeHealth += amount;
    this.emit?.({ type: 'heal', on: 'foe', amount });
  }

  tell(on: Side, text: string): void {
    this.emit?.({ type: 'status', on, text });
  }
}
