// The adventure in sentences, for those who do not see the picture.
import { CONTENT } from '../chapters/index.ts';
import { glyphOf, isExposed } from '../chapters/letters/letter.ts';
import type { AdventureEvent } from '../engine/events.ts';
import { SIDE, UNKNOWN } from '../engine/hero/senses.ts';
import { counted } from '../engine/items/item.ts';
import { GROUNDS, NO_SCENERY, SCENERY } from '../engine/terrain/kinds.ts';
import type { ActorView, AdventureView, PropView } from '../engine/view/view.ts';
import { DIRECTIONS, ahead, inBounds, samePoint, stepsBetween, type Point } from '../../../core/grid.ts';
import { unstarred } from '../../../core/markup.ts';
import { bearing } from '../../../kit/text/bearing.ts';

const MOST_NAMED = 5;

/** Its guise is a glyph, and perhaps a state. */
export const isLettered = ({ guise = '' }: ActorView): boolean => /^\S( |$)/.test(guise);

/** A fake that has not been found out goes by what it looks like. */
export function nameOfActor(actor: ActorView): string {
  const { role, kind, elite, mood } = actor;
  if (role === 'hero') return CONTENT.classes.get(kind).name;
  const { name, disguise } = CONTENT.breeds.get(kind);
  if (disguise !== undefined && mood === 'asleep') return disguise.charAt(0).toUpperCase() + disguise.slice(1);
  if (isLettered(actor)) return `${name} ${glyphOf(actor)}${isExposed(actor) ? ', open to blows' : ''}`;
  return elite ? `Gold ${name.toLowerCase()}` : name;
}

export function nameOfProp({ kind, leadsTo, goods }: PropView): string {
  if (goods)
    return counted(CONTENT.items.get(goods.item).name, goods.count) + (goods.price ? `, ${goods.price} coins` : '');
  const { name } = CONTENT.props.get(kind);
  return leadsTo === undefined ? name : `${name}: ${CONTENT.places.get(leadsTo).name}`;
}

function terrainAt({ around }: AdventureView, { x, y }: Point): string {
  const at = (y - around.y) * SIDE + x - around.x;
  if (!inBounds({ width: SIDE, height: SIDE }, x - around.x, y - around.y) || around.sight[at] === UNKNOWN)
    return 'Unseen';
  return (around.scenery[at] === NO_SCENERY ? GROUNDS[around.ground[at]!] : SCENERY[around.scenery[at]!])!.name;
}

/** Whatever is uppermost on a tile, and what there is to know of it. */
export function describeTile(view: AdventureView, tile: Point): string {
  const [actor, prop, drop] = [
    view.actors.find((at) => samePoint(at, tile)),
    view.props.find((at) => samePoint(at, tile)),
    view.drops.find((at) => samePoint(at, tile)),
  ];
  if (actor) {
    const breed = actor.role === 'creature' ? CONTENT.breeds.get(actor.kind) : undefined;
    return `${nameOfActor(actor)}. ${breed?.disguise === undefined || actor.mood !== 'asleep' ? (breed?.text ?? '') : ''}`;
  }
  if (prop)
    return `${nameOfProp(prop)}. ${(prop.goods ? CONTENT.items.get(prop.goods.item) : CONTENT.props.get(prop.kind)).text}`;
  return drop
    ? `${CONTENT.items.get(drop.item).name}. ${CONTENT.items.get(drop.item).text}`
    : `${terrainAt(view, tile)}.`;
}

export function describeSurroundings(view: AdventureView): string[] {
  const { hero, goal, actors, props, drops } = view;
  const near = [
    ...actors.filter(({ id }) => id !== hero.id).map((at) => ({ at, name: nameOfActor(at) })),
    ...props.map((at) => ({ at, name: nameOfProp(at) })),
    ...drops.map((at) => ({ at, name: CONTENT.items.get(at.item).name })),
  ].sort((a, b) => stepsBetween(a.at, hero) - stepsBetween(b.at, hero));
  return [
    `${view.region ?? view.zone.name}, ${view.weather?.kind ?? view.hour}. Health ${Math.ceil(hero.health)} of ${hero.stats.maxHealth}, mana ${Math.floor(hero.mana)}.`,
    `${DIRECTIONS.map((direction) => `${terrainAt(view, ahead(hero, direction))} ${direction}`).join(', ')}.`,
    near
      .slice(0, MOST_NAMED)
      .map(({ at, name }) => `${name}: ${bearing(hero, at)}.`)
      .join(' ') || 'Nothing is near.',
    `Goal: ${unstarred(goal.text)}${goal.target ? `, ${bearing(hero, goal.target)}` : ''}.`,
  ];
}

/** What the picture and the sounds have just shown, beyond what the hero is told anyway. */
export function narrate(events: readonly AdventureEvent[], view: AdventureView): string[] {
  const { hero, actors, warnings } = view;
  const isMarked = (tile: Point): boolean => warnings.some(({ tiles }) => tiles.some((at) => samePoint(at, tile)));
  return events.flatMap((event) => {
    if (event.zone !== view.zone.id) return [];
    const actor = 'actor' in event ? actors.find(({ id }) => id === event.actor) : undefined;
    if (event.type === 'hit' && actor?.id === hero.id)
      return `You take ${Math.ceil(event.damage)}. Health ${Math.ceil(hero.health)}.`;
    if (event.type === 'slain' && stepsBetween(event, hero) < 10)
      return `${CONTENT.breeds.get(event.breed).name} falls.`;
    if (event.type === 'collected' && event.hero === hero.id)
      return `Got ${counted(CONTENT.items.get(event.item).name, event.count)}.`;
    if (event.type !== 'cue') return [];
    if (event.cue === 'notice' && actor) return `${nameOfActor(actor)} has seen you: ${bearing(hero, actor)}.`;
    if (event.cue !== 'warn' || !isMarked(hero)) return [];
    return `A blow is coming! Unmarked: ${DIRECTIONS.filter((direction) => !isMarked(ahead(hero, direction))).join(', ') || 'farther off'}.`;
  });
}
