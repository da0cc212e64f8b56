import * as z from 'zod/mini';
import type { RecordKind } from '../../../../kit/web/storage/records.ts';

/** Every word that any hero has learnt in this browser, for the codex. */
export const WORD_BOOK: RecordKind<string[]> = { name: 'book of words', schema: z.array(z.string()), initial: [] };
