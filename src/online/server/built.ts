import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The path of something in `dist/`, whether this code runs from there or from its source. */
export function builtPath(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('#package')), 'dist', path);
}
