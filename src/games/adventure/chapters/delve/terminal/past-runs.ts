import { readFileSync } from 'node:fs';
import { load } from '../../../../../core/run/open.ts';
import { savesIn } from '../../../../../kit/terminal/save-file.ts';
import type { Exploit } from '../feats.ts';
import { delve, type DelveView } from '../game.ts';
import { exploitOf } from '../text/verdict.ts';

function finishedIn(path: string): Exploit[] {
  try {
    const view = load(new Map([[delve.id, delve]]), readFileSync(path)).glance() as DelveView;
    return view.delve.verdict ? [exploitOf(view)] : [];
  } catch {
    // A damaged save is reported when it is played. Here it only counts for nothing.
    return [];
  }
}

/** The terminal keeps the save of every finished run, and those are its history. */
export function pastRunsIn(folder: string, except?: string): Exploit[] {
  return savesIn(folder, 'delve').flatMap((path) => (path === except ? [] : finishedIn(path)));
}
