import { STEPS, stepsBetween, toward, type Point } from '../../../core/grid.ts';
import { hashPoint } from '../../../core/hash.ts';
import { textWidth } from '../../../glyphs/draw-list.ts';
import {
  BROWN,
  LIGHT_BLUE,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  PINK,
  VGA,
  WHITE,
  YELLOW,
  solid,
} from '../../../glyphs/palette.ts';
import type { AdventureEvent, Cue } from '../engine/events.ts';
import { NUMBER_SECONDS, spriteOf } from './draw-actors.ts';
import type { Puppet, Puppets } from './motion.ts';
import type { Shot } from './shot.ts';
import { SLASHES, SPARK } from './sprites/marks.ts';
import { TILE_WIDTH } from './tile.ts';

/** Something short-lived that the rules know nothing of. `share` runs from 0 to 1 over its life. */
interface Flourish {
  readonly seconds: number;
  readonly draw: (shot: Shot, share: number) => void;
  /** For the number of a blow. */
  readonly hit?: { readonly actor: number; readonly damage: number };
}

const INKS = VGA.map((_, colour) => solid(colour));

interface Burst {
  readonly colours: readonly number[];
  readonly count: number;
  /** How far the sparks fly, in pixels. */
  readonly spread: number;
  /** Negative sparks rise. */
  readonly fall: number;
}

const BURSTS: Partial<Record<Cue, Burst>> = {
  splash: { colours: [LIGHT_CYAN, LIGHT_BLUE], count: 5, spread: 12, fall: 8 },
  fizzle: { colours: [WHITE], count: 3, spread: 8, fall: 4 },
  smash: { colours: [BROWN, YELLOW, 4], count: 12, spread: 18, fall: 14 },
  unlock: { colours: [YELLOW, WHITE], count: 8, spread: 14, fall: 4 },
  level: { colours: [LIGHT_GREEN, YELLOW, WHITE], count: 28, spread: 34, fall: -22 },
  quest: { colours: [YELLOW, WHITE], count: 18, spread: 26, fall: -16 },
  triumph: { colours: [YELLOW, WHITE, LIGHT_CYAN, PINK], count: 48, spread: 70, fall: -20 },
  halo: { colours: [YELLOW, WHITE], count: 12, spread: 12, fall: -26 },
  respawn: { colours: [YELLOW, WHITE], count: 20, spread: 24, fall: -16 },
  chop: { colours: [BROWN, LIGHT_GREEN], count: 9, spread: 16, fall: 14 },
  mine: { colours: [WHITE, 7, YELLOW], count: 9, spread: 16, fall: 14 },
  pick: { colours: [LIGHT_GREEN], count: 4, spread: 10, fall: 8 },
  plant: { colours: [BROWN, 4], count: 5, spread: 8, fall: 6 },
  bite: { colours: [WHITE, LIGHT_CYAN], count: 12, spread: 16, fall: 6 },
  blink: { colours: [LIGHT_CYAN, WHITE], count: 10, spread: 14, fall: 0 },
  roll: { colours: [WHITE, 7], count: 7, spread: 12, fall: 2 },
  counter: { colours: [WHITE, LIGHT_CYAN], count: 16, spread: 30, fall: 0 },
  block: { colours: [WHITE, LIGHT_CYAN], count: 8, spread: 18, fall: 0 },
  craft: { colours: [YELLOW, WHITE], count: 10, spread: 16, fall: -8 },
  heal: { colours: [LIGHT_GREEN], count: 6, spread: 10, fall: -16 },
};
const DEATH: Burst = { colours: [WHITE, PINK, LIGHT_CYAN, 7], count: 14, spread: 20, fall: 6 };

function burst(at: Point, { colours, count, spread, fall }: Burst): Flourish {
  return {
    seconds: 0.3 + spread / 70,
    draw(shot, share) {
      const out = 1 - (1 - share) * (1 - share);
      for (let spark = 0; spark < count; spark++) {
        const roll = hashPoint(at.x + spark, at.y, count);
        const [angle, reach] = [
          (2 * Math.PI * spark) / count + (roll & 7) / 8,
          spread * out * (0.5 + ((roll >>> 8) & 7) / 14),
        ];
        const [x, y] = [
          shot.x(at.x) + 8 + reach * Math.cos(angle),
          shot.y(at.y) + 7 + reach * Math.sin(angle) + fall * share * share,
        ];
        shot.list.sprite(SPARK, x, y, INKS[colours[spark % colours.length]!]);
      }
    },
  };
}

function rising(text: string, at: Point, colour: number): Flourish {
  return {
    seconds: NUMBER_SECONDS,
    draw: (shot, share) => {
      // Neighbours' numbers rise to different heights, so that 14 beside 14 does not read as 1414.
      const lift = 20 + (text.length > 1 ? 11 * (at.x & 1) : 0) + 12 * (1 - (1 - share) * (1 - share) * (1 - share));
      shot.list.text(text, shot.x(at.x) + (TILE_WIDTH - textWidth(text)) / 2, shot.y(at.y) - lift, colour, {
        outlined: true,
      });
    },
  };
}

/** A whole number, and never 0. */
export function brief(amount: number): string {
  return String(Math.max(1, Math.round(amount)));
}

/** A slain creature is thrown away from the hero, as a white shape. */
function fling(puppet: Puppet, from: Point): Flourish {
  const { x, y } = puppet;
  const away = STEPS[toward(from, puppet.actor)];
  return {
    seconds: 0.2,
    draw(shot, share) {
      const tiles = 1.2 * share * (2 - share);
      if (shot.gallery.breeds[puppet.actor.kind]?.isDrawnByBoss) return;
      shot.list.sprite(
        spriteOf(shot.gallery, puppet, 0),
        shot.x(x + away.x * tiles),
        shot.y(y + away.y * tiles),
        INKS[share < 0.5 ? WHITE : 7],
      );
    },
  };
}

/** Numbers, sparks, slashes and flying loot, made from the events of the rules. */
export class Flourishes {
  /** `opened` is when the first of the blows landed that a number adds up. */
  private running: (Flourish & { start: number; opened: number })[] = [];

  constructor(private readonly puppets: Puppets) {}

  clear(): void {
    this.running = [];
  }

  absorb(event: AdventureEvent, start: number): void {
    // Each actor has one number. It adds up a flurry, but not a whole fight, which would read as one huge blow.
    const old = event.type === 'hit' && this.running.find(({ hit }) => hit?.actor === event.actor);
    if (old) this.running.splice(this.running.indexOf(old), 1);
    const tally = old && start < old.opened + NUMBER_SECONDS && old;
    for (const flourish of this.flourishesOf(tally ? { ...event, damage: event.damage + tally.hit!.damage } : event))
      this.running.push({ ...flourish, start, opened: tally ? tally.opened : start });
  }

  draw(shot: Shot): void {
    if (this.running.length === 0) return;
    this.running = this.running.filter(({ start, seconds }) => shot.time < start + seconds);
    for (const { start, seconds, draw } of this.running) draw(shot, (shot.time - start) / seconds);
  }

  private flourishesOf(event: AdventureEvent): Flourish[] {
    switch (event.type) {
      case 'cue': {
        const sparks = BURSTS[event.cue];
        return [
          ...(sparks ? [burst(event, sparks)] : []),
          ...(event.cue === 'counter' ? [rising('Counter!', { x: event.x, y: event.y - 1 }, LIGHT_CYAN)] : []),
        ];
      }
      case 'swung':
        return event.tiles.map((at) => ({
          seconds: 0.13,
          draw: (shot) => shot.list.sprite(SLASHES[event.direction], shot.x(at.x), shot.y(at.y)),
        }));
      case 'hit': {
        const colour =
          this.puppets.get(event.actor)?.actor.role === 'hero' ? LIGHT_RED : event.critical ? YELLOW : WHITE;
        return [{ ...rising(`${brief(event.damage)}${event.critical ? '!' : ''}`, event, colour), hit: event }];
      }
      case 'healed':
        return [
          rising(
            `+${brief(event.amount)}`,
            { x: event.x, y: event.y + (event.pool === 'mana' ? 0.8 : 0) },
            event.pool === 'mana' ? LIGHT_CYAN : LIGHT_GREEN,
          ),
        ];
      case 'slain': {
        const puppets = [...this.puppets.all()];
        const victim = puppets.find(({ actor }) => actor.kind === event.breed && stepsBetween(actor, event) <= 1);
        const hero = puppets.find(({ actor }) => actor.role === 'hero');
        return [burst(event, DEATH), ...(victim && hero ? [fling(victim, hero.actor)] : [])];
      }
      case 'word': {
        const hero = this.puppets.get(event.actor);
        if (!hero) return [];
        return [
          { seconds: 0.8, draw: (shot, share) => shot.gallery.spelling?.drawWord(shot, hero, event.word, share) },
        ];
      }
      case 'collected':
        return [this.flight(event)];
      default:
        return [];
    }
  }

  private flight({ hero, item, x, y }: Point & { hero: number; item: string }): Flourish {
    return {
      seconds: 0.28,
      draw: (shot, share) => {
        const to = this.puppets.get(hero) ?? { x, y };
        const pull = share * share;
        shot.list.sprite(
          shot.gallery.item(item),
          shot.x(x + (to.x - x) * pull),
          shot.y(y + (to.y - y) * pull) - 10 * Math.sin(Math.PI * share),
        );
      },
    };
  }
}
