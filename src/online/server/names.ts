// Which names and passwords an account may have.
import { LIMITS } from '../../core/limits.ts';
import { OnlineError } from '../net/faults.ts';
import { keyOf } from './store/accounts.ts';

const LOOKALIKES: Readonly<Record<string, string>> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
};

/** The word that some text spells, without case, signs, digits at its end, or digits that stand for letters. */
function stemOf(text: string): string {
  return keyOf(text.replace(/[^\p{L}]+$/u, '').replace(/[013457@$]/g, (sign) => LOOKALIKES[sign]!));
}

const OFFICIAL =
  /^(the|server|game)?(admins?|administrator|mods?|moderators?|operator|owner|host|staff|support|system|server|root|glyphbound|announcement)$/;

const COMMON = new Set(
  `password passwort pass mypassword letmein welcome iloveyou loveyou qwerty qwertz azerty admin administrator login master
   secret changeme trustno football baseball basketball soccer superman batman starwars pokemon minecraft fortnite roblox
   princess sunshine dragon monkey shadow computer internet whatever freedom hello test abc abcd glyphbound`.split(
    /\s+/,
  ),
);
const RUNS = [
  '01234567890',
  'abcdefghijklmnopqrstuvwxyz',
  'qwertyuiopasdfghjklzxcvbnm',
  '1q2w3e4r5t6y',
  '1qaz2wsx3edc',
];

/** Only what the font can draw, so that no name can pass for another. */
export function wellFormedName(given: string): string {
  const name = given.trim();
  const key = keyOf(name);
  if (name.length > LIMITS.nameLength || key.length < 2 || !/^[!-~]+( [!-~]+)*$/.test(name))
    throw new OnlineError('invalid', `A name has 2 to ${LIMITS.nameLength} plain letters, digits or signs.`);
  if (/^guest\d*$/.test(key) || /^bot\b/i.test(name))
    throw new OnlineError('refused', 'That name is kept for guests and bots.');
  return name;
}

/** A name that a player may take. */
export function playerName(given: string): string {
  const name = wellFormedName(given);
  if (OFFICIAL.test(stemOf(name))) throw new OnlineError('refused', 'That name is kept for those who run the server.');
  return name;
}

/** Refuses the passwords that are tried first: a common word or the name with some digits, a run of keys, or a repeat. */
export function ensureHardToGuess(password: string, name: string): void {
  const [stem, key] = [stemOf(password), keyOf(password)];
  const isRun = key !== '' && RUNS.some((run) => run.includes(key) || Array.from(run).reverse().join('').includes(key));
  const isName = key === keyOf(name) || (stem !== '' && stem === stemOf(name));
  if (COMMON.has(stem) || isName || isRun || /^(.{1,4})\1+$/su.test(password))
    throw new OnlineError(
      'refused',
      'That password is too easy to guess. Try three words that do not belong together.',
    );
}
