import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'tsdown';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { bears } from '../../src/games/adventure/engine/terrain/footing.ts';
import type { Ground, Scenery } from '../../src/games/adventure/engine/terrain/kind.ts';
import { Connection } from '../../src/online/net/connection.ts';

/** A built checkout, and what it takes to play on its server: each release has its own messages and terrain codes. */
export interface Client {
  readonly folder: string;
  readonly Connection: typeof Connection;
  isWalkable(ground: number, scenery: number): boolean;
}

interface Parts {
  readonly Connection: typeof Connection;
  readonly GROUNDS: readonly Ground[];
  readonly SCENERY: readonly Scenery[];
}

function clientOf(folder: string, { Connection, GROUNDS, SCENERY }: Parts): Client {
  return { folder, Connection, isWalkable: (ground, scenery) => bears('wades', GROUNDS[ground]!, SCENERY[scenery]!) };
}

export const OWN_CLIENT = clientOf('.', { Connection, GROUNDS: CONTENT.grounds.all, SCENERY: CONTENT.scenery.all });

/** Where the last release keeps those parts. */
const RELEASED = ['src/net/connection.ts', 'src/adventure/terrain/kinds.ts'];

export async function releasedClient(folder: string): Promise<Client> {
  const cache = resolve('node_modules/.cache/release');
  mkdirSync(cache, { recursive: true });
  const lines = RELEASED.map((file) => `export * from ${JSON.stringify(resolve(folder, file))};`);
  writeFileSync(`${cache}/client.ts`, lines.join('\n'));
  await build({ config: false, entry: `${cache}/client.ts`, outDir: `${cache}/built`, dts: false, logLevel: 'error' });
  return clientOf(folder, (await import(pathToFileURL(`${cache}/built/client.mjs`).href)) as Parts);
}
