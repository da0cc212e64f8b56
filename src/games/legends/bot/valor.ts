import { stepsBetween } from '../../../core/grid.ts';
import { stream } from '../../../core/random.ts';
import { isStanding } from '../rules/hero.ts';
import { chooseImprovement } from '../rules/outfit.ts';
import { sketchOf } from '../rules/sketch.ts';
import { activeHero } from '../rules/state.ts';
import { whySealed } from '../rules/valor/battlefield.ts';
import { HOME_ROW, LANES, laneOf, terrainAt } from '../rules/valor/board.ts';
import { deedsOf, whyNot } from '../rules/valor/legal.ts';
import { moveMonsters, takeAction } from '../rules/valor/moves.ts';
import { hasBoss, victoryOf } from '../rules/valor/round.ts';
import type { Field, ValorCommand, ValorHero, ValorView } from '../rules/valor/state.ts';
import { nextWave } from '../rules/valor/waves.ts';
import { biggestBlow, search, type Tactics, type Temper } from './search.ts';
import { VICTORY, chooseBoon, weightOf, worthOfHero } from './worth.ts';

/** What it costs to have a monster in each row. */
const DANGER = [0, 0.05, 0.1, 0.25, 0.5, 1.2, 3, 0];
const GROUND: Readonly<Record<string, number>> = { bush: 0.2, cave: 0.3, koulou: 0.25 };

/** How many steps a hero is from being of use: from a monster, a beacon, the open Nexus, or else the middle of the lane. */
function idleness(field: Field, { at }: ValorHero, front: number, isOpen: boolean): number {
  const detour = terrainAt(field, { x: at.x, y: at.y - 1 }) === 'obstacle' ? 0.8 : 0;
  if (front >= 0) return at.y - front > 1 ? at.y - front - 1 + detour : 0;
  const beacon = field.beacons.find((cell) => laneOf(cell) === laneOf(at));
  if (beacon) return stepsBetween(at, beacon) + detour;
  if (isOpen) return at.y + detour;
  const isAwaited = field.wave[laneOf(at)]! > 0 && nextWave(field) - field.round < 2;
  return (isAwaited ? 2 : 5) + Math.abs(at.y - 2) / 2;
}

function judgeLane(field: Field, lane: number, isOpen: boolean): number {
  let [front, load, danger, worth, guards] = [-1, 0, 0, 0, 0];
  for (const monster of field.monsters) {
    if (laneOf(monster.at) !== lane) continue;
    front = Math.max(front, monster.at.y);
    load += monster.isBoss ? 5 : weightOf(monster);
    worth -= weightOf(monster);
    danger += DANGER[monster.at.y]!;
  }
  for (const hero of field.heroes) {
    if (!isStanding(hero) || laneOf(hero.at) !== lane) continue;
    guards++;
    worth += (GROUND[terrainAt(field, hero.at)] ?? 0) - 0.4 * idleness(field, hero, front, isOpen);
  }
  return worth - danger * (guards > 0 ? 1 : 2.5) - (0.04 * load * load) / (guards + 0.7);
}

/** The least work that any hero has to a beacon or to the open Nexus: steps, and the monsters in the way. */
function workToGoal(field: Field): number {
  let least = 16;
  for (const { at, hp } of field.heroes) {
    const goal =
      field.beacons.length > 0 ? field.beacons.find((cell) => laneOf(cell) === laneOf(at)) : { x: at.x, y: 0 };
    if (!goal || hp === 0) continue;
    let work = stepsBetween(at, goal);
    for (const monster of field.monsters)
      if (laneOf(monster.at) === laneOf(at) && monster.at.y > goal.y) work += weightOf(monster) / 2;
    least = Math.min(least, work);
  }
  return least;
}

function judge(position: Field, hadBoss: boolean): number {
  if (victoryOf(position, hadBoss, false)) return 2 * VICTORY;
  const turn = sketchOf(position);
  const { state: field } = turn;
  moveMonsters(turn);
  if (field.outcome === 'lost') return -VICTORY;
  const isOpen = whySealed(field) === undefined;
  let worth = victoryOf(field, hadBoss, true) ? VICTORY : -16 * field.beacons.length;
  if (isOpen || field.beacons.length > 0) worth -= workToGoal(field);
  for (const hero of field.heroes) worth += worthOfHero(hero);
  for (const lane of LANES.keys()) worth += judgeLane(field, lane, isOpen);
  return worth;
}

function tacticsFor(view: ValorView): Tactics<Field, ValorCommand> {
  return {
    deeds: (field) => deedsOf(field).filter((deed) => whyNot(field, deed) === undefined),
    take: takeAction,
    judge: (field) => judge(field, hasBoss(view)),
  };
}

/** The view without what is worked out from it, which makes each copy quicker. */
function fieldOf(view: ValorView): Field {
  const { outcome, round, active, isShopping, deaths, difficulty, offers, tried, log, heroes, monsters } = view;
  const { isCampaign, match, isResting, terrain, wave, beacons, slain, stock } = view;
  return {
    outcome,
    round,
    active,
    isShopping,
    deaths,
    difficulty,
    offers,
    tried,
    log,
    heroes,
    monsters,
    isCampaign,
    match,
    isResting,
    terrain,
    wave,
    beacons,
    slain,
    stock,
  };
}

function charge(view: ValorView): ValorCommand | undefined {
  const plans = [
    biggestBlow(view),
    { type: 'move', direction: 'north' },
    { type: 'clear', direction: 'north' },
    { type: 'pass' },
  ] as (ValorCommand | undefined)[];
  return plans.find((plan) => plan && whyNot(view, plan) === undefined);
}

/** The bot's move in Legends of Valor. It needs no memory, so it can give a hint at any point. */
export function adviseValorMove(
  view: ValorView,
  temper: Temper = { rung: 'best', random: stream('', 'hint') },
): ValorCommand | undefined {
  if (view.outcome !== 'playing') return undefined;
  if (view.isResting)
    return { type: 'continue', choice: view.offers.length > 0 ? chooseBoon(view.offers, temper) : undefined };
  if (whyNot(view, { type: 'outfit' }) === undefined) return { type: 'outfit' };
  if (view.isShopping) return { type: 'close' };
  const improvement = activeHero(view).at.y === HOME_ROW && chooseImprovement(activeHero(view));
  if (improvement && improvement.type === 'drink') return improvement;
  return temper.rung === 'mindless' ? charge(view) : search(tacticsFor(view), fieldOf(view), temper);
}
