// Wires the adventure to the page. It starts with the opening chapters, and fetches the others while the hero plays.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import type { Front, PlayProps } from '../../kit/web/shell/front.ts';
import { keepTrying } from '../../kit/web/shell/keep-trying.ts';
import { lazy } from '../../kit/web/shell/lazy.tsx';
import { Downloads } from './chapters/downloads.ts';
import { MANIFEST } from './chapters/index.ts';
import { MapsAhead } from './chapters/maps-ahead.ts';
// These come in the same script as this file, so that the first frame waits for no further request.
import './chapters/base/chapter.ts';
import './chapters/base/looks.ts';
import './chapters/intro/chapter.ts';
import './chapters/intro/looks.ts';
import { rulesFrom, type AdventureGame } from './engine/game.ts';
import { MIGRATION_COUNT } from './engine/world/storing.ts';
import { preloadScreens } from './web/lazy-screens.ts';
import { Play } from './web/play.tsx';
import { Portrait } from './web/portrait.tsx';
import { withGallery } from './web/use-gallery.ts';

const maps = new MapsAhead();
const downloads = new Downloads(MANIFEST, maps.amendment);
const rules = rulesFrom(downloads);
/** The chapters that can be played before all have come, in the order of the journey. */
const OPENING = MANIFEST.filter(({ needs }) => needs).map(({ id }) => id);

const Setup = lazy(
  // It shows each class fighting the first world's creatures.
  async () => (await Promise.all([import('./web/setup.tsx'), downloads.load(OPENING.at(-1))]))[0].Setup,
  ({ onBack }) => onBack,
);

async function fetchTheRest(): Promise<void> {
  await preloadScreens();
  for (const chapter of [...OPENING, undefined]) await downloads.load(chapter);
}

function PlayWhileFetching(props: PlayProps): VNode {
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => keepTrying(fetchTheRest, setFailed), []);
  return (
    <>
      <Play {...props} />
      {hasFailed && (
        <p class="save-alarm" role="alert">
          The rest of the game could not be downloaded yet. Check the connection, and play on meanwhile.
        </p>
      )}
    </>
  );
}

/** Fetched with the first save or replay that is opened. */
let reader: typeof import('./engine/world/reading.ts') | undefined;

const game: AdventureGame = {
  ...rules,
  migrations: Array.from({ length: MIGRATION_COUNT }, (_, step) => (chunks) => reader!.MIGRATIONS[step]!(chunks)),
  restore: (chunks) => reader!.restore(downloads.content, chunks),
  copy: (world, seed) => reader!.copyWorld(world, seed),
  advance(world, emit) {
    rules.advance!(world, emit);
    if (world.saga.tick % TICKS_PER_SECOND === 0) maps.prepare(world);
  },
};

export const front: Front = {
  game,
  practises: true,
  async prepare(need) {
    if (need === 'save') [reader] = await Promise.all([import('./engine/world/reading.ts'), downloads.load()]);
    else await downloads.load(need.boss === undefined ? (need.place ?? OPENING[0]) : undefined);
  },
  Setup: withGallery(downloads, Setup),
  Play: withGallery(downloads, PlayWhileFetching),
  Replay: withGallery(
    downloads,
    lazy(async () => (await import('./web/replay.tsx')).Replay),
  ),
  Portrait: withGallery(downloads, Portrait),
};
