import { moods } from './music.ts';
import type { Looks } from '../../scene/looks.ts';
import { FUSE_ART } from './art/fuse.ts';
import { WATERMARK_ART } from './art/watermark.ts';
import { PLOT_ART } from './art/plot.ts';
import { VOID_ART } from './art/art.ts';

export const looks: Looks = {
  art: [FUSE_ART, WATERMARK_ART, PLOT_ART, VOID_ART],
  moods,
  cues: { 'void boss': 'finale' },
  groundSigns: { 'firm-grid': ['░░'], 'cracked-grid': ['::'], 'dark-water': ['~ ', ' ~'] },
};
