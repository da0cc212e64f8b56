import * as z from 'zod/mini';

const KEY = 'glyphbound-online';

const schema = z.object({ token: z.optional(z.string()), character: z.optional(z.string()) });

/** What keeps a player signed in, and the character that they last chose. */
export type Keepsake = z.infer<typeof schema>;

export function readKeepsake(): Keepsake {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return {};
  }
}

export function keep(keepsake: Keepsake): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(keepsake));
  } catch {
    // Without storage, a player stays signed in until the page is closed.
  }
}
