import { LIGHT_BLUE, LIGHT_CYAN, WHITE } from '../../../../../glyphs/palette.ts';
import { figure, flat, flats } from '../../../../../glyphs/sprite.ts';
import { Surface } from '../../../../../glyphs/tone.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import type { BossLook, Showing } from '../../../scene/sprites/boss-look.ts';
import { arc, blob } from '../../../scene/sprites/dots.ts';
import { TILE_HEIGHT, TILE_WIDTH, frameOf } from '../../../scene/tile.ts';
import { crestAt, poolIn } from '../watermark.ts';

const SUNKEN = flat(blob(9, 9, 8, 6, 3), blob(9, 8, 7, 5, 11), '~ 15 3 4');
const BUOY = [0, 1].map((bob) =>
  figure(blob(9, 9 + bob, 7, 4, 4), `▲ 12 5 ${bob - 2} | ▲ 12 5 ${bob - 5} | ▬ 15 5 ${bob - 6} | ♦ 14 5 ${bob - 12}`),
);
const DROP = figure('▲ 11 5 -4 | • 11 4 1 | • 11 6 1 | • 11 5 2 | ∙ 15 4 0');
const RINGS = [2.2, 1.5].map((tiles, age) =>
  flat(arc(8, 7, tiles * TILE_WIDTH, tiles * TILE_HEIGHT, 0, 1, age ? LIGHT_CYAN : LIGHT_BLUE)),
);
const SPLASH = ['○ 15 5 2 | ∙ 11 0 -5 | ∙ 11 10 -5', '· 15 -3 -7 | · 15 13 -7 | ∙ 11 5 -9'].map((recipe) =>
  figure(recipe),
);
/** A drop is in the picture for this many ticks before it lands. */
const FALL_TICKS = 9;

function drawWave({ shot, bout, view, tick }: Showing): void {
  const { y, height } = poolIn(bout.box);
  const crest = shot.x(crestAt(bout.box, bout.phaseAge + tick - view.tick));
  const [from, to] = [shot.x(bout.box.x), shot.x(bout.box.x + bout.box.width)];
  for (let row = 0; row < 2 * height; row++) {
    const x = crest + Math.round(3 * Math.sin(row * 0.9 + shot.time * 4));
    ([LIGHT_BLUE, LIGHT_CYAN, WHITE] as const).forEach((colour, band) => {
      const [left, right] = [Math.max(from, x - 18 + 7 * band), Math.min(to, x - 11 + 7 * band - (band >> 1) * 3)];
      if (left < right) shot.list.fill(left, shot.y(y + row / 2), right - left, 8, colour, band ? '█' : '▒');
    });
  }
}

const look: BossLook = {
  under(showing) {
    const { shot, bout } = showing;
    if (bout.state !== 'fighting') return;
    shot.list.surface = Surface.bright;
    for (const { x, y } of bout.points.stones!) shot.list.sprite(SUNKEN, shot.x(x), shot.y(y));
    bout.points.ripples!.forEach(({ x, y }, index) => {
      const pool = poolIn(bout.box);
      shot.list.clip(shot.x(pool.x), shot.y(pool.y), pool.width * TILE_WIDTH, pool.height * TILE_HEIGHT);
      shot.list.sprite(RINGS[index]!, shot.x(x), shot.y(y));
      shot.list.unclip();
    });
    if (bout.phase === 0) drawWave(showing);
  },
  figures: ({ shot, bout }) =>
    (bout.points.buoy ?? []).map(({ x, y }) => ({
      row: y - 0.1,
      draw: () => shot.list.sprite(frameOf(BUOY, shot.time, 2), shot.x(x), shot.y(y)),
    })),
  over({ shot, bout, tick }) {
    for (const { tiles, at } of bout.threats.filter((threat) => tick < threat.at && tick > threat.at - FALL_TICKS))
      for (const { x, y } of tiles) shot.list.sprite(DROP, shot.x(x), shot.y(y) - 7 * (at - tick));
  },
  blows: {
    drop({ shot }, { tiles }, age) {
      const frame = SPLASH[Math.floor(age / 4)];
      for (const { x, y } of frame ? tiles : []) shot.list.sprite(frame!, shot.x(x), shot.y(y));
    },
  },
};

export const WATERMARK_ART = {
  bosses: { watermark: look },
  grounds: {
    'dark-water': { colour: 1, pattern: flat('· 9 -3 -7'), details: flats('~ 9 5 6', '~ 0 2 2 | ~ 9 9 9') },
    'stepping-stone': { colour: 1, pattern: flat(blob(9, 9, 9, 7, 8), blob(9, 7, 8, 6, 7), '∙ 15 2 -3 | · 8 8 1') },
  },
} satisfies Partial<Art>;
