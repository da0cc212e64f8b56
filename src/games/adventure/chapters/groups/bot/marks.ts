// A bot's part in the trials of Groups. Every bot works the same plan out from its own view, so they need no words.
import { inBox, inLine, samePoint, stepsBetween, type Point } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { foesOf } from '../../../bot/fighting.ts';
import { pursue, safeRoute } from '../../../bot/ring.ts';
import type { Advice, Situation, Tactic } from '../../../bot/tactic.ts';
import { styleOf } from '../../../engine/combat/weapons.ts';
import type { Content } from '../../../engine/content/content.ts';
import type { MatchView } from '../../../engine/modes/match-view.ts';
import type { BoutView } from '../../../engine/view/bout.ts';
import type { ActorView } from '../../../engine/view/view.ts';
import { isBehind } from '../gaze.ts';
import { isInRing } from '../huddle.ts';
import { crosses } from '../tether.ts';

/** For this long a plate is left for each person. Then the bots do what they can without. */
const COURTESY = seconds(12);

interface Scene extends Situation {
  readonly view: MatchView;
  readonly bout: BoutView;
  readonly boss: ActorView;
  /** Those who stand, in order of id. */
  readonly party: readonly ActorView[];
  readonly friends: readonly ActorView[];
}

/** Goes to the nearest tile that suits, and there fights off whatever the boss has called. */
function standAt(scene: Scene, suits: (at: Point) => boolean): Advice {
  const { view, bout, friends } = scene;
  const isPost = (at: Point): boolean => inBox(bout.box, at.x, at.y) && suits(at);
  const pest = foesOf(view).find((foe) => foe.kind !== bout.boss && stepsBetween(foe, view.hero) === 1);
  if (pest) return pursue(scene, [pest]);
  const path = isPost(view.hero) ? undefined : safeRoute(scene, isPost, friends);
  return path ? { path } : 'wait';
}

function holdPlate(scene: Scene, plates: readonly Point[]): Advice | undefined {
  const { view, bout, party } = scene;
  const isIdle = (hero: ActorView): boolean =>
    view.tick > bout.numbers.laidAt! + COURTESY &&
    hero.id !== view.hero.id &&
    view.mode.seats.some(({ id, kind }) => id === hero.id && kind !== 'bot') &&
    !plates.some((plate) => stepsBetween(plate, hero) <= 1);
  const pairs = party.filter((hero) => !isIdle(hero)).flatMap((hero) => plates.map((plate) => ({ hero, plate })));
  const taken = new Set<Point>();
  for (const { hero, plate } of pairs.sort((a, b) => stepsBetween(a.hero, a.plate) - stepsBetween(b.hero, b.plate))) {
    if (taken.has(hero) || taken.has(plate)) continue;
    if (hero.id === view.hero.id) return standAt(scene, (at) => samePoint(at, plate));
    taken.add(hero).add(plate);
  }
  return undefined;
}

/** The first of the party keeps near the boss, and each of the rest gets across it from the one before. */
function drawRope(scene: Scene): Advice {
  const { view, boss, party } = scene;
  const before = party[party.findIndex(({ id }) => id === view.hero.id) - 1];
  const isNear = (at: Point): boolean => stepsBetween(at, boss) <= 3;
  return standAt(scene, before && stepsBetween(before, boss) <= 7 ? (at) => crosses(before, at, boss) : isNear);
}

function goBehind(content: Content, scene: Scene): Advice {
  const { view, bout, boss, friends } = scene;
  if (bout.numbers.quarry === view.hero.id) return standAt(scene, (at) => stepsBetween(at, boss) === 3);
  const { range } = styleOf(content, view.hero);
  const isPost = (at: Point): boolean =>
    isBehind(at, boss, boss.facing) && inLine(at, boss) !== undefined && stepsBetween(at, boss) <= range;
  if (isPost(view.hero)) return pursue(scene, [boss], friends);
  const path = safeRoute(scene, isPost, friends);
  return path ? { path } : standAt(scene, (at) => stepsBetween(at, boss) <= 3);
}

function playPart(content: Content, scene: Scene): Advice | undefined {
  const { view, bout, friends } = scene;
  const { numbers, points } = bout;
  const bodies = view.actors.filter(({ kind }) => kind === bout.boss);
  if (numbers.openUntil !== undefined || numbers.captive) return pursue(scene, bodies, friends);
  if (points.plates) return holdPlate(scene, points.plates);
  if (points.ring) return standAt(scene, (at) => isInRing(at, points.ring![0]!));
  if (numbers.waryUntil !== undefined) return drawRope(scene);
  if (numbers.quarry !== undefined) return goBehind(content, scene);
  const [jaws] = points.jaws ?? [];
  if (!jaws) return undefined;
  return standAt(scene, (at) =>
    numbers.bait === view.hero.id ? samePoint(at, jaws) : at.y !== jaws.y && stepsBetween(at, jaws) <= 3,
  );
}

export function facingMarks(): Tactic {
  return {
    before(situation) {
      const view = situation.view as MatchView;
      const { bout, actors, hero } = view;
      const boss = bout?.state === 'fighting' && actors.find(({ kind }) => kind === bout.boss);
      if (!boss) return undefined;
      const party = actors.filter(({ role, deadFor }) => role === 'hero' && deadFor === undefined);
      const scene = { ...situation, view, bout, boss, party, friends: party.filter(({ id }) => id !== hero.id) };
      const pests = foesOf(view).filter(({ kind }) => kind !== bout.boss);
      return (
        playPart(situation.content, scene) ??
        (pests.length > 0 ? pursue(scene, pests) : standAt(scene, (at) => stepsBetween(at, boss) <= 4))
      );
    },
  };
}
