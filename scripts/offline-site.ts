import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build, type Plugin } from 'vite';

/**
 * Builds the service worker beside a finished site, with the list of the site's files. Workbox's own builder does the
 * same, but its 350 packages would double the time of the first `npm start`.
 */
export function offlineSite(entry: string): Plugin {
  return {
    name: 'offline-site',
    async writeBundle({ dir }) {
      const files = readdirSync(dir!, { recursive: true, encoding: 'utf8' })
        .filter((file) => /\.(html|js|css|png|woff2|webmanifest)$/.test(file))
        .map((file) => ({
          url: file.replaceAll(sep, '/'),
          // The name of an asset already changes with its content.
          revision: file.startsWith('assets')
            ? null
            : createHash('md5')
                .update(readFileSync(join(dir!, file)))
                .digest('hex'),
        }));
      await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        define: { SITE_FILES: JSON.stringify(files) },
        build: {
          outDir: dir,
          emptyOutDir: false,
          rolldownOptions: { input: entry, output: { format: 'iife', entryFileNames: 'sw.js' } },
        },
      });
    },
  };
}
