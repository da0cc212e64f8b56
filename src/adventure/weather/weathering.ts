import { DIRECTIONS, ahead, type Point } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import { seconds } from '../../core/time.ts';
import { cure, suffers } from '../combat/conditions.ts';
import { cropProp } from '../crafts/farming.ts';
import { alter } from '../terrain/change.ts';
import { isWet } from '../terrain/footing.ts';
import { GROUNDS } from '../terrain/kinds.ts';
import { nearestTile } from '../world/nearby.ts';
import type { Stage } from '../world/stage.ts';
import { spellAt, weatherIn, weatherTime, type WeatherKind } from './climate.ts';

const PULSE_TICKS = seconds(0.5);
/** Each pulse visits one tile in this many, so the shallows freeze and thaw in patches. */
const FROST_PULSES = 24;
/** By ground code: the id of what it freezes or thaws into. */
const FROZEN = GROUNDS.map(({ frozen }) => frozen);
const THAWED = GROUNDS.map(({ id }) => GROUNDS.find(({ frozen }) => frozen === id)?.id);

const ONSETS: Readonly<Record<WeatherKind, string>> = {
  mist: 'Mist rolls in.',
  rain: 'It begins to rain.',
  snow: 'Snow falls. The shallows freeze.',
};

/** What the weather does to a zone in one tick. */
export function weather(stage: Stage): void {
  const climate = stage.content.places.get(stage.zone.id).weather;
  if (!climate) return;
  const time = weatherTime(stage);
  if (time === spellAt(climate, stage.world.saga.seed, time).from + 1)
    for (const hero of stage.heroes) stage.tell(hero, ONSETS[climate.kind]);
  if (stage.tick % PULSE_TICKS !== 0) return;
  const isFalling = weatherIn(stage) !== undefined;
  if (climate.kind === 'rain' && isFalling) soak(stage);
  if (climate.kind === 'snow') frost(stage, isFalling);
}

function soak(stage: Stage): void {
  for (const actor of [...stage.heroes, ...stage.awake]) {
    if (!suffers(actor, 'burning') || stage.groundAt(actor).indoors) continue;
    cure(stage, actor, 'burning');
    stage.cue('fizzle', actor);
  }
  for (const prop of stage.zone.props) if (prop.kind === cropProp.id) prop.open = true;
}

/** A crust always thaws into its own water, so nothing has to be remembered about it. Havens keep their water open. */
function frost(stage: Stage, isSnowing: boolean): void {
  const { width, height, ground } = stage.zone;
  const turn = stage.tick / PULSE_TICKS;
  for (let y = 0; y < height; y++) {
    for (let x = (turn * 7 + hashPoint(0, y)) % FROST_PULSES; x < width; x += FROST_PULSES) {
      const next = (isSnowing ? FROZEN : THAWED)[ground[y * width + x]!];
      if (next === undefined) continue;
      const at = { x, y };
      if (!isSnowing) thaw(stage, at, next);
      else if (!stage.actorAt(at) && !stage.propAt(at) && !stage.isHaven(at)) alter(stage, at, 'ground', next);
    }
  }
}

/** Heroes can wade. Whoever cannot scrambles ashore. */
function thaw(stage: Stage, at: Point, water: string): void {
  const walker = stage.actorAt(at);
  if (walker?.role === 'creature' && !isAtHomeInWater(stage, walker.breed)) {
    const isAshore = (tile: Point): boolean =>
      !isWet(stage.groundAt(tile)) && !THAWED[stage.zone.ground[stage.tileOf(tile)]!];
    const hasWayOn = (tile: Point): boolean => DIRECTIONS.some((direction) => isAshore(ahead(tile, direction)));
    stage.cue('splash', at);
    stage.place(
      walker,
      nearestTile(stage, at, (tile) => isAshore(tile) && hasWayOn(tile) && stage.isFree(tile, 'walks')),
    );
  }
  alter(stage, at, 'ground', water);
}

function isAtHomeInWater(stage: Stage, breed: string): boolean {
  const { gait } = stage.content.breeds.get(breed);
  return gait !== 'walks' && gait !== 'rooted';
}
