import type { Amendment } from '../engine/content/chapter.ts';
import type { Content } from '../engine/content/content.ts';
import { Gallery, type GallerySource } from '../scene/gallery.ts';
import type { ChapterEntry } from './entry.ts';
import { chaptersFor, loadContent, loadLooks } from './load.ts';

/** The chapters that a page has so far. Its content and gallery are replaced by fuller ones as more arrive. */
export class Downloads implements GallerySource {
  private loaded: readonly ChapterEntry[] = [];
  private latest?: Gallery;

  constructor(
    private readonly manifest: readonly ChapterEntry[],
    private readonly amendment: Amendment,
  ) {}

  get gallery(): Gallery {
    return this.latest!;
  }

  get content(): Content {
    return this.gallery.content;
  }

  /** Loads what is needed to play a chapter or, if none is named, all of them. */
  async load(chapter?: string): Promise<void> {
    const asked = chaptersFor(this.manifest, chapter);
    const wanted = this.manifest.filter((entry) => asked.includes(entry) || this.loaded.includes(entry));
    if (wanted.length === this.loaded.length) return;
    const [content, looks] = await Promise.all([loadContent(this.manifest, wanted, this.amendment), loadLooks(wanted)]);
    // Another call may have brought more meanwhile.
    if (!this.loaded.every((entry) => wanted.includes(entry))) return this.load(chapter);
    this.loaded = wanted;
    this.latest = new Gallery(content, looks);
  }
}
