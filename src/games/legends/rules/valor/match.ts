import { shuffled, type Stream } from '../../../../core/random.ts';
import { describeBattlefield, type Battlefield } from '../../content/campaign.ts';
import { reward } from '../actions.ts';
import { drawBoons } from '../boons.ts';
import { READY, experienceToLeave, ofKind, refresh, type Hero } from '../hero.ts';
import { ITEM_KINDS, isRestorative, itemsOf, type Item } from '../items.ts';
import type { Roster } from '../roster.ts';
import type { Stock, Turn } from '../state.ts';
import { wage } from '../wages.ts';
import { nextBattlefield } from './battlefield.ts';
import { LANES, generateTerrain, homeOf, roadOf } from './board.ts';
import { planMarks } from './marks.ts';
import type { ValorHero, ValorState } from './state.ts';
import { planWave, spawn, spawnTyrant } from './waves.ts';

/** From a longer table, each match draws this many. */
const MOST_WARES_OF_A_KIND = 16;
/** For each level of the match to come. */
const BOUNTY = 170;
const BEACON_ROW = 3;

export function atHome(hero: Hero): ValorHero {
  return { ...hero, at: homeOf(hero.id), returnsIn: 0, hasActed: false, cooldowns: READY, isGuarded: false };
}

function stockNexus(roster: Roster, random: Stream): Stock {
  const countOf = (item: Item): number => (item.kind === 'potion' && isRestorative(item) ? 6 : 3);
  return ITEM_KINDS.flatMap((kind): Item[] => {
    const all = ofKind(itemsOf(roster), kind);
    if (all.length <= MOST_WARES_OF_A_KIND) return all;
    // The first of each kind is always there, so that new heroes have something that they may buy.
    const drawn = shuffled(random, all.slice(1)).slice(1 - MOST_WARES_OF_A_KIND);
    return [all[0]!, ...drawn.sort((a, b) => a.level - b.level)];
  }).map((item) => ({ item, count: countOf(item) }));
}

export function beginMatch(turn: Turn<ValorState>, battlefield: Battlefield): void {
  const { state, roster, tell } = turn;
  state.match = battlefield.id;
  state.isResting = false;
  state.round = 1;
  state.active = 0;
  state.terrain = generateTerrain(battlefield, state.dice.land);
  state.stock = stockNexus(roster, state.dice.land);
  state.heroes = state.heroes.map(atHome);
  state.heroes.forEach(refresh);
  state.monsters = [];
  state.slain = 0;
  state.beacons = battlefield.goal.kind === 'beacons' ? LANES.map((_, lane) => roadOf(lane, BEACON_ROW)) : [];
  state.offers = [];
  state.log = [];
  tell({ type: 'alarm', text: `${battlefield.name}. ${describeBattlefield(battlefield)}` });
  if (battlefield.goal.kind === 'boss') spawnTyrant(turn);
  shuffled(state.dice.land, battlefield.vanguard).forEach((rows, lane) =>
    rows.forEach((row) => spawn(turn, lane, row)),
  );
  planWave(state);
  planMarks(state);
}

export function winMatch(turn: Turn<ValorState>, text: string): void {
  const { state, roster, tell } = turn;
  const next = nextBattlefield(state);
  tell({ type: 'won', text });
  if (!next) {
    state.outcome = 'won';
    return;
  }
  state.isResting = true;
  state.offers = drawBoons(state, state.dice.land);
  const bounty = wage(roster, BOUNTY * next.level);
  for (const hero of state.heroes) {
    reward(turn, hero, bounty, Math.max(0, experienceToLeave(next.level - 1) - hero.experience));
  }
  tell({ type: 'noted', text: `Each hero gains ${bounty} gold.` });
}
