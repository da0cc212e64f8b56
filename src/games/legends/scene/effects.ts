// Blows, spells and marked attacks in flight. `part` runs from 0 to 1 over an effect's life.
import type { Box, Point } from '../../../core/grid.ts';
import { hashPoint } from '../../../core/hash.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import * as ink from '../../../glyphs/palette.ts';
import type { Element, Family } from '../rules/roster.ts';
import { between, disc, dotted } from './brushes.ts';

export const ERUPTION_SECONDS = 0.5;

const UNLEASHED: Readonly<Record<Family, readonly [glyph: string, dark: number, light: number]>> = {
  dragon: ['▲', ink.LIGHT_RED, ink.YELLOW],
  exoskeleton: ['»', ink.GREY, ink.WHITE],
  spirit: ['§', ink.MAGENTA, ink.PINK],
};

function fireball(list: DrawList, from: Point, to: Point, part: number, scale: number): void {
  [ink.RED, ink.LIGHT_RED, ink.YELLOW].forEach((colour, place) => {
    disc(list, between(from, to, Math.max(0, part - 0.12 * (2 - place))), (2 + place) * scale, 1, colour);
  });
}

function shards(list: DrawList, from: Point, to: Point, part: number, scale: number): void {
  for (const place of [-1, 0, 1]) {
    const { x, y } = between(from, to, Math.max(0, part - 0.15 * Math.abs(place)));
    list.text('♦', x - 4, y - 8 + 5 * place * scale, place === 0 ? ink.WHITE : ink.LIGHT_CYAN, { outlined: true });
  }
}

function bolt(list: DrawList, from: Point, to: Point, _part: number, scale: number): void {
  const joints = [0, 1, 2, 3, 4, 5].map((joint) => {
    const { x, y } = between(from, to, joint / 5);
    const swerve = joint % 5 === 0 ? 0 : (joint % 2 ? 4 : -4) * scale;
    return { x: x + swerve, y: y + swerve };
  });
  joints.slice(1).forEach((joint, at) => dotted(list, joints[at]!, joint, ink.YELLOW, 1 + scale, 1));
}

export const MISSILES: Readonly<Record<Element, typeof fireball>> = { fire: fireball, ice: shards, lightning: bolt };

/** The cut of a weapon or a claw across whoever it hits. */
export function slash(list: DrawList, { x, y }: Point, part: number, scale: number, cuts: number): void {
  for (let cut = 0; cut < cuts; cut++) {
    const shift = (cut - (cuts - 1) / 2) * 5 * scale;
    const [start, end] = [1, -1].map((side) => ({ x: x + shift + 9 * scale * side, y: y - 9 * scale * side }));
    dotted(
      list,
      between(start!, end!, Math.max(0, 2 * part - 1)),
      between(start!, end!, Math.min(1, 2 * part)),
      ink.WHITE,
      1 + scale,
      1,
    );
  }
}

/** A marked attack rises through the ground that it marked. */
export function erupt(list: DrawList, box: Box, family: Family, part: number): void {
  const [glyph, dark, light] = UNLEASHED[family];
  list.fill(box.x, box.y, box.width, box.height, dark, part < 0.5 ? '▒' : '░');
  for (let spark = 0; spark < (box.width * box.height) / 200; spark++) {
    const x = box.x + (hashPoint(spark, box.x) % Math.max(1, box.width - 9));
    const y = box.y + (hashPoint(spark, box.y, 1) % Math.max(1, box.height - 8)) - 12 * part;
    list.text(glyph, x, y, spark % 2 ? dark : light, { outlined: true });
  }
}
