import type { LegendsEvent } from '../rules/events.ts';

type Type = LegendsEvent['type'];

/** Seconds from an event's start to the next one's. Others take no time. */
const PAUSES: Partial<Record<Type, number>> = {
  hit: 0.3,
  dodged: 0.3,
  fell: 0.15,
  moved: 0.06,
  leapt: 0.1,
  unleashed: 0.2,
  skilled: 0.15,
};
const LONGEST_SHOW = 1.2;

export interface Cue<T extends Type = Type> {
  readonly event: LegendsEvent & { readonly type: T };
  /** Seconds since it began, and negative until then. */
  age: number;
}

/** Spreads a command's events over a moment, for the eye. The rules never wait for it. */
export class Playback {
  private cues: Cue[] = [];
  private waiting: Cue[] = [];
  time = 0;

  /** With `isStill`, nothing slides, lunges or flashes. */
  constructor(public isStill = false) {}

  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  /** How long it is until the last event begins. */
  get secondsLeft(): number {
    return -(this.waiting.at(-1)?.age ?? 0);
  }

  /** Whatever was still to be shown is skipped. */
  play(events: readonly LegendsEvent[]): void {
    let delay = 0;
    this.waiting = events.map((event) => {
      const cue = { event, age: -delay };
      delay += PAUSES[event.type] ?? 0;
      return cue;
    });
    this.cues = [...this.waiting];
  }

  /** Returns the events that have just begun. */
  advance(elapsed: number): LegendsEvent[] {
    this.time += elapsed;
    for (const cue of this.cues) cue.age += elapsed;
    this.cues = this.cues.filter(({ age }) => age < LONGEST_SHOW);
    const begun = this.waiting.filter(({ age }) => age >= 0);
    this.waiting = this.waiting.slice(begun.length);
    return begun.map(({ event }) => event);
  }

  of<T extends Type>(...types: T[]): Cue<T>[] {
    return this.cues.filter((cue): cue is Cue<T> => (types as Type[]).includes(cue.event.type));
  }

  /** A unit's health, before the blows that have yet to be shown. */
  shownHp(id: number, hp: number, maxHp: number): number {
    const coming = this.of('hit').filter(({ event, age }) => event.target === id && age < 0);
    return Math.min(
      maxHp,
      coming.reduce((sum, { event }) => sum + event.damage, hp),
    );
  }

  /** Whether a unit that has fallen is still to be seen standing. */
  isFalling(id: number): boolean {
    return this.of('fell').some(({ event, age }) => event.who === id && age < 0);
  }
}
