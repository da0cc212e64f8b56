import * as z from 'zod/mini';
import { whole } from '../../../core/schema.ts';
import { PALETTE_NAMES } from '../../../glyphs/palettes.ts';
import { SETTINGS_KEY, storedSettings } from './stored-settings.ts';

// Each field falls back by itself, and unknown fields are kept, so no release loses another's settings.
const schema = z.looseObject({
  muted: z.catch(z.boolean(), false),
  effects: z.catch(whole(0, 10), 7),
  music: z.catch(whole(0, 10), 5),
  /** Steps out from the closest view that still shows nine tiles around the hero. */
  zoomOut: z.catch(whole(0, 2), 0),
  /** Of menus, in percent of what the window's size gives. */
  textSize: z.catch(whole(50, 200), 100),
  /** How far the browser was zoomed when it had this pixel ratio. Browsers remember a zoom, and never tell it. */
  browserZoom: z.catch(z.optional(z.object({ ratio: z.number(), by: z.number().check(z.positive()) })), undefined),
  /** What keys were seen to type, by their codes. */
  keyMarks: z.catch(z.record(z.string(), z.string()), {}),
  palette: z.catch(z.enum(PALETTE_NAMES), 'vga'),
  /** Of solo play in real time, in percent. */
  speed: z.catch(whole(25, 200), 100),
  /** The log also tells what the picture shows. */
  narration: z.catch(z.boolean(), false),
  /** For each game: what was pressed, and the usual code of what it does now. */
  bindings: z.catch(z.record(z.string(), z.record(z.string(), z.string())), {}),
  reducedMotion: z.catch(z.boolean(), () => matchMedia('(prefers-reduced-motion: reduce)').matches),
});

export type Settings = z.infer<typeof schema>;

export const settings: Readonly<Settings> = schema.parse(storedSettings());

let unstored: Partial<Settings> = {};

/** The change always applies. Returns whether it could also be stored; if not, the next change tries it again. */
export function changeSettings(change: Partial<Settings>): boolean {
  Object.assign(settings, change);
  Object.assign(unstored, change);
  try {
    localStorage.setItem(SETTINGS_KEY, JSON.stringify({ ...storedSettings(), ...unstored }));
    unstored = {};
    return true;
  } catch {
    return false;
  }
}
