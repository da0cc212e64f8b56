// How a match begins: the tribes are dealt, and each finds its chief in an open village.
import { distance, type Point } from '../../../../../core/grid.ts';
import { hatch } from '../../../engine/creatures/life.ts';
import { refill, reassess } from '../../../engine/hero/vitals.ts';
import { bestow } from '../../../engine/items/gear.ts';
import { held } from '../../../engine/items/ledger.ts';
import { sendTo } from '../../../engine/modes/contest.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { HOMELAND, WAR_LANDS, sitesOf, spotIn, spotInVillage, type TribeId } from './layout.ts';
import type { Tribes, Village } from './state.ts';
import { dealTeams } from './teams.ts';

/** Ten more health is worth far more in a war than mana or a bigger bag, so the others get gifts to match. */
export const GIFTS: Readonly<Record<TribeId | 'none', readonly string[]>> = {
  fire: [],
  water: ['iron-amulet', 'water-ring'],
  earth: ['iron-amulet', 'health-flask'],
  none: ['iron-amulet-2'],
};
/** The Water tribe's tool gathers nothing, so each skiff comes laden. */
const CARGO = { wood: 24, ore: 20 };
/** Given to a member of the Water tribe who has no spell of its own. */
const WATER_SPELL = 'beam';

export const chiefOf = (tribe: TribeId): string => `${tribe}-war-chief`;

/** The tiles of a homeland whose scenery gives something. */
function sourcesOf(stage: Stage, tribe: TribeId, item: string): Point[] {
  const { harvests } = stage.content;
  const { out, radius } = HOMELAND;
  const tiles: Point[] = [];
  for (let along = out - radius; along <= out + radius; along++) {
    for (let aside = -radius; aside <= radius; aside++) {
      const at = spotIn(tribe, along, aside);
      const { id } = stage.sceneryAt(at);
      const gives = harvests.has(id) && harvests.get(id).gives.some((roll) => 'item' in roll && roll.item === item);
      if (gives && distance(at, spotIn(tribe, out)) <= radius) tiles.push(at);
    }
  }
  return tiles;
}

/** Chiefs and works are as tough as their attackers are many, and a tribe that is a hero short gets tougher ones. */
function found(stage: Stage, tribe: TribeId, size: number, largest: number): Village {
  const chief = hatch(stage.content.breeds.get(chiefOf(tribe)), stage.nextId(), spotInVillage(tribe));
  const odds = largest / size;
  stage.add(Object.assign(chief, { banner: tribe, toughness: Math.sqrt(largest) * odds * odds }));
  const works = sitesOf(tribe).map((site) => ({ ...site, grade: 0 as const, pieces: [] }));
  for (const { kind, tiles } of works)
    for (const at of tiles) stage.addProp({ id: stage.nextId(), kind: `${kind}-site`, ...at });
  const sources = { wood: sourcesOf(stage, tribe, 'wood'), ore: sourcesOf(stage, tribe, 'ore') };
  return { tribe, size, chief, works, sources, command: 'free', alarmUntil: 0, slain: 0, isOut: false };
}

/** A Scout joins no tribe, and so fights for one as a hired sword. */
function enlist(stage: Stage, hero: Hero, tribe: TribeId): void {
  const { name, tools, utility } = stage.content.tribes.get(tribe);
  const isHired = stage.content.classes.get(hero.class).joinsNoTribe;
  hero.banner = tribe;
  if (!isHired) hero.tribe = tribe;
  for (const item of GIFTS[isHired ? 'none' : tribe]) bestow(stage, hero, item, 1, 'kit');
  for (const item of isHired ? [] : tools) if (held(hero, item) === 0) bestow(stage, hero, item, 1, 'kit');
  if (hero.tribe === 'water')
    for (const [item, count] of Object.entries(CARGO)) bestow(stage, hero, item, count, 'kit');
  if (hero.tribe === 'water' && !hero.worn.spell) bestow(stage, hero, WATER_SPELL, 1, 'kit');
  reassess(stage, hero);
  refill(stage, hero);
  stage.tell(hero, isHired ? `You are the hired sword of the ${name}.` : `You are of the ${name}.`, 'good');
  stage.tell(hero, isHired ? 'Your pay is an amulet.' : utility.lesson);
}

export function begin(match: Tribes): void {
  const { state, world } = match;
  const seats = [...match.seats.values()];
  const stage = world.open(WAR_LANDS);
  const teams = dealTeams(state.random, seats, state.wishes);
  const largest = Math.max(...Array.from(teams.values(), ({ length }) => length));
  state.beganAt = stage.tick;
  state.hasRivals = [...teams.values()].filter((team) => team.some(({ kind }) => kind !== 'bot')).length > 1;
  for (const [tribe, team] of teams) {
    state.villages.push(found(stage, tribe, team.length, largest));
    team.forEach((seat, at) => {
      seat.team = tribe;
      sendTo(match, seat.hero, WAR_LANDS, spotInVillage(tribe, at < 4 ? 4 : 5, [-1, 1, -2, 2][at % 4]));
      enlist(stage, seat.hero, tribe);
    });
  }
}
