import { shuffled, type Stream } from '../../../../core/random.ts';
import { describeBattlefield, type Battlefield } from '../../content/campaign.ts';
import { reward } from '../actions.ts';
import { experienceToLeave, ofKind, refresh, type Hero } from '../hero.ts';
import { ITEM_KINDS, isRestorative, itemsOf, type Item } from '../items.ts';
import type { Roster } from '../roster.ts';
import type { Stock, Turn } from '../state.ts';
import { nextBattlefield } from './battlefield.ts';
import { generateTerrain, homeOf } from './board.ts';
import { spawn } from './round.ts';
import type { ValorHero, ValorState } from './state.ts';

/** From a longer table, each match draws this many. */
const MOST_WARES_OF_A_KIND = 16;
/** For each level of the match to come. */
const BOUNTY = 300;

export function bountyFor({ level }: Battlefield): number {
  return BOUNTY * level;
}

export function atHome(hero: Hero): ValorHero {
  return { ...hero, at: homeOf(hero.id), returnsIn: 0, hasActed: false };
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
  state.log = [];
  tell({ type: 'alarm', text: `${battlefield.name}. ${describeBattlefield(battlefield)}` });
  battlefield.vanguard.forEach((rows, lane) => rows.forEach((row) => spawn(turn, lane, row)));
}

export function winMatch(turn: Turn<ValorState>, winner: Hero): void {
  const { state, tell } = turn;
  const next = nextBattlefield(state);
  tell({ type: 'won', text: `${winner.name} entered the red Nexus.` });
  if (!next) {
    state.outcome = 'won';
    return;
  }
  state.isResting = true;
  for (const hero of state.heroes) {
    reward(turn, hero, bountyFor(next), Math.max(0, experienceToLeave(next.level - 1) - hero.experience));
  }
}
