// What a save holds, in the terms that a player would check. When a view changes, change this and not the stored values.
import { relicsOf } from '../../src/games/adventure/chapters/spelling/relics/relics.ts';
import { held } from '../../src/games/adventure/engine/items/ledger.ts';

const nameOf = ({ item, gear }) => gear?.name ?? item;
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** The Labyrinth's share is that of the seven hearts that it had in format 1. */
function percentLeftOf({ boss, phase, left }) {
  return Math.round(100 * (boss === 'labyrinth' ? (8 * left - Number(phase === 0)) / 7 : left));
}

function adventurer({ tick, difficulty, zone, hero, quests, bout, delve, dialog }) {
  const items = [...Object.keys(hero.purse), ...hero.bag.map(({ item }) => item)];
  const relics = relicsOf(hero);
  return {
    tick,
    difficulty,
    place: zone.id,
    hero: `${hero.name} the ${hero.class}`,
    at: [hero.x, hero.y],
    health: hero.health,
    experience: hero.earned,
    tribe: hero.tribe,
    slainBy: hero.fate?.cause,
    talkingTo: dialog?.title,
    worn: mapValues(hero.worn, nameOf),
    stolen: hero.stolen?.map(nameOf),
    carried: Object.fromEntries([...items.map((item) => [item, held(hero, item)]), ...relics.map(({ id }) => [id, 1])]),
    questSteps: Object.fromEntries(quests.map(({ id, step }) => [id, step])),
    boss: bout && { id: bout.boss, state: bout.state, phase: bout.phase, percentLeft: percentLeftOf(bout) },
    floor: delve?.floor,
    score: delve?.score.total,
  };
}

function bard({ tick, phase, instrument, augment, floor, health, deck, fight }) {
  const idsOf = (cards) => cards.map(({ kind }) => kind).join(' ');
  const played = fight && {
    foe: fight.foe,
    hand: idsOf(fight.hand),
    onStaff: fight.staff.filter((id) => id !== null).length,
  };
  return { tick, phase, instrument, augment, floor, health, deck: idsOf(deck), ...played };
}

function legends({ tick, outcome, round, phase, match, battlesWon, isShopping, canUndo, at, heroes, monsters }) {
  const namesOf = (items) => items.map(({ name }) => name);
  return {
    tick,
    outcome,
    round,
    phase,
    match,
    battlesWon,
    isShopping,
    canUndo,
    at,
    heroes: heroes.map(({ name, level, hp, gold, at, worn, pack }) => ({
      name,
      level,
      hp,
      gold,
      at,
      worn: namesOf(worn),
      pack: namesOf(pack),
    })),
    monsters: monsters.map(({ name, hp, at }) => ({ name, hp, at })),
  };
}

const READERS = { adventure: adventurer, delve: adventurer, cards: bard, party: legends, valor: legends };

export function holdingsOf(run) {
  const { place, deaths, finished } = run.summary;
  const holdings = { game: run.game, summary: { place, deaths, finished }, ...READERS[run.game](run.view()) };
  return JSON.parse(JSON.stringify(holdings));
}

/** The same for a hero of a server's, from its first frame in the City. */
export function belongingsOf({ view, muted }) {
  const { hero, experience, worn, carried } = adventurer(view);
  return { hero, experience, worn, carried, parcels: view.mode.detail.parcels, muted };
}
