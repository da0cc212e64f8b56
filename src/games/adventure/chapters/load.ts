import type { Amendment, Chapter } from '../engine/content/chapter.ts';
import { compose } from '../engine/content/compose.ts';
import type { Content } from '../engine/content/content.ts';
import type { Looks } from '../scene/looks.ts';
import type { ChapterEntry } from './entry.ts';

type Manifest = readonly ChapterEntry[];

export function outlinesOf(manifest: Manifest): Chapter[] {
  return manifest.flatMap(({ outline }) => outline ?? []);
}

/** The chapters that suffice to play one, in the manifest's order. */
export function chaptersFor(manifest: Manifest, id: string | undefined): Manifest {
  const needs = manifest.find((entry) => entry.id === id)?.needs;
  return needs ? manifest.filter((entry) => entry.id === id || needs.includes(entry.id)) : manifest;
}

/** Content with the rules of the `wanted` chapters, the outlines of all, and any amendments. */
export async function loadContent(manifest: Manifest, wanted = manifest, ...amendments: Amendment[]): Promise<Content> {
  const modules = await Promise.all(wanted.map((entry) => entry.rules()));
  return compose([...outlinesOf(manifest), ...modules.map(({ chapter }) => chapter), ...amendments]);
}

export async function loadLooks(wanted: Manifest): Promise<Looks[]> {
  return (await Promise.all(wanted.flatMap((entry) => entry.looks?.() ?? []))).map(({ looks }) => looks);
}
