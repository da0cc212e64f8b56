import type { BoutView } from '../../adventure/view/bout.ts';
import { clamp, type Point, type Size } from '../../core/grid.ts';
import { BOSS_BAR } from './draw-bout.ts';
import { BOTTOM_BAR, TOP_BAR } from './hud.ts';
import { TILE_HEIGHT, TILE_WIDTH } from './tile.ts';

const PAN_SECONDS = 0.7;

/** Where the camera looks: at the hero, or in a walled arena at as much of it as fits. */
export class Framing {
  /** How far the camera has gone over to the arena, from 0 to 1. */
  private share = 0;
  private arena?: BoutView['box'];

  cut(): void {
    this.share = 0;
  }

  follow(hero: Point, bout: BoutView | undefined, size: Size, elapsed: number): Point {
    const isOn = bout?.setting === 'walled' && (bout.state === 'fighting' || bout.isTriumph);
    if (isOn) this.arena = bout.box;
    this.share = clamp(this.share + (isOn ? elapsed : -elapsed) / PAN_SECONDS, 0, 1);
    if (!this.arena || this.share === 0) return hero;
    const { x, y, width, height } = this.arena;
    const eased = this.share * this.share * (3 - 2 * this.share);
    const rows = (size.height - TOP_BAR - BOTTOM_BAR - BOSS_BAR) / TILE_HEIGHT;
    return {
      x: hero.x + eased * (framed(hero.x, x, width, size.width / TILE_WIDTH) - hero.x),
      y: hero.y + eased * (framed(hero.y, y, height, rows) - BOSS_BAR / TILE_HEIGHT / 2 - hero.y),
    };
  }
}

/** Along one axis: the middle of an arena that fits, and otherwise the hero, kept off its walls. */
function framed(hero: number, start: number, length: number, shown: number): number {
  const middle = start + (length - 1) / 2;
  const slack = Math.max(0, (length + 2 - shown) / 2);
  return clamp(hero, middle - slack, middle + slack);
}
