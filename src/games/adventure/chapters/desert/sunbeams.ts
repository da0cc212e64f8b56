// In a Sun Court, mirrors are turned until the beam from the sunstone falls on the beacon.
import { ahead, type Direction, type Point } from '../../../../core/grid.ts';
import { ringOf } from '../../engine/combat/effects.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { openChest } from '../../engine/props/uses.ts';
import { noteDeed } from '../../engine/quests/deeds.ts';
import type { Hero } from '../../engine/state/actor.ts';
import type { Prop } from '../../engine/state/zone.ts';
import { alter } from '../../engine/terrain/change.ts';
import type { Stage } from '../../engine/world/stage.ts';

export const BEACON_LIT = 'light:beacon';
/** No tile of a court is farther than this from any other. */
export const COURT_SPAN = 16;

/** A mirror leans like `/`, and like `\` once it has been turned. */
export const REFLECTED: Readonly<Record<'plain' | 'turned', Readonly<Record<Direction, Direction>>>> = {
  plain: { north: 'east', east: 'north', south: 'west', west: 'south' },
  turned: { north: 'west', west: 'north', south: 'east', east: 'south' },
};

/** The scenery of each tile that a sunstone's beam crosses, and the prop that stops it. */
function trace(stage: Stage, sunstone: Point): { lit: Map<number, string>; end?: Prop } {
  const lit = new Map<number, string>();
  let direction: Direction = 'north';
  for (let at = ahead(sunstone, direction); ; at = ahead(at, direction)) {
    const prop = stage.propAt(at);
    if (prop?.kind === 'mirror') direction = REFLECTED[prop.open ? 'turned' : 'plain'][direction];
    else if (prop || stage.groundAt(at).id !== 'sun-tiles' || stage.sceneryAt(at).solid) return { lit, end: prop };
    else {
      const lie = direction === 'north' || direction === 'south' ? 'beam-along' : 'beam-across';
      lit.set(stage.tileOf(at), lit.has(stage.tileOf(at)) ? 'beam-cross' : lie);
    }
  }
}

/** Lays the beam of the court that a hero is near. A beacon that it falls on pays that hero, and counts for all. */
export function shine(stage: Stage, hero: Hero, near: Point = hero): void {
  for (const sunstone of stage.props.within(near, COURT_SPAN).filter(({ kind }) => kind === 'sunstone')) {
    const { lit, end } = trace(stage, sunstone);
    for (const at of ringOf(stage, sunstone, 1, COURT_SPAN)) {
      const beam = lit.get(stage.tileOf(at));
      if (beam ?? stage.sceneryAt(at).id.startsWith('beam-')) alter(stage, at, 'scenery', beam ?? 'none');
    }
    if (end?.kind !== 'beacon' || end.open) continue;
    openChest(stage, hero, end);
    stage.cue('burn', end);
    stage.tell(hero, 'The beacon blazes up.', 'good');
    for (const each of stage.world.saga.heroes) noteDeed(each, BEACON_LIT);
  }
}

/** Draws the first beam of a court that has just come into view. */
export function dawn(stage: Stage, hero: Hero): void {
  for (const prop of stage.props.within(hero, 24)) {
    if (prop.kind !== 'sunstone' || prop.open) continue;
    prop.open = true;
    shine(stage, hero, prop);
  }
}

const fixture = (id: string, name: string, text: string): PropKind => ({
  id,
  name,
  text,
  verb: (prop) => (prop.open && id === 'beacon' ? undefined : 'Touch'),
  use: (stage, hero) => stage.tell(hero, text),
});

export const COURT_PROPS: readonly PropKind[] = [
  fixture('sunstone', 'Sunstone', 'It gives back the sun, even by night.'),
  { ...fixture('beacon', 'Beacon', 'Turn the mirrors until the beam falls on it.'), holds: 'loot' },
  {
    ...fixture('mirror', 'Mirror', 'Bends a sunbeam. Walk into it to turn it.'),
    verb: () => 'Turn',
    use(stage, hero, mirror) {
      mirror.open = !mirror.open;
      stage.cue('clang', mirror);
      shine(stage, hero, mirror);
    },
  },
];
