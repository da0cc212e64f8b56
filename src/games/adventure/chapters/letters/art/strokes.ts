// What the letters' words do to a tile.
import { figures, flats, type Sprite } from '../../../../../glyphs/sprite.ts';
import { AFTERGLOW } from '../../../engine/bosses/threats.ts';
import type { BossLook } from '../../../scene/sprites/boss-look.ts';

/** Frames that play once on every tile of each of some threats. Without flashes, the first is left out. */
export function strokes(tags: readonly string[], frames: readonly Sprite[]): NonNullable<BossLook['blows']> {
  const blow: NonNullable<BossLook['blows']>[string] = ({ shot, isCalm }, { tiles }, age) => {
    const frame = frames[Math.max(Number(isCalm), Math.floor((age * frames.length) / (AFTERGLOW + 1)))];
    if (frame) for (const { x, y } of tiles) shot.list.sprite(frame, shot.x(x), shot.y(y));
  };
  return Object.fromEntries(tags.map((tag) => [tag, blow]));
}

export const FIRE = figures(
  '▲ 12 2 3 | ▲ 12 8 3 | ▲ 14 5 3 | • 15 5 5',
  '▲ 4 0 2 | ▲ 4 10 2 | ▲ 12 2 -4 | ▲ 12 8 -2 | ♦ 12 5 -10 | ♦ 12 2 2 | ♦ 12 8 2 | ▲ 14 5 -4 | ♥ 14 5 2 | • 15 5 2',
  '▲ 4 1 1 | ▲ 4 9 0 | ♦ 12 3 -7 | ♦ 12 8 -4 | ▲ 12 5 1 | • 14 5 2 | ∙ 14 7 -14',
  '♦ 4 4 -9 | • 8 9 -8 | ∙ 12 1 -4 | • 4 6 3',
);
export const WATER = figures(
  '○ 11 5 3 | ~ 15 1 9 | ~ 15 9 9 | • 15 5 3',
  '▲ 9 1 3 | ▲ 9 9 3 | █ 9 5 -4 | │ 11 3 -4 | │ 15 6 -4 | ♣ 15 2 -12 | ♣ 11 8 -11 | ♣ 15 5 -14',
  '▲ 9 5 2 | ♣ 11 0 -7 | ♣ 15 10 -8 | • 15 5 -13 | ~ 11 0 10 | ~ 11 10 10',
  '• 11 -1 1 | • 11 11 0 | ∙ 15 5 -4 | ~ 9 5 9',
);
export const EARTH = figures(
  '▲ 6 1 5 | ▲ 6 9 5 | ∙ 14 5 0',
  '▲ 6 0 2 | ▲ 6 10 3 | ▲ 6 3 2 | ▲ 6 7 2 | ▲ 6 5 -3 | ▲ 7 5 -7 | ▲ 10 0 -2 | ▲ 10 10 -1 | ∙ 15 4 -8',
  '▲ 6 1 3 | ▲ 6 9 3 | ▲ 6 5 0 | ▲ 7 5 -3 | ∙ 6 -2 -8 | ∙ 6 12 -9',
  '• 6 0 4 | • 6 9 5 | ∙ 7 5 1',
);
export const VOID = flats(
  '█ 15 0 0 | █ 15 9 0',
  '█ 13 0 0 | █ 13 9 0 | ▬ 15 0 -6 | ▬ 11 9 -1 | ─ 15 4 4',
  '▒ 13 0 0 | ▒ 5 9 0 | ▬ 11 -3 -5 | ▬ 15 12 0',
  '░ 5 0 0 | ░ 5 9 0 | - 11 2 -3 | - 13 10 3',
);
export const DOUBT = figures('? 15 5 0', '☼ 11 5 -1 | ? 15 4 -4 | ? 15 5 -4', '? 11 4 -7 | ? 11 5 -7', '∙ 11 5 -7');
