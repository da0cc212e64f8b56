import { stepsBetween, type Point } from '../../../../core/grid.ts';
import type { Content } from '../content/content.ts';
import type { Stage } from '../world/stage.ts';

/** A place, and each one on the way back to where the adventure begins. */
function trailFrom({ signposts }: Content, id: string): string[] {
  const trail: string[] = [];
  for (let at: string | undefined = id; at !== undefined; at = signposts.get(at).from) trail.push(at);
  return trail;
}

function portalsBetween(content: Content, a: string, b: string): number {
  const [left, right] = [trailFrom(content, a), trailFrom(content, b)];
  return left.length + right.length - 2 * left.filter((place) => right.includes(place)).length;
}

/** Whether a stage is a place, or one of its later floors. */
export function isWithin({ content, zone }: Stage, place: string): boolean {
  return zone.id === place || content.places.get(zone.id).partOf === place;
}

/** The nearest of the ways out that lead closest to another place. */
export function wayToward({ content, zone }: Stage, from: Point, place: string): Point | undefined {
  const [best] = zone.props
    .filter(({ kind }) => content.props.get(kind).holds === 'places')
    .map(({ x, y, holds }) => ({ x, y, left: portalsBetween(content, holds!, place) }))
    .sort((a, b) => a.left - b.left || stepsBetween(a, from) - stepsBetween(b, from));
  return best && { x: best.x, y: best.y };
}
