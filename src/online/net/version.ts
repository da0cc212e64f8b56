import { Catalog } from '../../core/catalog.ts';
import { hashValue } from '../../core/hash.ts';
import { CONTENT } from '../../games/adventure/chapters/whole.ts';

/** Raise it with any change to messages, frames or the meaning of a view. */
const PROTOCOL = 6;

const catalogs = Object.values(CONTENT).flatMap((part) => (part instanceof Catalog ? [part.ids] : []));

/** A page can draw only the content that it knows, and terrain is sent by its code, so both sides must agree on those too. */
export const VERSION = `${PROTOCOL}-${hashValue(catalogs)}`;
export const VERSION_HEADER = 'Glyphbound-Version';
