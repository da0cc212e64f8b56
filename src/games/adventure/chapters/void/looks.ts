import type { Looks } from '../../scene/looks.ts';
import { VOID_ART } from './art/art.ts';
import { FUSE_ART } from './art/fuse.ts';
import { PLOT_ART } from './art/plot.ts';
import { WATERMARK_ART } from './art/watermark.ts';
import { moods } from './music.ts';

export const looks: Looks = {
  art: [FUSE_ART, WATERMARK_ART, PLOT_ART, VOID_ART],
  moods,
  cues: { 'void boss': 'finale' },
  groundSigns: { 'firm-grid': ['░░'], 'cracked-grid': ['::'], 'dark-water': ['~ ', ' ~'] },
  vignettes: {
    void: ['grid', 'torn-tree portal torn-rock void-vein stray-glyph'],
    fuse: ['powder', 'crate ember-heart crate blaze blaze'],
    watermark: ['dark-water', 'reeds hourglass reeds lily lily'],
    plot: ['blank-page', 'stray-glyph plot-chest stray-glyph rock rock'],
  },
};
