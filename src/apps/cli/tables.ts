import { readFileSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Command } from 'commander';
import type { GameId } from '../../core/game.ts';
import type { Roster } from '../../games/legends/rules/roster.ts';
import { isTableName, isWorkbookName } from '../../games/legends/tables/files.ts';
import { readTables, type TableFile, type Tables } from '../../games/legends/tables/read.ts';
import { onDisk } from '../../kit/terminal/disk.ts';
import { example } from './arguments.ts';
import { printJson, printTable } from './output.ts';

function fileAt(path: string): TableFile {
  const stats = isTableName(path) || isWorkbookName(path) ? onDisk('read', path, (each) => statSync(each)) : undefined;
  // A folder, pipe or device is no table, whatever it is called.
  const name = basename(path) + (stats && !stats.isFile() ? '/' : '');
  return { name, size: stats?.size ?? 0, read: () => onDisk('read', path, (each) => readFileSync(each)) };
}

/** Reads a folder of tables, or one file of it. */
function readTablesAt(path: string): Promise<Tables> {
  if (!onDisk('read', path, (each) => statSync(each)).isDirectory()) return readTables([fileAt(path)]);
  const names = onDisk('read', path, (each) => readdirSync(each)).sort();
  return readTables(names.map((name) => fileAt(join(path, name))));
}

/** The start option for the flag `--tables`, which only the Legends games have a use for. Notices go to stderr. */
export async function tablesFor(game: GameId, path: string | undefined): Promise<Roster | undefined> {
  if (path === undefined || (game !== 'party' && game !== 'valor')) return undefined;
  const { roster, warnings } = await readTablesAt(path);
  for (const warning of warnings) console.error(warning);
  return roster;
}

export function define(command: Command): void {
  command
    .argument('<path>', 'a folder of tables, one file of it, or an .xlsx workbook')
    .option('--json', 'print one JSON value with every row')
    .addHelpText('after', example('tables ./data'))
    .action(async (path: string, { json }: { json?: boolean }) => {
      const { rows, files, warnings } = await readTablesAt(path);
      if (json) {
        printJson({ ...rows, warnings });
        return;
      }
      printTable([['file', 'rows'], ...files.map((file) => [file.name.replace(/\p{Cc}/gu, '?'), file.rows])]);
      const total = files.reduce((sum, file) => sum + file.rows, 0);
      console.log([`Read ${files.length} of the 12 tables. Rows: ${total}.`, ...warnings].join('\n'));
    });
}
