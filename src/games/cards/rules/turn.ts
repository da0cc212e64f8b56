import type { Emit } from '../../../core/game.ts';
import type { Tune } from './card.ts';
import type { CardsEvent, Cause, Side } from './events.ts';
import type { Foe, Intent } from './foe.ts';
import type { Perks } from './perks.ts';
import { MOST, copyOf, type Standing } from './standing.ts';
import { shapeOf, type Shape } from './tune.ts';

/** All that a turn depends on, apart from its tune. */
export interface Situation {
  readonly standing: Standing;
  readonly perks: Perks;
  readonly foe: Foe;
  readonly intent: Intent;
}

/** One turn being played out on a copy of the standing. Effects and gimmicks change the fight only through it. */
export class Turn {
  readonly now: Standing;
  readonly perks: Perks;
  readonly shape: Shape | null;
  /** The shape whose bonus is paid. */
  bonus: Shape | null;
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
  keepsBlock = false;
  stunned = false;
  /** Each hit of the foe's attack, once all is counted. It stays null if the foe does not move. */
  foeDamage: number | null = null;

  // What a gimmick may bend.
  readonly halved = [false, false, false];
  silenced = -1;
  lured = -1;
  hitLimit = MOST;
  extraAttack = 0;
  /** Whether the tune gives the boss what it asks for, if it asks. */
  heeded: boolean | null = null;

  constructor(
    readonly situation: Situation,
    readonly tune: Tune,
    readonly emit?: Emit<CardsEvent>,
  ) {
    this.now = copyOf(situation.standing);
    this.perks = situation.perks;
    this.bonus = this.shape = shapeOf(tune[0]?.note, tune[1]?.note, tune[2]?.note);
    this.cheer = this.now.cheer;
    this.thorns = this.perks.thorns;
  }

  /** The note in a slot, counted from the one being played. */
  noteAt(offset: number): number | undefined {
    return this.slot + offset < 0 ? undefined : this.tune[this.slot + offset]?.note;
  }

  setGroove(groove: number): void {
    this.now.groove = Math.max(0, Math.min(groove, this.perks.grooveLimit));
    this.groove = this.now.groove + this.perks.grooveBonus;
  }

  /** A card's hit on the foe. Returns the health that it took. */
  strike(damage: number): number {
    if (this.now.foeHealth === 0) return 0;
    const amount = this.wound(Math.min(damage, this.hitLimit), 'blow');
    if (this.now.foeHealth > 0) this.strain(this.situation.intent.spikes);
    return amount;
  }

  /** The one way that a foe loses health. */
  wound(damage: number, by: Exclude<Cause, 'strain'>): number {
    const { now } = this;
    if (now.foeHealth === 0) return 0;
    const blocked = by === 'earworm' || by === 'pierce' ? 0 : Math.min(now.foeBlock, damage);
    const amount = Math.min(damage - blocked, now.foeHealth);
    now.foeBlock -= blocked;
    now.foeHealth -= amount;
    this.emit?.({ type: 'hit', on: 'foe', amount, blocked, by });
    return amount;
  }

  /** A foe's hit on the bard. */
  suffer(damage: number, pierces: boolean): void {
    const { now } = this;
    const blocked = pierces ? 0 : Math.min(now.block, damage);
    const amount = Math.min(damage - blocked, now.health);
    now.block -= blocked;
    now.health -= amount;
    this.emit?.({ type: 'hit', on: 'bard', amount, blocked, by: 'blow' });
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

  tell(on: Side, text: string): void {
    this.emit?.({ type: 'status', on, text });
  }
}
