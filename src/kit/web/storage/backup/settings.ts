// Settings travel as they are stored. The page validates them when it starts, so restored ones apply after a reload.
import { SETTINGS_KEY, isFields, storedSettings, type Fields } from '../stored-settings.ts';

/** These describe the screen and the keyboard at hand, and would be wrong for any other. */
const OF_THE_DEVICE = ['browserZoom', 'keyMarks'];
/** Real settings take a few hundred characters. More must not use up the room for parting saves. */
const MOST_CHARACTERS = 20_000;

export function settingsToBackUp(): Fields {
  return Object.fromEntries(Object.entries(storedSettings()).filter(([name]) => !OF_THE_DEVICE.includes(name)));
}

/** Takes each setting that the player has not set in this browser, and each game's keys. Returns whether there was any. */
export function restoreSettings(theirs: unknown): boolean {
  if (!isFields(theirs)) return false;
  const mine = storedSettings();
  const merged = { ...mine, ...theirs, ...mine };
  const [here, there] = [mine.bindings, theirs.bindings];
  if (isFields(here) && isFields(there)) merged.bindings = { ...here, ...there, ...here };
  const text = JSON.stringify(merged);
  if (text.length > MOST_CHARACTERS) throw new Error('The settings are too long.');
  if (text === JSON.stringify(mine)) return false;
  localStorage.setItem(SETTINGS_KEY, text);
  return true;
}
