import type { Command } from 'commander';
import { GAME_IDS } from '../../core/game.ts';
import { quote } from '../../core/options.ts';
import { CODEX_KINDS, type CodexEntry } from '../../kit/codex/entry.ts';
import { GAME_NAMES, kindHeading, search } from '../../kit/codex/search.ts';
import { codex } from '../codex/codex.ts';
import { example } from './arguments.ts';
import { printJson } from './output.ts';

const INDENT = '    ';
const WIDEST = 100;

function wrapped(text: string, width: number): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${width - INDENT.length - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return lines.map((line) => INDENT + line.trimEnd());
}

/** The entries under a heading for each game and kind, wrapped to a width. */
export function codexText(entries: readonly CodexEntry[], width: number): string {
  const sections = GAME_IDS.flatMap((game) =>
    CODEX_KINDS.flatMap((kind) => {
      const heading = `${GAME_NAMES[game]}: ${kindHeading(kind)}`;
      const paragraphs = entries
        .filter((entry) => entry.game === game && entry.kind === kind)
        .map(({ name, text, sources }) => {
          const where = sources.length > 0 ? wrapped(`Where: ${sources.join('; ')}`, width) : [];
          return [`  ${name}`, ...wrapped(text, width), ...where].join('\n');
        });
      return paragraphs.length > 0 ? [`${heading}\n${'='.repeat(heading.length)}`, ...paragraphs] : [];
    }),
  );
  return sections.join('\n\n');
}

export function define(command: Command): void {
  command
    .argument('[words...]', 'show only the entries that hold all of these words')
    .option('--json', 'print one JSON value')
    .addHelpText('after', example('codex sword'))
    .action((words: string[], { json }: { json?: boolean }) => {
      const entries = search(codex(), words.join(' '));
      const width = Math.max(40, Math.min(process.stdout.columns || 80, WIDEST));
      if (json) printJson({ entries });
      else console.log(codexText(entries, width) || `Nothing in the codex matches ${quote(words.join(' '))}.`);
    });
}
