import { OK, refuse, type Command, type Result } from '../../../../core/game.ts';
import { check } from '../../../../core/schema.ts';
import { TICKS_PER_SECOND, seconds } from '../../../../core/time.ts';
import { commandSchema, type AdventureCommand } from '../commands.ts';
import type { AdventureEvent } from '../events.ts';
import { join } from '../hero/join.ts';
import { destroy, takeAt } from '../items/ledger.ts';
import { legalCommands, perform } from '../play.ts';
import type { Hero } from '../state/actor.ts';
import type { Stack } from '../state/stack.ts';
import { dialogOf } from '../view/dialog.ts';
import { settle, tick } from '../world/tick.ts';
import { characterOf, type Character } from './character.ts';
import { matches } from './match-of.ts';
import type { Ending, Entrant, Mode, Seat } from './mode.ts';
import { MOST_PARCELS, deliver } from './parcels.ts';
import { SharedWorld } from './shared-world.ts';

const IDLE_TICKS = seconds(3);

export type Phase = 'gathering' | 'playing' | 'over';

/** A prize, which reaches its character by mail. */
export interface Award {
  readonly key: string;
  readonly reason: string;
  readonly stacks: readonly Stack[];
}

/** One mode in play. */
export class Match<State = unknown> {
  readonly world: SharedWorld;
  readonly state: State;
  /** By hero id, in order of joining. */
  readonly seats = new Map<number, Seat>();
  phase: Phase;
  ending?: Ending;
  /** What has happened since the end of the last tick. */
  events: AdventureEvent[] = [];
  /** These two only grow, and whoever stores the match keeps count of how far it has got. */
  readonly awards: Award[] = [];
  readonly pledges: string[] = [];

  constructor(
    readonly mode: Mode<State>,
    seed: string,
  ) {
    this.world = new SharedWorld(mode.content, seed, ({ leftBy, stack }) =>
      this.seats.get(leftBy!)?.parcels.push(stack),
    );
    this.world.emit = (event) => void this.events.push(event);
    this.state = mode.create(seed);
    this.phase = mode.gathers ? 'gathering' : 'playing';
    matches.set(this.world, this);
  }

  /** The person who has been here longest, of those who are not away. */
  get host(): Seat | undefined {
    for (const seat of this.seats.values()) if (seat.kind !== 'bot' && !seat.isAway) return seat;
    return undefined;
  }

  get isFull(): boolean {
    return this.seats.size >= this.mode.seats.most;
  }

  whyNotJoin(entrant: Entrant): string | undefined {
    return this.phase === 'over' ? 'That match is over.' : this.mode.barred?.(this, entrant);
  }

  /** The caller has asked `isFull` and `whyNotJoin`. */
  join(entrant: Entrant): Seat {
    const { key, kind, name, estate, character, mail = [] } = entrant;
    const stage = this.world.open(this.mode.entrance(this));
    const hero = join(stage, { name, class: entrant.class, id: this.world.nextHeroId(), past: character?.past });
    const seat: Seat = { key, kind, estate, hero, parcels: character?.parcels ?? [], stirredAt: stage.tick };
    this.seats.set(hero.id, seat);
    deliver(stage, seat, mail);
    this.mode.joined?.(this, seat);
    settle(this.world, hero);
    return seat;
  }

  /** Afterwards `characterOf` gives all that the hero left with. */
  leave(seat: Seat): void {
    this.mode.leaving?.(this, seat);
    this.world.dismiss(seat.hero);
    this.seats.delete(seat.hero.id);
  }

  /** What lies on the ground, in a tombstone or with a thief is counted among the parcels, and so survives the room. */
  characterOf({ hero, parcels }: Seat): Character {
    const lying = this.world.dropsOf(hero).map(({ stack }) => stack);
    const character = characterOf(hero, [...parcels, ...lying, ...(hero.tomb?.stacks ?? []), ...(hero.stolen ?? [])]);
    return this.mode.keeps?.(character) ?? character;
  }

  begin(): Result {
    if (this.phase !== 'gathering') return refuse('The match has begun already.');
    const { least } = this.mode.seats;
    if (this.seats.size < least) return refuse(`It takes at least ${least} players. Bots can fill the seats.`);
    this.phase = 'playing';
    this.mode.begin?.(this);
    return OK;
  }

  /** Takes any value, and refuses what is no command of the adventure or the mode. */
  send(seat: Seat, command: Command): Result {
    if (this.phase === 'over') return refuse('The match is over.');
    const read = check(commandSchema, command);
    const own = 'fault' in read && this.mode.commands ? check(this.mode.commands, command) : read;
    if ('fault' in own) return refuse('That is not a command.');
    seat.boundFor = undefined;
    seat.stirredAt = this.world.saga.tick;
    const result = 'value' in read ? this.obey(seat, read.value) : this.mode.perform!(this, seat, own.value);
    if (result.ok && this.seats.has(seat.hero.id)) settle(this.world, seat.hero);
    return result;
  }

  private obey(seat: Seat, command: AdventureCommand): Result {
    const { hero } = seat;
    const stage = this.world.stageOf(hero);
    const answer = this.mode.intercept?.(this, seat, command);
    if (answer) return answer;
    if (command.type === 'choose') {
      const option = dialogOf(stage, hero)?.options.find(
        (offer) => offer.command.type === 'choose' && offer.command.option === command.option,
      );
      if (option?.opens) return refuse('Tavern games are for solo play: the others cannot wait for you.');
    }
    if (command.type === 'drop' && hero.bag[command.index]) {
      // Bots cost nothing to call, so their things must never reach a player.
      if (seat.kind === 'bot') {
        destroy(stage, [takeAt(stage, hero, command.index)], 'discarded');
        return OK;
      }
      if (seat.parcels.length + this.world.dropsOf(hero).length >= MOST_PARCELS)
        return refuse("You have left too much lying about. Clear it at the City's post office.");
    }
    return perform(stage, hero, command);
  }

  /** The adventure's commands that are possible now. The mode may still refuse some. */
  legal({ hero }: Seat): AdventureCommand[] {
    return this.phase === 'over' ? [] : legalCommands(this.world.stageOf(hero), hero);
  }

  /** One tick. Returns all that has happened since the last. */
  advance(): AdventureEvent[] {
    if (this.phase !== 'over' && this.seats.size > 0) {
      tick(this.world, this.mode.isPeaceful ? this.wakeful() : undefined);
      if (this.phase === 'playing') this.mode.advance?.(this);
    }
    const { events } = this;
    this.events = [];
    return events;
  }

  /** The heroes who need the next tick. Whatever comes to an idle one, such as healing, comes on a whole second. */
  private wakeful(): readonly Hero[] {
    const { tick: now, heroes } = this.world.saga;
    if ((now + 1) % TICKS_PER_SECOND === 0) return heroes;
    const wakeful: Hero[] = [];
    for (const { hero, stirredAt } of this.seats.values())
      if (now - stirredAt < IDLE_TICKS || hero.line || hero.conditions.length > 0) wakeful.push(hero);
    return wakeful;
  }

  /** Each character gets the prize for one reason once in a match, even if it has left. Bots get none. */
  award({ key, kind }: Pick<Seat, 'key' | 'kind'>, stacks: readonly Stack[], reason = 'match'): void {
    if (kind === 'bot' || this.awards.some((award) => award.key === key && award.reason === reason)) return;
    this.awards.push({ key, reason, stacks: stacks.map((stack) => ({ ...stack })) });
  }

  /** Asks for everything to be stored at once, with a record of why. The mode's `kept` gets the number returned here. */
  pledge(record: string): number {
    return this.pledges.push(record) - 1;
  }

  end(ending: Ending): void {
    this.ending ??= ending;
    this.phase = 'over';
  }

  /** The places that may soon be entered, and are not generated yet. */
  unmade(): string[] {
    const portals = this.world.placesInReach(true);
    return [...new Set([this.mode.entrance(this), ...(this.mode.upcoming?.(this) ?? []), ...portals])].filter(
      (place) => !this.world.has(place),
    );
  }
}
