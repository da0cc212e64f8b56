import * as z from 'zod/mini';
import { whole } from '../../core/schema.ts';

const KEY = 'glyphbound.settings';

// Each field falls back by itself, and unknown fields are kept, so no release loses another's settings.
const schema = z.looseObject({
  muted: z.catch(z.boolean(), false),
  effects: z.catch(whole(0, 10), 7),
  music: z.catch(whole(0, 10), 5),
  /** Steps out from the closest view that still shows nine tiles around the hero. */
  zoomOut: z.catch(whole(0, 2), 0),
  reducedMotion: z.catch(z.boolean(), () => matchMedia('(prefers-reduced-motion: reduce)').matches),
});

export type Settings = z.infer<typeof schema>;

function read(): Settings {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return schema.parse({});
  }
}

export const settings: Readonly<Settings> = read();

/** The change always applies. Returns whether it could also be stored. */
export function changeSettings(change: Partial<Settings>): boolean {
  Object.assign(settings, change);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...read(), ...change }));
    return true;
  } catch {
    return false;
  }
}
