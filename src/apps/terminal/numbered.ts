// A turn-based game as plain lines and numbered choices, for pipes and screen readers.
import { wholeIn } from '../../games/heroes/terminal/questions.ts';
import type { Console } from '../../kit/terminal/console.ts';
import { pageOf, type Entry, type Page } from '../../kit/terminal/page.ts';
import { plain } from '../../kit/terminal/screen/text.ts';
import type { TerminalSession } from '../../kit/terminal/session.ts';
import type { TurnGame } from '../../kit/terminal/turns/turn-game.ts';

const QUIT = /^(q|quit|exit)$/i;
const HELP = /^(\?|h|help)$/i;

/** A move that asks a second question becomes one line for each answer. */
function flattened(entry: Entry): Entry[] {
  if (entry.disabled) return [];
  const answers = entry.opens?.().entries?.filter(({ disabled }) => !disabled);
  return answers?.map((answer) => ({ ...answer, label: `${entry.label}: ${answer.label}` })) ?? [entry];
}

function lineOf({ label, note, detail }: Entry): string {
  return plain([label, note ? ` (${note})` : '', ...(detail?.() ?? []).map((line) => `. ${plain(line)}`)]);
}

function textOf({ title, lines = [] }: Page): string {
  return ['', title, ...lines].map(plain).join('\n');
}

/** Asks until it has a choice. Gives nothing at the end of the input, or if the player quits. */
async function choose(console: Console, entries: readonly Entry[], help: Page): Promise<Entry | undefined> {
  const open = entries.filter(({ disabled }) => !disabled);
  const expected = `Type a number from 1 to ${open.length}, ? for help, or q to save and quit.`;
  const numbered = entries.map((entry) =>
    entry.disabled ? `   ${lineOf(entry)}: ${plain(entry.disabled)}` : `${open.indexOf(entry) + 1}. ${lineOf(entry)}`,
  );
  console.print([...numbered, expected].join('\n'));
  for (let tries = 0; ; tries++) {
    const answer = (await console.read(tries))?.trim();
    if (answer === undefined || QUIT.test(answer)) return undefined;
    const number = wholeIn(answer, 1, open.length);
    if (number !== undefined) return open[number - 1];
    console.print(HELP.test(answer) ? `${textOf(help)}\n${expected}` : `That is not a choice. ${expected}`);
  }
}

export async function playNumbered(session: TerminalSession, game: TurnGame, console: Console): Promise<void> {
  const { run } = session;
  console.print(game.name);
  for (;;) {
    const view = run.view();
    const page = view.dialog ? pageOf(view.dialog) : game.ending?.(view);
    console.print(page ? textOf(page) : ['', ...game.describe(view)].map(plain).join('\n'));
    const moves = page ? (page.entries ?? []) : game.moves(view).flatMap(flattened);
    if (moves.length === 0) return;
    const hint = game.hint?.(view);
    const entry = await choose(console, [...moves, ...(hint ? [hint] : []), ...game.sheets(view)], game.help());
    if (!entry) return;
    if (entry.opens) console.print(textOf(entry.opens()));
    if (!entry.command) continue;
    const result = run.send(entry.command);
    session.save();
    const news = result.ok ? game.tell(run.tick(), view) : [result.reason];
    for (const line of [...news, session.alarm]) if (line) console.print(plain(line));
  }
}
