import { DIRECTIONS, stepsBetween, toward, type Direction } from '../src/core/grid.ts';
import { pick, stream } from '../src/core/random.ts';
import { seconds } from '../src/core/time.ts';
import type { AdventureCommand } from '../src/games/adventure/engine/commands.ts';
import { Doorstep } from '../src/games/adventure/engine/view/doorstep.ts';
import type { Frame } from '../src/online/net/frame.ts';
import type { Link } from '../src/online/net/link.ts';

const CHASE = 12;

/** A player who never rests: it roams, goes for any foe that it sees, and hits it. It is cheap, so that hundreds can share a core. */
export class Fighter {
  frames = 0;
  /** Hits given or taken in its sight. */
  hits = 0;
  private readonly random;
  private readonly doorstep = new Doorstep();
  private heading: Direction;
  private strayUntil = 0;

  constructor(
    readonly link: Link,
    seed: string,
  ) {
    this.random = stream(seed, 'fighter');
    this.heading = pick(this.random, DIRECTIONS);
    link.onFrame((frame) => {
      this.frames++;
      this.doorstep.follow(frame.view);
      this.hits += frame.events.filter(({ type }) => type === 'hit').length;
      if (link.pending.length === 0) link.send(this.decide(frame));
    });
  }

  private decide({ view, refusals }: Frame): AdventureCommand {
    const { hero, actors, dialog, tick } = view;
    if (hero.fate) return { type: 'respawn' };
    const aside = (): Direction => DIRECTIONS[(DIRECTIONS.indexOf(this.heading) + pick(this.random, [1, 3])) % 4]!;
    const isTurnedBack = this.doorstep.bars({ type: 'move', direction: hero.facing });
    if (dialog || refusals.length > 0 || isTurnedBack) [this.heading, this.strayUntil] = [aside(), tick + seconds(1)];
    const [foe] = actors
      .filter(({ side }) => side === 'wild')
      .sort((a, b) => stepsBetween(a, hero) - stepsBetween(b, hero));
    const gap = foe ? stepsBetween(foe, hero) : Infinity;
    if (gap <= 1) return { type: 'attack' };
    const direction = gap <= CHASE && tick > this.strayUntil ? toward(hero, foe!) : this.heading;
    return { type: 'move', direction, slide: pick(this.random, DIRECTIONS) };
  }
}
