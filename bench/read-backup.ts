// Reads the backup that is named, as the page does before it stores anything. With none, it only starts.
import { readFileSync } from 'node:fs';
import { BackupError, openBackup } from '../src/kit/web/storage/backup/file.ts';

const [path] = process.argv.slice(2);
try {
  const games = path ? (await openBackup(new Blob([readFileSync(path)]))).games : [];
  for (const game of games) await game.read();
  console.log(`Read ${games.length} games.`);
} catch (error) {
  if (!(error instanceof BackupError)) throw error;
  console.error(`glyphbound: ${error.message}`);
  process.exitCode = 1;
}
