// Says which script each module of the page goes in. Left alone, the bundler would cut the code of the first frame into
// dozens of small scripts, which compress worse and each cost a request.
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

const CHAPTERS = 'games/adventure/chapters';

const source = (path: string): string => normalizePath(resolve('src', path));
const isGame = (id: string): boolean => id.includes('/src/games/');

/** A module and all that it imports before it can run. */
function closureOf(graph: Graph, ...roots: string[]): Set<string> {
  const found = new Set(roots.map(source));
  for (const id of found) for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  return found;
}

/** The Hills are needed next, so they come first and share a script with nothing later. */
function chapterScripts(): string[][] {
  const all = readdirSync(source(CHAPTERS)).filter((name) => existsSync(source(`${CHAPTERS}/${name}/index.ts`)));
  return [['crafts', 'elites', 'arenas', 'spelling', 'hills'], ...all.map((name) => [name])];
}

/** A module goes in the first script that needs it, so no script needs a later one. */
function assign(graph: Graph): Map<string, string> {
  const first = closureOf(graph, 'apps/web/main.tsx', 'games/adventure/page.tsx');
  const scripts = new Map<string, string>([...first].map((id) => [id, isGame(id) ? 'opening' : 'shell']));
  for (const chapters of chapterScripts()) {
    const roots = chapters.flatMap((name) => [`${CHAPTERS}/${name}/chapter.ts`, `${CHAPTERS}/${name}/looks.ts`]);
    for (const id of closureOf(graph, ...roots)) if (isGame(id) && !scripts.has(id)) scripts.set(id, chapters.at(-1)!);
  }
  return scripts;
}

let assigned: Map<string, string> | undefined;

/** `shell` serves every game, `opening` plays the Intro, and each later chapter has a script. The bundler decides the rest. */
export function scriptOf(id: string, graph: Graph): string | undefined {
  return (assigned ??= assign(graph)).get(id);
}

/** The worker that generates maps is in no hurry, so all the rules are one script to it. */
export function workerScriptOf(id: string): string | undefined {
  return isGame(id) && !id.endsWith('.worker.ts') ? 'rules' : undefined;
}

/** Most visits go on to the adventure. Asking for `opening` beside `shell`, not after it, saves a round trip. */
export function preloadOpening(): Plugin {
  return {
    name: 'preload-opening',
    transformIndexHtml: (_html, { bundle = {} }) =>
      Object.keys(bundle)
        .filter((file) => file.startsWith('assets/opening-'))
        .map((file) => {
          const how = file.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
          return { tag: 'link', attrs: { ...how, crossorigin: true, href: `./${file}` }, injectTo: 'head' };
        }),
  };
}

/**
 * A module goes into one script with all of it that any script uses. The first frame needs only fflate's packing, so the
 * files that unpack get a copy of their own.
 */
export function unpackLater(): Plugin {
  const unpackers = ['/core/run/inflate.ts', '/legends/tables/workbook.ts', '/read-excel-file/'];
  return {
    name: 'unpack-later',
    apply: 'build',
    enforce: 'pre',
    async resolveId(id, importer) {
      if (id !== 'fflate' || !unpackers.some((path) => importer?.includes(path))) return null;
      const found = (await this.resolve(id, importer))!;
      return { ...found, id: `${found.id}?unpacking` };
    },
  };
}
