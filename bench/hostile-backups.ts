// Backups that are within the limit of size, and ask for far more work than any real one. Only the page reads backups, so
// the test and the benchmark give these to its reader through `read-backup.ts`.
import { LIMITS } from '../src/core/limits.ts';
import { withHeader, written, type Cases, type Hostile } from './hostile-inputs.ts';

const header = (games: string, records = ''): string =>
  `{"format":1,"settings":{},"games":[${games}],"records":[${records}]}`;
const listed = (count: number, item: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => item(at)).join();
const game = (branches: number, length = 0, name = ''): string =>
  `{"versions":{${listed(branches, (at) => `"${name}${at}b":1`)}},"saves":[{"savedAt":1,"length":${length},"checksum":""}]}`;

const BACKUPS: Cases<string> = {
  'a header of 30 MB': ['MB of histories', () => header(' '.repeat(30_000_000))],
  'two million empty objects': [
    'MB of histories',
    () =>
      header(
        '',
        listed(2_000_000, () => '{}'),
      ),
  ],
  'eight million levels of nesting': ['MB of histories', () => '['.repeat(8_000_000)],
  '700,000 empty games': ['at most 5000 games', () => header(listed(700_000, () => '{}'))],
  '700,000 empty histories': [
    'not valid',
    () =>
      header(
        '',
        listed(700_000, () => '{}'),
      ),
  ],
  'a game of 900,000 branches': ['MB of histories', () => header(game(900_000))],
  '5,000 games of 90 branches each': ['MB of histories', () => header(listed(5000, (at) => game(90, 0, `${at}-`)))],
  '1,000 games that share 1,000 branches': ['Read 1000', () => header(listed(1000, () => game(1000)))],
  'games that claim 80 GB': ['cut short', () => header(listed(5000, () => game(1, LIMITS.saveBytes)))],
};

/** Node's arguments for the reader. */
export const READ_BACKUP = ['--import', 'tsx', 'bench/read-backup.ts'];

export const HOSTILE_BACKUPS: Hostile[] = Object.entries(BACKUPS).map(([name, [says, make]]) => ({
  name: `a backup with ${name}`,
  says,
  write: (folder) => [written(folder, 'all.glyphbackup', withHeader('GLYPHBAK', Buffer.from(make())))],
}));
