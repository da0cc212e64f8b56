import { DIRECTIONS, ahead, type Point } from '../../../../core/grid.ts';
import { hashPoint } from '../../../../core/hash.ts';
import { seconds } from '../../../../core/time.ts';
import { cure, suffers } from '../combat/conditions.ts';
import { derived } from '../content/content.ts';
import { cropProp } from '../crafts/farming.ts';
import { gaitOf } from '../creatures/actions.ts';
import type { Actor } from '../state/actor.ts';
import { alter } from '../terrain/change.ts';
import type { Ground } from '../terrain/kind.ts';
import { nearestTile } from '../world/nearby.ts';
import { seedOf } from '../world/seeds.ts';
import type { Stage } from '../world/stage.ts';
import { spellAt, weatherIn, weatherTime, type WeatherKind } from './climate.ts';

const PULSE_TICKS = seconds(0.5);
/** Each pulse visits one tile in this many, so the land freezes, floods and recovers in patches. */
const SWEEP_PULSES = 24;

/** By ground code: the id of what it turns into. */
type Turning = readonly (string | undefined)[];

/** Each change has one way back, so nothing has to be remembered about a tile. */
function turnings(grounds: readonly Ground[], change: 'frozen' | 'flooded'): { onset: Turning; recovery: Turning } {
  return {
    onset: grounds.map((ground) => ground[change]),
    recovery: grounds.map(({ id }) => grounds.find((ground) => ground[change] === id)?.id),
  };
}

const frostOf = derived(({ grounds }) => turnings(grounds.all, 'frozen'));
const floodOf = derived(({ grounds }) => turnings(grounds.all, 'flooded'));

const ONSETS: Readonly<Record<WeatherKind, string>> = {
  mist: 'Mist rolls in.',
  rain: 'It begins to rain.',
  snow: 'Snow falls. The shallows freeze.',
  bubbles: 'Bubbles rise.',
};

/** What the weather does to a zone in one tick. */
export function weather(stage: Stage): void {
  const climate = stage.declared.weather;
  if (!climate) return;
  const time = weatherTime(stage);
  if (time === spellAt(climate, seedOf(stage.world.saga, stage.zone.id), time).from + 1)
    for (const hero of stage.heroes) stage.tell(hero, ONSETS[climate.kind]);
  if (stage.tick % PULSE_TICKS !== 0 || climate.kind === 'mist') return;
  const isFalling = weatherIn(stage) !== undefined;
  if (climate.kind === 'rain' && isFalling) soak(stage);
  const { onset, recovery } = (climate.kind === 'snow' ? frostOf : floodOf)(stage.content);
  sweep(stage, isFalling ? onset : recovery);
}

function soak(stage: Stage): void {
  for (const actor of [...stage.heroes, ...stage.awake]) {
    if (!suffers(actor, 'burning') || stage.groundAt(actor).indoors) continue;
    cure(stage, actor, 'burning');
    stage.cue('fizzle', actor);
  }
  for (const prop of stage.zone.props) if (prop.kind === cropProp.id) prop.open = true;
}

/** Nothing freezes around a swimmer, and havens keep their water open. */
function sweep(stage: Stage, turning: Turning): void {
  const { width, height, ground } = stage.zone;
  const turn = stage.tick / PULSE_TICKS;
  for (let y = 0; y < height; y++) {
    for (let x = (turn * 7 + hashPoint(0, y)) % SWEEP_PULSES; x < width; x += SWEEP_PULSES) {
      const next = turning[ground[y * width + x]!];
      if (next === undefined) continue;
      const at = { x, y };
      const actor = stage.actorAt(at);
      if (turning === frostOf(stage.content).onset && (actor || stage.propAt(at) || stage.isHaven(at))) continue;
      alter(stage, at, 'ground', next);
      if (actor && !stage.isPassable(at, gaitOf(stage, actor))) putAshore(stage, actor, turning);
    }
  }
}

/** Whoever the ground no longer bears scrambles onto land that will last. */
function putAshore(stage: Stage, actor: Actor, turning: Turning): void {
  const isAshore = (at: Point): boolean =>
    stage.isPassable(at, 'walks') && !turning[stage.zone.ground[stage.tileOf(at)]!];
  const hasWayOn = (at: Point): boolean => DIRECTIONS.some((direction) => isAshore(ahead(at, direction)));
  stage.cue('splash', actor);
  stage.place(
    actor,
    nearestTile(stage, actor, (at) => isAshore(at) && hasWayOn(at) && !stage.actorAt(at)),
  );
}
