import type { Point, Size } from '../../../../core/grid.ts';
import type { Stream } from '../../../../core/random.ts';
import { layArena, rimOf } from '../../engine/bosses/arena.ts';
import type { Draft } from '../../engine/maps/draft.ts';
import type { Haunt } from '../../engine/maps/haunt.ts';
import { boxAround, press, stamp } from '../../engine/maps/stamp.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import type { Goal } from '../../engine/quests/quest.ts';
import type { Hero } from '../../engine/state/actor.ts';
import type { Stage } from '../../engine/world/stage.ts';

/** A walled arena, with a porch behind a gate. */
export interface Vault {
  readonly boss: string;
  readonly name: string;
  readonly wall: string;
  readonly gate: Pick<PropKind, 'id' | 'name' | 'text'>;
}

/** The vault at the end of an outland, whose gate opens when some tasks are done. */
export interface Sanctum extends Vault {
  readonly tasks: readonly Goal[];
}

const FLOOR = 'arena-floor';
const PORCH = `
  ###.###
  #W....#
  #..H..#
  #.....#
  ###G###`;
const PORCH_DEPTH = 4;

/** Returns its size, walls and porch included, and the way to lay it. */
export function planSanctum(
  draft: Draft,
  { boss, name, wall, gate }: Vault,
  random: Stream,
): Size & { lay(centre: Point): void } {
  const plan = draft.content.bosses.get(boss).arena(random);
  const size = { width: plan.width + 2, height: plan.height + 2 + PORCH_DEPTH };
  const key = {
    '.': {},
    '#': { scenery: wall },
    W: { creature: 'warden' },
    H: { prop: { kind: 'halo' } },
    G: { prop: { kind: gate.id } },
  };
  const porch = stamp(PORCH, key, FLOOR);
  return {
    ...size,
    lay(centre) {
      const { x, y } = boxAround(size, centre);
      const { box } = layArena(draft, boss, plan, { x: x + 1, y: y + 1 }, { floor: FLOOR, wall });
      for (const at of rimOf(draft, box)) draft.lay(at.x, at.y, FLOOR, wall);
      const corner = { x: centre.x - (porch.width >> 1), y: box.y + box.height };
      press(draft, porch, corner);
      draft.zone.havens.push({ ...corner, y: corner.y + 1, width: porch.width, height: porch.height + 1 });
      draft.zone.landmarks.push({ id: `${boss}-sanctum`, ...centre, name, radius: (size.width >> 1) + 4 });
    },
  };
}

const doneOf = (hero: Hero, { tasks }: Sanctum): number =>
  tasks.filter(({ count, need }) => count(hero) >= need).length;

export function gateOf(sanctum: Sanctum): PropKind {
  return {
    ...sanctum.gate,
    isSolid: ({ open }) => !open,
    verb: ({ open }) => (open ? undefined : 'Open'),
    objection: (_stage, hero) => `${sanctum.gate.text} ${doneOf(hero, sanctum)} of ${sanctum.tasks.length} so far.`,
  };
}

/** Opens the gate once a hero has done all its tasks. */
export function tendGate(stage: Stage, sanctum: Sanctum): void {
  if (!stage.heroes.some((hero) => doneOf(hero, sanctum) === sanctum.tasks.length)) return;
  const gate = stage.zone.props.find(({ kind }) => kind === sanctum.gate.id);
  if (!gate || gate.open) return;
  gate.open = true;
  for (const hero of stage.heroes) {
    stage.cue('unlock', hero);
    stage.tell(hero, `Far off, the ${sanctum.gate.name} swings open.`, 'good');
  }
}

export function hauntOfSanctum({ boss, name, gate }: Vault, world: string): Haunt {
  return { where: `${name}, in the ${world}`, marks: [{ boss }, { prop: { kind: gate.id } }] };
}
