import type { Amendment, Chapter } from '../engine/content/chapter.ts';
import { compose } from '../engine/content/compose.ts';
import type { Content } from '../engine/content/content.ts';
import { RULES } from './all-rules.ts';
import { MANIFEST } from './index.ts';
import { outlinesOf } from './load.ts';

/** Every chapter of the adventure. Delve and the online modes are composed from these and an amendment of their own. */
export const JOURNEY: readonly (Chapter | Amendment)[] = [...outlinesOf(MANIFEST), ...RULES];

/** The whole adventure. Only wiring and tests import it: all else is handed its content. */
export const CONTENT: Content = compose(JOURNEY);
