import { Catalog } from '../../core/catalog.ts';
import { casualWith } from '../modes/casual.ts';
import { cityWith } from '../modes/city/city.ts';
import type { Mode } from '../modes/mode.ts';
import { CONTENT } from './content.ts';

/** The online modes, in the lobby's order. A mode that is listed here is served. */
export const MODES = new Catalog<Mode>('mode', [cityWith(CONTENT), casualWith(CONTENT)]);
