import { clamp, samePoint, type Box, type Point, type Size } from '../../../core/grid.ts';
import type { AdventureView } from '../engine/view/view.ts';
import { BOSS_BAR } from './draw-bout.ts';
import { BOTTOM_BAR, TOP_BAR } from './hud.ts';
import { TILE_HEIGHT, TILE_WIDTH } from './tile.ts';

const PAN_SECONDS = 0.7;

/** The walled arena or the dungeon's room that has shut the hero in. */
export function shutRoomOf({ bout, floor }: AdventureView): Box | undefined {
  if (bout?.setting === 'walled' && (bout.state === 'fighting' || bout.isTriumph)) return bout.box;
  return floor?.isShut ? floor.rooms.find(({ id }) => id === floor.here)!.box : undefined;
}

/** The room that the picture is fitted to. In a dungeon that holds between fights too, so that the scale seldom changes. */
export function fittedRoomOf(view: AdventureView): Box | undefined {
  const room = view.floor?.rooms.find(({ id }) => id === view.floor!.here);
  const isWalled = view.bout?.setting === 'walled' || room?.kind === 'boss';
  const shut = shutRoomOf(view);
  // A boss's bar and caption take some rows.
  return isWalled ? shut && { ...shut, height: shut.height + 2 + Math.ceil(BOSS_BAR / TILE_HEIGHT) } : room?.box;
}

/** Where the camera looks: at the hero, or in a shut room or one with goods at as much of it as fits. */
export class Framing {
  /** How far the camera has gone over to the room, from 0 to 1. */
  private share = 0;
  private room?: Box;
  /** The height that a boss's bar takes from the picture. */
  private bar = 0;

  cut(): void {
    this.share = 0;
  }

  follow(hero: Point, view: AdventureView, size: Size, elapsed: number, showroom?: Box): Point {
    const wanted = shutRoomOf(view) ?? showroom;
    // From one room to the next it goes by way of the hero, and so never leaps.
    const isHeld = wanted && (this.share === 0 || samePoint(wanted, this.room!));
    if (isHeld) [this.room, this.bar] = [wanted, view.bout ? BOSS_BAR : 0];
    this.share = clamp(this.share + (isHeld ? elapsed : -elapsed) / PAN_SECONDS, 0, 1);
    if (!this.room || this.share === 0) return hero;
    const { x, y, width, height } = this.room;
    const eased = this.share * this.share * (3 - 2 * this.share);
    const rows = (size.height - TOP_BAR - BOTTOM_BAR - this.bar) / TILE_HEIGHT;
    return {
      x: hero.x + eased * (framed(hero.x, x, width, size.width / TILE_WIDTH) - hero.x),
      y: hero.y + eased * (framed(hero.y, y, height, rows) - this.bar / TILE_HEIGHT / 2 - hero.y),
    };
  }
}

/** Along one axis: the middle of a room that fits, and otherwise the hero, kept off its walls. */
function framed(hero: number, start: number, length: number, shown: number): number {
  const middle = start + (length - 1) / 2;
  const slack = length <= shown ? 0 : (length + 2 - shown) / 2;
  return clamp(hero, middle - slack, middle + slack);
}
