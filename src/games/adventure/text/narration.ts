// The adventure in sentences, for those who do not see the picture.
import { DIRECTIONS, ahead, inBounds, samePoint, stepsBetween, type Point } from '../../../core/grid.ts';
import { unstarred } from '../../../core/markup.ts';
import { capital } from '../../../core/words.ts';
import { bearing } from '../../../kit/text/bearing.ts';
import type { Content } from '../engine/content/content.ts';
import { glyphOf, isExposed } from '../engine/creatures/lettered.ts';
import type { AdventureEvent } from '../engine/events.ts';
import { SIDE, UNKNOWN } from '../engine/hero/senses.ts';
import { counted } from '../engine/items/item.ts';
import type { ActorView, AdventureView, PropView } from '../engine/view/view.ts';

const MOST_NAMED = 5;

/** Its guise is a glyph, and perhaps a state. */
export const isLettered = ({ guise = '' }: ActorView): boolean => /^\S( |$)/.test(guise);

/** A fake that has not been found out goes by what it looks like. */
export function nameOfActor(content: Content, actor: ActorView): string {
  const { role, kind, elite, disguise } = actor;
  if (role === 'hero') return content.classes.get(kind).name;
  const { name } = content.breeds.get(kind);
  if (disguise) return capital(disguise);
  if (isLettered(actor)) return `${name} ${glyphOf(actor)}${isExposed(actor) ? ', open to blows' : ''}`;
  return elite ? `Gold ${name.toLowerCase()}` : name;
}

export function nameOfProp(content: Content, { kind, leadsTo, goods }: PropView): string {
  if (goods)
    return counted(content.items.get(goods.item).name, goods.count) + (goods.price ? `, ${goods.price} coins` : '');
  const { name } = content.props.get(kind);
  return leadsTo === undefined ? name : `${name}: ${content.signposts.get(leadsTo).name}`;
}

export const UNSEEN = 'Unseen';

export function nameOfTerrain(content: Content, { around }: AdventureView, { x, y }: Point): string {
  const at = (y - around.y) * SIDE + x - around.x;
  if (!inBounds({ width: SIDE, height: SIDE }, x - around.x, y - around.y) || around.sight[at] === UNKNOWN)
    return UNSEEN;
  return (
    around.scenery[at] === 0 ? content.grounds.all[around.ground[at]!] : content.scenery.all[around.scenery[at]!]
  )!.name;
}

/** Whatever is uppermost on a tile, and what there is to know of it. */
export function describeTile(content: Content, view: AdventureView, tile: Point): string {
  const [actor, prop, drop] = [
    view.actors.find((at) => samePoint(at, tile)),
    view.props.find((at) => samePoint(at, tile)),
    view.drops.find((at) => samePoint(at, tile)),
  ];
  if (actor) {
    const breed = actor.role === 'creature' ? content.breeds.get(actor.kind) : undefined;
    return `${nameOfActor(content, actor)}. ${actor.disguise ? '' : (breed?.text ?? '')}`;
  }
  if (prop)
    return `${nameOfProp(content, prop)}. ${(prop.goods ? content.items.get(prop.goods.item) : content.props.get(prop.kind)).text}`;
  return drop
    ? `${content.items.get(drop.item).name}. ${content.items.get(drop.item).text}`
    : `${nameOfTerrain(content, view, tile)}.`;
}

export function describeSurroundings(content: Content, view: AdventureView): string[] {
  const { hero, goal, actors, props, drops } = view;
  const near = [
    ...actors.filter(({ id }) => id !== hero.id).map((at) => ({ at, name: nameOfActor(content, at) })),
    ...props.map((at) => ({ at, name: nameOfProp(content, at) })),
    ...drops.map((at) => ({ at, name: content.items.get(at.item).name })),
  ].sort((a, b) => stepsBetween(a.at, hero) - stepsBetween(b.at, hero));
  return [
    `${view.region ?? view.zone.name}, ${view.weather?.kind ?? view.hour}. Health ${Math.ceil(hero.health)} of ${hero.stats.maxHealth}, mana ${Math.floor(hero.mana)}.`,
    `${DIRECTIONS.map((direction) => `${nameOfTerrain(content, view, ahead(hero, direction))} ${direction}`).join(', ')}.`,
    near
      .slice(0, MOST_NAMED)
      .map(({ at, name }) => `${name}: ${bearing(hero, at)}.`)
      .join(' ') || 'Nothing is near.',
    `Goal: ${unstarred(goal.text)}${goal.target ? `, ${bearing(hero, goal.target)}` : ''}.`,
  ];
}

/** What the picture and the sounds have just shown, beyond what the hero is told anyway. */
export function narrate(content: Content, events: readonly AdventureEvent[], view: AdventureView): string[] {
  const { hero, actors, warnings } = view;
  const isMarked = (tile: Point): boolean => warnings.some(({ tiles }) => tiles.some((at) => samePoint(at, tile)));
  return events.flatMap((event) => {
    if (event.zone !== view.zone.id) return [];
    const actor = 'actor' in event ? actors.find(({ id }) => id === event.actor) : undefined;
    if (event.type === 'hit' && actor?.id === hero.id)
      return `You take ${Math.ceil(event.damage)}. Health ${Math.ceil(hero.health)}.`;
    if (event.type === 'slain' && stepsBetween(event, hero) < 10)
      return `${content.breeds.get(event.breed).name} falls.`;
    if (event.type === 'collected' && event.hero === hero.id)
      return `Got ${counted(content.items.get(event.item).name, event.count)}.`;
    if (event.type !== 'cue') return [];
    if (event.cue === 'notice' && actor) return `${nameOfActor(content, actor)} has seen you: ${bearing(hero, actor)}.`;
    if (event.cue !== 'warn' || !isMarked(hero)) return [];
    return `A blow is coming! Unmarked: ${DIRECTIONS.filter((direction) => !isMarked(ahead(hero, direction))).join(', ') || 'farther off'}.`;
  });
}
