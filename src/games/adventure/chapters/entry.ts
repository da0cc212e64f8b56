import type { Amendment, Chapter } from '../engine/content/chapter.ts';
import type { Looks } from '../scene/looks.ts';

/** A chapter's entry in the manifest. Its rules and its looks are loaded apart, so that a server loads no art. */
export interface ChapterEntry {
  /** The name of its folder. */
  readonly id: string;
  /** The chapters that suffice to play it. Without this, the page loads every chapter before a hero comes here. */
  readonly needs?: readonly string[];
  /**
   * The little that the rules must know of it before it is loaded: its terrain, so that terrain codes never depend on
   * what has been loaded, and a signpost for each place that a chapter with `needs` has a portal to.
   */
  readonly outline?: Chapter;
  rules(): Promise<{ readonly chapter: Chapter | Amendment }>;
  looks?(): Promise<{ readonly looks: Looks }>;
}
