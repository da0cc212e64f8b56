import type { Command, GameEvent, Summary } from '../game.ts';
import { quote } from '../options.ts';
import { open } from './open.ts';
import type { Registry, Run } from './run.ts';
import { SaveError } from './save-error.ts';
import { START_PREFIX, STEPS_CHUNK, TAPE_VERSION, readTape, type TapeData } from './tape-format.ts';
import { BUILD } from './tape.ts';
import { unseal } from './unseal.ts';

/** A recording that cannot be shown. */
export class ReplayError extends Error {
  override name = 'ReplayError';
}

/** What one frame brought about. In a game of turns a frame is a command that was accepted, and otherwise a tick. */
export interface Frame {
  readonly command?: Command;
  readonly events: readonly GameEvent[];
}

/** A place in a recording: a step, and how many of its ticks have passed. */
interface Mark {
  run: Run;
  frame: number;
  step: number;
  spent: number;
}

/** Seeking goes back to a kept state and plays on from there. These bound the way, and the memory. */
const FRAMES_BETWEEN_MARKS = { ticks: 600, turns: 20 };
const MOST_MARKS = 200;

function read(registry: Registry, file: Uint8Array): { tape: TapeData; run: Run; summary: Summary } {
  try {
    const { chunks, summary } = unseal(file);
    if (!(STEPS_CHUNK in chunks)) throw new ReplayError('This file is a save, and not a replay.');
    const tape = readTape(chunks);
    if (tape.version > TAPE_VERSION) throw new ReplayError('This replay is from a newer Glyphbound.');
    if (tape.trails.at(-1)?.hash === undefined) throw new ReplayError('This file is a save, and not a replay.');
    const first = Object.entries(chunks).filter(([name]) => name.startsWith(START_PREFIX));
    const start = Object.fromEntries(first.map(([name, bytes]) => [name.slice(START_PREFIX.length), bytes]));
    return { tape, summary, run: open(registry, { games: tape.games, summary, chunks: start }) };
  } catch (error) {
    if (error instanceof ReplayError) throw error;
    const { message } = error as Error;
    throw new ReplayError(
      error instanceof SaveError ? message.replace(/\bsave\b/g, 'replay') : `This replay is damaged: ${message}.`,
    );
  }
}

/** Shows a recording frame by frame. All of it is played and checked first, so that no wrong game is ever shown. */
export class Viewing {
  /** Of the run at its end. */
  readonly summary: Summary;
  readonly isRealTime: boolean;
  /** How many frames there are. */
  length = 0;
  private readonly tape: TapeData;
  private readonly steps: readonly number[];
  private readonly marks: Mark[] = [];
  private at: Mark;
  /** Of the frame under way. */
  private events: GameEvent[] = [];

  /** Throws a `ReplayError`. Follow it with `check`. */
  constructor(registry: Registry, file: Uint8Array) {
    const { tape, run, summary } = read(registry, file);
    [this.tape, this.summary, this.isRealTime] = [tape, summary, run.rules.advance !== undefined];
    this.steps = tape.trails.flatMap(({ steps }) => steps);
    this.at = { run, frame: 0, step: 0, spent: 0 };
  }

  /** It is another object after each `seek`. */
  get run(): Run {
    return this.at.run;
  }

  get frame(): number {
    return this.at.frame;
  }

  /** Plays it through, and yields the share that is done now and then. Throws a `ReplayError` at a wrong hash. */
  *check(): Generator<number, void> {
    const ticks = this.steps.reduce((sum, step) => sum + Math.max(0, step), 0);
    const { ticks: tickGap, turns: turnGap } = FRAMES_BETWEEN_MARKS;
    const gap = Math.max(this.isRealTime ? tickGap : turnGap, (ticks || this.steps.length) / MOST_MARKS);
    let end = 0;
    for (const { steps, hash } of this.tape.trails) {
      for (end += steps.length; this.at.step < end; this.advance()) {
        if (this.at.frame < gap * this.marks.length) continue;
        this.marks.push({ ...this.at, run: this.run.clone() });
        yield this.at.step / this.steps.length;
      }
      if (hash !== this.run.hash())
        throw new ReplayError(
          `This replay was recorded with other rules, so it would show a wrong game. It is from Glyphbound ${quote(this.tape.build)}, and this is ${quote(BUILD)}.`,
        );
    }
    if (this.marks.length === 0) this.marks.push({ ...this.at, run: this.run.clone() });
    this.length = this.at.frame;
    this.seek(0);
  }

  /** Goes one frame on. Returns nothing at the end. */
  next(): Frame | undefined {
    const { frame } = this.at;
    let command: Command | undefined;
    this.events = [];
    while (this.at.frame === frame && this.at.step < this.steps.length) command = this.advance();
    if (this.at.frame === frame) return undefined;
    // A run may end on a command, with no tick after it.
    while (this.at.frame === this.length && this.at.step < this.steps.length) this.advance();
    return { command, events: [...this.events, ...this.run.tick(0)] };
  }

  seek(frame: number): void {
    const mark = this.marks.findLast((each) => each.frame <= frame) ?? this.marks[0]!;
    this.at = { ...mark, run: mark.run.clone() };
    while (this.at.frame < frame && this.next());
  }

  /** Takes one command, or one tick of a step. */
  private advance(): Command | undefined {
    const { at } = this;
    const step = this.steps[at.step]!;
    if (step > 0) {
      this.events = at.run.tick();
      at.frame++;
      if (++at.spent === step) [at.step, at.spent] = [at.step + 1, 0];
      return undefined;
    }
    at.step++;
    const command = this.commandAt(-step);
    if (at.run.send(command).ok && !this.isRealTime) at.frame++;
    return command;
  }

  private commandAt(position: number): Command {
    try {
      return JSON.parse(this.tape.commands[position]!) as Command;
    } catch {
      throw new ReplayError('This replay is damaged: one of its commands is not JSON.');
    }
  }
}
