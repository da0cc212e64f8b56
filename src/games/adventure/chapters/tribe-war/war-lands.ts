// One homeland is drawn from the seed, and laid three times over, so that no tribe has the better one.
import { distance, type Point } from '../../../../core/grid.ts';
import { between, fraction, pick, stream, type Stream } from '../../../../core/random.ts';
import { capital } from '../../../../core/words.ts';
import { Draft } from '../../engine/maps/draft.ts';
import { roughField } from '../../engine/maps/noise.ts';
import { ARRIVAL, type Place } from '../../engine/maps/place.ts';
import { NO_SCENERY } from '../../engine/terrain/kind.ts';
import { UNVISITED } from '../contests/muster.ts';
import {
  FORD,
  HOMELAND,
  ISLE,
  SIZE,
  TRIBE_IDS,
  WALL,
  WAR_LANDS,
  ringOf,
  spotIn,
  spotInVillage,
  type TribeId,
} from './rules/layout.ts';

/** Each looks like its realm, and all are as quick to cross. */
export const HOMELANDS = {
  fire: { open: 'hardpan', wooded: 'hardpan', rocky: 'basalt', village: 'sun-tiles', tree: 'date-palm', weed: 'scrub' },
  water: { open: 'snow', wooded: 'tundra', rocky: 'shingle', village: 'sea-tiles', tree: 'fir', weed: 'mushroom' },
  earth: { open: 'clover', wooded: 'moss', rocky: 'stone', village: 'temple-floor', tree: 'kapok', weed: 'fern' },
} as const satisfies Record<TribeId, unknown>;

export const WAR_CHEST = 'war-chest';
export const ISLE_CHEST = 'isle-chest';
const FINDS = { chests: 4, creatures: 7 };
const WILDLIFE = ['prism', 'eye', 'orb', 'rat'];
/** Trees and rocks keep this far from the walls. */
const COMMON = WALL + 2;

function layHomeland(draft: Draft, random: Stream, tribe: TribeId): void {
  const look = HOMELANDS[tribe];
  const [coast, growth] = [roughField(random, 9), roughField(random, 9)];
  const { out: middle, radius } = HOMELAND;
  const open: Point[] = [];
  for (let out = middle - radius; out <= middle + radius; out++) {
    for (let aside = -radius; aside <= radius; aside++) {
      const at = spotIn(tribe, out, aside);
      const inland = radius - 1 + coast(out, aside) - distance(at, spotIn(tribe, middle));
      const [ring, lush, roll] = [ringOf(tribe, at), growth(out, aside), fraction(random)];
      const paint = (ground: string, scenery = 'none'): void => draft.paint(at.x, at.y, ground, scenery);
      // Only every other tile of every other row is ever solid, so all of them can be reached, and nothing is shut in.
      const isPost = out % 2 === 0 && (aside + out / 2) % 2 === 0;
      if (inland < 0) continue;
      if (ring <= WALL) paint(look.village);
      else if (Math.abs(aside) <= 1 && out < middle) paint('path');
      else if (ring <= COMMON || inland < 1.5 || (Math.abs(aside) <= FORD.aside && out < middle)) paint(look.open);
      else if (lush > 0.05) paint(look.wooded, isPost && roll < 0.9 ? look.tree : 'none');
      else if (lush < -0.2) paint(look.rocky, isPost && roll < 0.75 ? 'ore-rock' : 'none');
      else {
        paint(look.open, roll < 0.05 ? look.weed : 'none');
        if (isPost && ring > COMMON + 2) open.push(at);
      }
    }
  }
  const take = (): Point => open.splice(between(random, 0, open.length - 1), 1)[0]!;
  for (let count = 0; count < FINDS.chests; count++) draft.addProp({ kind: 'chest', holds: WAR_CHEST }, take());
  for (let count = 0; count < FINDS.creatures; count++) draft.addCreature(pick(random, WILDLIFE), take());
  const seat = spotInVillage(tribe);
  draft.zone.landmarks.push({ id: `${tribe}-village`, name: `${capital(tribe)} village`, ...seat, radius: COMMON });
  draft.zone.havens.push({ x: seat.x - WALL, y: seat.y - WALL, width: 2 * WALL + 1, height: 2 * WALL + 1 });
}

function layIsle(draft: Draft): void {
  draft.each({ x: 0, y: 0, ...SIZE }, (x, y) => {
    const out = distance({ x, y }, ISLE);
    draft.paint(x, y, out < 5.5 ? 'stone' : out < ISLE.radius + 0.5 ? 'grass' : 'deep-water', NO_SCENERY);
  });
  for (const [dx, dy] of [-1, 1].flatMap((x) => [-1, 1].map((y) => [x, y] as const))) {
    draft.lay(ISLE.x + 3 * dx, ISLE.y + 3 * dy, 'stone', 'gold-vein');
    draft.lay(ISLE.x + 6 * dx, ISLE.y + 6 * dy, 'grass', 'column');
  }
  draft.addProp({ kind: 'chest', holds: ISLE_CHEST }, ISLE);
  draft.zone.landmarks.push({ id: ARRIVAL, name: 'Gold isle', ...ISLE });
}

export const warLands: Place = {
  ...UNVISITED,
  id: WAR_LANDS,
  name: 'War Lands',
  text: 'Three homelands, which the tide keeps apart for a while.',
  refills: true,
  kit: { level: 1, items: [] },
  bestMaterial: 'iron',
  topLevel: 5,
  generate(seed, content) {
    const draft = new Draft(content, WAR_LANDS, SIZE.width, SIZE.height);
    layIsle(draft);
    for (const tribe of TRIBE_IDS) layHomeland(draft, stream(seed, WAR_LANDS), tribe);
    return draft.zone;
  },
};
