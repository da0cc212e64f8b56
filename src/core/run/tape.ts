import manifest from '../../../package.json' with { type: 'json' };
import type { Chunks } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { pack } from '../pack.ts';
import { savedTapes } from './open.ts';
import { LONGEST_TRAIL, Recorder } from './recorder.ts';
import type { Run, Step } from './run.ts';
import { seal } from './seal.ts';
import { START_PREFIX, STEPS_CHUNK, TAPE_VERSION, lengthOf, readTape, type TapeData } from './tape-format.ts';

export const BUILD = manifest.version;
export const REPLAY_EXTENSION = '.glyphreplay';
/** A game of turns is checked against a hash after this many commands. */
const TURNS_A_TRAIL = 100;

function prefixed(chunks: Chunks, isWanted: (name: string) => boolean): Chunks {
  const wanted = Object.entries(chunks).filter(([name]) => isWanted(name));
  return Object.fromEntries(wanted.map(([name, bytes]) => [START_PREFIX + name, bytes]));
}

/**
 * A recorder that keeps every trail, each with the hash of the state at its end. It is saved with its run, and goes on
 * when that is loaded. One that cannot be read or has grown too long starts again, so that it never costs a save.
 */
export class Tape extends Recorder {
  private data!: TapeData;
  private first!: Chunks;
  private positions!: Map<string, number>;

  /** Call it before the run takes a step. */
  constructor(run: Run) {
    super(run, run.rules.advance ? LONGEST_TRAIL : TURNS_A_TRAIL);
    if (!this.resume(savedTapes.get(run) ?? {})) this.restart();
    run.recording = () => this.chunks();
  }

  /** The whole recording as a file to watch. */
  export(): Uint8Array {
    const state = this.run.state();
    const unchanging = prefixed(state.chunks, (name) => this.isUnchanging(name));
    return seal({ ...state, chunks: { ...this.chunks(this.run.hash()), ...unchanging } });
  }

  protected override endTrail(): void {
    this.data.trails.push({ steps: this.numbered(this.steps), hash: this.run.hash() });
    super.endTrail();
    const length = this.data.trails.reduce((sum, { steps }) => sum + lengthOf(steps), 0);
    if (length > LIMITS.tapeLength - 2 * LONGEST_TRAIL) this.restart();
  }

  /** A player's own tables may be large, so a save holds them only once. */
  private isUnchanging(chunk: string): boolean {
    return this.run.rules.longChunks?.includes(chunk) === true;
  }

  private restart(): void {
    const { games, chunks } = this.start;
    this.data = { version: TAPE_VERSION, build: BUILD, games: [...games], commands: [], trails: [] };
    this.first = prefixed(chunks, (name) => !this.isUnchanging(name));
    this.positions = new Map();
  }

  private resume(saved: Chunks): boolean {
    try {
      this.data = readTape(saved);
    } catch {
      return false;
    }
    const last = this.data.trails.at(-1);
    if (last) last.hash ??= this.run.hash();
    this.first = Object.fromEntries(Object.entries(saved).filter(([name]) => name.startsWith(START_PREFIX)));
    this.positions = new Map(this.data.commands.map((command, at) => [command, at]));
    return this.data.version === TAPE_VERSION;
  }

  private numbered(steps: readonly Step[]): number[] {
    return steps.map((step) => {
      if (typeof step === 'number') return step;
      const text = JSON.stringify(step);
      if (!this.positions.has(text)) this.positions.set(text, this.data.commands.push(text) - 1);
      return 0 - this.positions.get(text)!;
    });
  }

  /** Without a hash, the last trail gets one when its save is loaded. */
  private chunks(hash?: string): Chunks {
    const last = this.steps.length > 0 || hash ? [{ steps: this.numbered(this.steps), ...(hash && { hash }) }] : [];
    return { ...this.first, [STEPS_CHUNK]: pack({ ...this.data, trails: [...this.data.trails, ...last] }) };
  }
}
