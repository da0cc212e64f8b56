import * as z from 'zod/mini';

const KEY = 'glyphbound-online';

const text = z.optional(z.string());
const schema = z.object({ token: text, character: text, code: text });

/** What keeps a player signed in, the character that they last chose, and a closed server's join code. */
export type Keepsake = z.infer<typeof schema>;

export function readKeepsake(): Keepsake {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return {};
  }
}

/** Calls a listener when another tab changes it. Returns the function that stops listening. */
export function watchKeepsake(listener: () => void): () => void {
  const onStorage = ({ key }: StorageEvent): void => {
    if (key === KEY) listener();
  };
  addEventListener('storage', onStorage);
  return () => removeEventListener('storage', onStorage);
}

export function keep(keepsake: Keepsake): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(keepsake));
  } catch {
    // Without storage, a player stays signed in until the page is closed.
  }
}
