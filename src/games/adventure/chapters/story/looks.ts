import type { Looks } from '../../scene/looks.ts';
import { ALL_HOME, ENDING_SIZE, drawEnding } from './art/ending.ts';

export const looks: Looks = { ending: { size: ENDING_SIZE, duration: ALL_HOME, draw: drawEnding } };
