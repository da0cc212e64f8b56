// Wires the adventure and Delve to a terminal.
import type { Front } from '../../kit/terminal/full-screen.ts';
import type { TerminalSession } from '../../kit/terminal/session.ts';
import { DELVE_CONTENT } from './chapters/delve/content.ts';
import { DelveFront } from './chapters/delve/terminal/front.ts';
import { loadGalleries } from './chapters/galleries.ts';
import { CONTENT } from './chapters/whole.ts';
import { AdventureFront } from './terminal/front.ts';

export type RealTimeFronts = Record<'adventure' | 'delve', (session: TerminalSession, quit: () => void) => Front>;

export async function loadTerminalFronts(): Promise<RealTimeFronts> {
  const galleryOf = await loadGalleries();
  return {
    adventure: (session, quit) => new AdventureFront(galleryOf(CONTENT), session, quit),
    delve: (session, quit) => new DelveFront(galleryOf(DELVE_CONTENT), session, quit),
  };
}
