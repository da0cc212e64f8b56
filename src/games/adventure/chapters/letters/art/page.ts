// The floor of the last fight is a page, and each word that the hero spells is drawn back onto it.
import { hashPoint } from '../../../../../core/hash.ts';
import { BROWN, WHITE, YELLOW, swap } from '../../../../../glyphs/palette.ts';
import { flat, type Sprite } from '../../../../../glyphs/sprite.ts';
import { Surface } from '../../../../../glyphs/tone.ts';
import { middleOf } from '../../../engine/bosses/arena.ts';
import type { Showing } from '../../../scene/sprites/boss-look.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../../scene/tile.ts';
import { SPACING } from '../ranks.ts';
import { CURTAIN } from '../spelling-back.ts';
import { ANSWERS } from '../whole-words.ts';

/** By word: what it brings back, how many, and the rows that they lie in, as shares of the page. */
const DRAWINGS: Readonly<Record<string, { sprite: Sprite; count: number; rows: readonly [number, number] }>> = {
  LAND: { sprite: flat('" 2 2 6 | " 2 8 9 | . 2 12 -2'), count: 46, rows: [0.45, 1] },
  SKY: { sprite: flat('+ 9 2 -2 | · 11 11 3'), count: 26, rows: [0, 0.4] },
  HOME: { sprite: flat('█ 6 5 4 | ■ 0 5 6 | ▲ 4 2 -4 | ▲ 4 8 -4 | ▲ 4 5 -7 | ∙ 14 6 1'), count: 4, rows: [0.45, 0.6] },
  LIFE: { sprite: flat(', 2 5 1 | ♣ 5 5 -1 | · 14 5 -2'), count: 12, rows: [0.55, 0.95] },
  WORLD: { sprite: flat('│ 6 5 4 | ♠ 2 5 -2 | ♠ 2 3 0 | ♠ 2 7 0'), count: 14, rows: [0.4, 0.9] },
  STORY: { sprite: flat('v 7 3 0 | v 7 10 -5'), count: 6, rows: [0.05, 0.35] },
};
/** After the last word the page fills with colour, a ring of tiles at a time. */
const DAWN = { perTick: 0.3, sky: 9, land: 2, horizon: 0.42 };

const DAYLIGHT = swap({ 2: 10, 5: 13, 7: 15, 9: 15 });

export function drawPage({ shot, bout, tick }: Showing): void {
  if (bout.state !== 'fighting') return;
  const { list } = shot;
  const { box, numbers } = bout;
  const { answer = 0, resumes = 0 } = numbers;
  const middle = middleOf(box);
  const reach = answer === ANSWERS.length ? (tick - resumes + CURTAIN) * DAWN.perTick : -1;
  for (let row = 0; row < box.height; row++) {
    const y = box.y + row;
    const half = Math.min(box.width >> 1, Math.floor(reach - Math.abs(y - middle.y)));
    const colour = row < DAWN.horizon * box.height ? DAWN.sky : DAWN.land;
    if (half >= 0) list.fill(shot.x(middle.x - half), shot.y(y), (2 * half + 1) * TILE_WIDTH, TILE_HEIGHT, colour);
  }
  ANSWERS.slice(0, answer).forEach(({ text }, word) => {
    const drawing = DRAWINGS[text];
    for (let index = 0; drawing && index < drawing.count; index++) {
      const [roll, [top, bottom]] = [hashPoint(word, index, 1), drawing.rows];
      const y = box.y + Math.floor(box.height * (top + ((bottom - top) * ((roll >>> 10) % 100)) / 100));
      const x = box.x + (roll % box.width);
      if (shot.groundAt(x, y) !== shot.gallery.content.grounds.indexOf('unwritten'))
        list.sprite(drawing.sprite, shot.x(x), shot.y(y), reach > 0 ? DAYLIGHT : undefined);
    }
  });
}

/** The blanks of the hero's word, along the south wall. */
export function drawBlanks({ shot, bout, tick }: Showing): void {
  const { answer = 0, spelt = 0, resumes = 0 } = bout.numbers;
  const text = ANSWERS[answer]?.text;
  if (bout.state !== 'fighting' || !text || tick < resumes) return;
  const { box } = bout;
  shot.list.surface = Surface.bright;
  Array.from(text).forEach((glyph, index) => {
    const [x, y] = [shot.x(middleOf(box).x - text.length + 1 + SPACING * index), shot.y(box.y + box.height - 1)];
    shot.list.fill(x - 3, y + TILE_HEIGHT - 2, TILE_WIDTH + 6, 2, index <= spelt ? YELLOW : BROWN);
    if (index >= spelt) shot.list.text(glyph, x + 5, y, index === spelt ? WHITE : BROWN, { outlined: true });
  });
}
