// What an order will do, as far as a view can tell. It follows engine/hero/orders.ts, and prediction.test.ts holds it to that.
import { OPPOSITE, ahead, inLine, samePoint, stepsBetween, type Direction, type Point } from '../../core/grid.ts';
import { CITY } from '../../games/adventure/chapters/city/rules/layout.ts';
import { styleOf, tilesHit } from '../../games/adventure/engine/combat/weapons.ts';
import type { Order } from '../../games/adventure/engine/commands.ts';
import type { Content } from '../../games/adventure/engine/content/content.ts';
import type { AdventureEvent } from '../../games/adventure/engine/events.ts';
import { footingOn, landingOf } from '../../games/adventure/engine/hero/dodge-path.ts';
import { DODGE_TICKS } from '../../games/adventure/engine/hero/dodging.ts';
import { SIDE, UNKNOWN, sightAt } from '../../games/adventure/engine/hero/senses.ts';
import { held } from '../../games/adventure/engine/items/ledger.ts';
import type { MatchView } from '../../games/adventure/engine/modes/match-view.ts';
import { HUNDRED } from '../../games/adventure/engine/state/units.ts';
import { STEP_TICKS, bears, hastened, heroGait, stepTime } from '../../games/adventure/engine/terrain/footing.ts';
import type { Ground, Scenery } from '../../games/adventure/engine/terrain/kind.ts';
import type { ActorView } from '../../games/adventure/engine/view/view.ts';

export interface Stance extends Point {
  readonly facing: Direction;
}

export interface Guess {
  readonly stance: Stance;
  /** How long it takes. Zero if it takes no time, or if only the server can tell. */
  readonly ticks: number;
  /** Whom the hero changes places with. */
  readonly passes?: number;
  readonly swing?: AdventureEvent;
  /** The step leads somewhere else again, as onto ice or a portal. */
  readonly carriesOn?: boolean;
}

const PARTIES = ['casual', 'groups'];

function terrainAt(content: Content, { around }: MatchView, at: Point): readonly [Ground, Scenery] | undefined {
  const tile = (at.y - around.y) * SIDE + at.x - around.x;
  return sightAt(around, at) === UNKNOWN
    ? undefined
    : [content.grounds.all[around.ground[tile]!]!, content.scenery.all[around.scenery[tile]!]!];
}

const isFoe = ({ side }: ActorView): boolean => side === 'wild';

const isBarred = (content: Content, { hero }: MatchView, faculty: string): boolean =>
  hero.conditions.some(({ id }) => content.conditions.get(id).bars === faculty);

function aimFrom(content: Content, { hero, actors }: MatchView, from: Stance): Direction {
  const [nearest] = actors
    .filter((actor) => isFoe(actor) && inLine(from, actor) && stepsBetween(from, actor) <= styleOf(content, hero).range)
    .map((foe) => ({ way: inLine(from, foe)!, tiles: stepsBetween(from, foe) }))
    .sort((a, b) => a.tiles - b.tiles || Number(b.way === from.facing) - Number(a.way === from.facing));
  return nearest?.way ?? from.facing;
}

function blow(content: Content, view: MatchView, from: Stance, wanted?: Direction): Guess {
  const { hero, zone, mode } = view;
  if (mode.id === CITY || isBarred(content, view, 'attacking')) return { stance: from, ticks: 0 };
  const style = styleOf(content, hero);
  const direction = wanted ?? aimFrom(content, view, from);
  const tiles = style.shot ? [] : tilesHit(from, direction, style);
  return {
    stance: { ...from, facing: direction },
    ticks: hastened(style.ticks, hero.stats.haste) / HUNDRED,
    swing: { type: 'swung', actor: hero.id, direction, tiles, zone: zone.id },
  };
}

function bearsHero({ hero: { stats } }: MatchView, ground: Ground, scenery: Scenery): boolean {
  return bears(heroGait(stats), ground, scenery) || (ground.isMolten === true && stats.fireproof > 0 && !scenery.solid);
}

function dodge(content: Content, view: MatchView, from: Stance, wanted?: Direction): Guess {
  const { hero, actors, props, bout, mode } = view;
  if (mode.id === CITY || isBarred(content, view, 'dodging')) return { stance: from, ticks: 0 };
  const { tiles, isBackward } = content.classes.get(hero.class).dodge;
  const aimed = aimFrom(content, view, from);
  const direction = wanted ?? (isBackward ? OPPOSITE[aimed] : from.facing);
  const isHeld = (bout?.state === 'fighting' && bout.isPuzzle) || terrainAt(content, view, from)?.[0].slippery;
  const to = landingOf(from, direction, isHeld ? 0 : tiles, (at) => {
    const [terrain, prop] = [terrainAt(content, view, at), props.find((each) => samePoint(each, at))];
    if (!terrain || !bearsHero(view, ...terrain) || prop?.isSolid) return 'shut';
    const other = actors.find((actor) => actor.id !== hero.id && actor.deadFor === undefined && samePoint(actor, at));
    return other ? (isFoe(other) ? 'foe' : 'shut') : footingOn(terrain[0], prop !== undefined);
  });
  const carriesOn =
    terrainAt(content, view, to)?.[0].slippery === true || props.some((prop) => prop.leadsTo && samePoint(prop, to));
  return { stance: { ...to, facing: isBackward || tiles === 0 ? aimed : direction }, ticks: DODGE_TICKS, carriesOn };
}

/** Whether one who is no foe is sure to change places with the hero. */
function givesWay({ mode }: MatchView, { id, role, side }: ActorView, isFaced: boolean): boolean {
  if (role === 'creature') return side === 'heroes';
  if (mode.id === CITY) return isFaced;
  if (mode.id === 'tribes') return true;
  return PARTIES.includes(mode.id) && mode.seats.some((seat) => seat.id === id && seat.kind === 'bot');
}

/** Returns nothing for a wall. */
function walk(content: Content, view: MatchView, from: Stance, direction: Direction): Guess | undefined {
  const { hero, actors, props } = view;
  const to = ahead(from, direction);
  const bump = { stance: { ...from, facing: direction }, ticks: 0 };
  const other = actors.find((actor) => actor.id !== hero.id && actor.deadFor === undefined && samePoint(actor, to));
  if (other && isFoe(other)) return blow(content, view, from, direction);
  const prop = props.find((each) => samePoint(each, to));
  const terrain = terrainAt(content, view, to);
  if ((other && !givesWay(view, other, from.facing === direction)) || prop?.isSolid || !terrain) return bump;

  const [ground, scenery] = terrain;
  const { floats, haste } = hero.stats;
  if (!bearsHero(view, ground, scenery)) {
    const harvest = content.harvests.has(scenery.id) ? content.harvests.get(scenery.id) : undefined;
    return harvest && (!harvest.tool || (held(hero, harvest.tool) > 0 && !view.isInTown)) ? bump : undefined;
  }
  return {
    stance: { ...to, facing: direction },
    ticks: stepTime(STEP_TICKS, ground, haste, floats > 0, direction) / HUNDRED,
    passes: other?.id,
    carriesOn: ground.slippery === true || ground.carries === 'always' || prop?.leadsTo !== undefined,
  };
}

export function foresee(content: Content, view: MatchView, from: Stance, order: Order): Guess {
  if (view.hero.fate || isBarred(content, view, 'acting')) return { stance: from, ticks: 0 };
  if (order.type === 'attack') return blow(content, view, from, order.direction);
  if (order.type === 'dodge') return dodge(content, view, from, order.direction);
  if (order.type !== 'move') return { stance: from, ticks: 0 };
  const { direction, slide } = order;
  const turn = { stance: { ...from, facing: direction }, ticks: 0 };
  return walk(content, view, from, direction) ?? (slide && walk(content, view, from, slide)) ?? turn;
}
