import { encode } from 'uqr';
import type { Sites } from '../../online/server/sites.ts';

/** The standard asks for four light modules around a code. */
const QUIET = 4;
/** By whether the upper and the lower module is light. */
const HALVES = [' ', '▄', '▀', '█'];
const WHITE_ON_BLACK = '\u001b[97;40m';
const PLAIN = '\u001b[0m';

/** Two rows of modules to a line. On a terminal it sets its own colours, since a light theme would turn it inside out. */
function qrCode(text: string, isTerminal: boolean): string[] {
  const { data } = encode(text, { border: QUIET });
  return data.flatMap((row, y) => {
    if (y % 2 === 1) return [];
    const halves = row.map((isDark, x) => HALVES[2 * Number(!isDark) + Number(data[y + 1]?.[x] === false)]).join('');
    return isTerminal ? WHITE_ON_BLACK + halves + PLAIN : halves;
  });
}

/** What `serve` prints once it is ready. Its first line has an address that works on this machine. */
export function announcement(
  { own, friends }: Sites,
  { newDatabase, joinCode }: { newDatabase?: string; joinCode?: string },
  isTerminal: boolean,
): string {
  const lines = [`Glyphbound is ready at ${own}`];
  if (newDatabase !== undefined) lines.push(`It has made a new, empty database ${newDatabase}.`);
  const [likeliest] = friends;
  if (likeliest === undefined)
    return [...lines, 'Only this machine can open it. For friends on your network, use --host 0.0.0.0.'].join('\n');
  const query = joinCode === undefined ? '?online' : `?online&code=${encodeURIComponent(joinCode)}`;
  lines.push(`Friends can open ${friends.join(' or ')}`);
  lines.push(joinCode === undefined ? 'A phone can scan this:' : 'A phone can scan this, which holds the join code:');
  return [...lines, ...qrCode(`${likeliest}/${query}`, isTerminal)].join('\n');
}
