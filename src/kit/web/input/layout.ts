// Keys are read by position, but prompts must name what is printed on them. Key events tell that in every browser.
import { changeSettings, settings } from '../storage/settings.ts';

/** The letter keys by their codes, row by row. */
const CODES = [
  ...Array.from('QWERTYUIOP', (letter) => `Key${letter}`),
  ...Array.from('ASDFGHJKL', (letter) => `Key${letter}`),
  'Semicolon',
  ...Array.from('ZXCVBNM', (letter) => `Key${letter}`),
  ...['Comma', 'Period', 'Slash'],
];

/** What those keys type on the common layouts, so that one key is enough to tell the others. */
const LAYOUTS = [
  'qwertyuiopasdfghjkl;zxcvbnm,./',
  'qwertzuiopasdfghjklöyxcvbnm,.-',
  'azertyuiopqsdfghjklmwxcvbn,;:!',
  "',.pyfgcrlaoeuidhtns;qjkxbmwvz",
  'qwfpgjluy;arstdhneiozxcvbkm,./',
].map((typed) => Object.fromEntries(CODES.map((code, at) => [code, typed[at]!])));

const PRINTED = /^[!-~à-ÿ]$/;
const listeners = new Set<() => void>();
/** For a press that showed a prompt to be wrong: the key that the prompt meant. */
const meant = new WeakMap<KeyboardEvent, string>();

let marks: Readonly<Record<string, string>> = marksFrom(settings.keyMarks);

/** The common layout that agrees best with the keys that are known, and those keys themselves. */
function marksFrom(known: Readonly<Record<string, string>>): Record<string, string> {
  const score = (layout: Record<string, string>): number => CODES.filter((code) => layout[code] === known[code]).length;
  return { ...LAYOUTS.reduce((best, layout) => (score(layout) > score(best) ? layout : best)), ...known };
}

function learn(keyMarks: Readonly<Record<string, string>>): void {
  changeSettings({ keyMarks });
  marks = marksFrom(keyMarks);
  for (const listener of listeners) listener();
}

/** A keyboard for another alphabet has the Latin letters printed too, and digits are printed where they always are. */
function isMark(code: string, mark: string): boolean {
  return PRINTED.test(mark) && !/^(Digit|Numpad)/.test(code) && (mark < '\x7f' || !code.startsWith('Key'));
}

function onKey(event: KeyboardEvent): void {
  const { code, isTrusted, shiftKey, altKey, ctrlKey, metaKey } = event;
  const mark = event.key.toLowerCase();
  const isPlain = !altKey && !ctrlKey && !metaKey && !event.getModifierState('AltGraph');
  if (!isTrusted || !code || !isPlain || (shiftKey && !/^[a-z]$/.test(mark))) return;
  if (!isMark(code, mark) || marks[code] === mark) return;
  const named = CODES.find((other) => marks[other] === mark);
  if (named) meant.set(event, named);
  // A key that was known to type something else means that the player has switched layouts.
  const known = code in settings.keyMarks ? {} : settings.keyMarks;
  learn({ ...Object.fromEntries(Object.entries(known).filter(([, other]) => other !== mark)), [code]: mark });
}

export function learnLayout(): void {
  addEventListener('keydown', onKey, { capture: true });
  // Chromium, on a secure page, tells the layout before any key is pressed.
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?: () => Promise<ReadonlyMap<string, string>> } };
  keyboard?.getLayoutMap?.().then(
    (map) => {
      const told = [...map].filter(([code, mark]) => isMark(code, mark) && !(code in settings.keyMarks));
      if (told.some(([code, mark]) => code.startsWith('Key') && marks[code] !== mark))
        learn({ ...Object.fromEntries(told), ...settings.keyMarks });
    },
    () => undefined,
  );
}

/** What is printed on a key, if it types something. */
export function markOn(code: string): string | undefined {
  return marks[code]?.toUpperCase();
}

/** The key that the prompts had called by the name of the one pressed. It is that key itself, once the layout is known. */
export function promptedCode(event: KeyboardEvent): string {
  return meant.get(event) ?? event.code;
}

/** Calls back when keys have new names. Returns a function that stops that. */
export function onLayoutLearnt(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
