import { Run } from '../../src/core/run/run.ts';
import { createHero } from '../../src/games/legends/rules/hero.ts';
import { createMonster } from '../../src/games/legends/rules/monster.ts';
import { party } from '../../src/games/legends/rules/party/game.ts';
import { valor } from '../../src/games/legends/rules/valor/game.ts';

export const WARRIOR = {
  name: 'Ward',
  class: 'warrior',
  mana: 100,
  strength: 700,
  agility: 500,
  dexterity: 600,
  gold: 0,
  experience: 7,
};
export const DRAGON = { name: 'Drake', family: 'dragon', level: 1, damage: 100, defense: 200, dodge: 10 };

export const warrior = (changes = {}) => ({ ...createHero(WARRIOR, 0), ...changes });
export const dragon = (changes = {}) => ({ ...createMonster(DRAGON, 1, 3), ...changes });

const item = (kind, id, fields) => ({ kind, id, name: id, cost: 100, level: 1, ...fields });
export const weapon = (damage, hands = 1) => item('weapon', `weapon-${damage}`, { damage, hands });
export const armor = (reduction) => item('armor', `armor-${reduction}`, { reduction });
export const potion = (amount, ...attributes) => item('potion', 'potion', { amount, attributes });
export const spell = (element, damage = 450, mana = 100) => item('spell', element, { element, damage, mana });

/** Nobody dodges, unless a test gives them the means. */
const TABLES = {
  heroes: ['Ann', 'Bo', 'Cy'].map((name) => ({ ...WARRIOR, name, agility: 0 })),
  monsters: [{ ...DRAGON, dodge: 0 }],
  weapons: [],
  armor: [],
  potions: [],
  spells: [],
};

/** A real game whose state a test may arrange. `send` throws if a command is refused. */
function arranged(game, { weapons = [], ...options }) {
  const world = game.create({ seed: 'test', tables: { ...TABLES, weapons }, heroes: [0, 1, 2], ...options });
  const run = new Run(new Map(), { game, world });
  const send = (...commands) => {
    for (const command of commands) {
      const result = run.send(typeof command === 'string' ? { type: command } : command);
      if (!result.ok) throw new Error(result.reason);
    }
  };
  return {
    run,
    send,
    get state() {
      return world.state;
    },
  };
}

const GROUND = { b: 'bush', c: 'cave', k: 'koulou', x: 'obstacle' };

/** Valor on plain ground. Cells are [row, column], and `ground` has them by the initial of their terrain. */
export function valorField({ heroes = [], monsters = [], ground = {}, ...options } = {}) {
  const game = arranged(valor, options);
  const { state } = game;
  const terrain = state.terrain.map((kind) => (kind === 'wall' || kind === 'nexus' ? kind : 'plain'));
  for (const [initial, [y, x]] of Object.entries(ground)) terrain[y * 8 + x] = GROUND[initial];
  state.terrain = terrain;
  heroes.forEach(([y, x], id) => (state.heroes[id].at = { x, y }));
  state.monsters = monsters.map(([y, x, changes], index) =>
    dragon({ id: 10 + index, at: { x, y }, marks: [], dodge: 0, ...changes }),
  );
  state.nextId = 50;
  return game;
}

/** Monsters and Heroes, with the party standing in the lair. */
export function partyInLair(options = {}) {
  const game = arranged(party, options);
  game.state.at = game.state.lair;
  return game;
}

/** Monsters and Heroes, in the first round against a dragon for each hero. */
export function partyInBattle(options = {}) {
  const game = arranged(party, options);
  game.state.phase = 'battle';
  game.state.monsters = game.state.heroes.map(({ id }) =>
    dragon({ id: 10 + id, dodge: 0, prey: id, row: 'front', marks: [], isBeguiled: false }),
  );
  return game;
}

/** Monsters and Heroes, with a cell of some kind to the party's east, and no sites. */
export function partyBefore(kind, options = {}) {
  const game = arranged(party, options);
  const { state } = game;
  Object.assign(state, {
    at: { x: 0, y: 0 },
    lair: { x: 7, y: 7 },
    sites: [],
    cells: state.cells.with(0, 'common').with(1, kind),
  });
  state.known = state.known.map((_, index) => (index === 0 ? 'trodden' : 'fog'));
  return game;
}

export function passRound(game) {
  const { round } = game.state;
  while (game.state.round === round && !game.run.view().dialog) game.send('pass');
}

export const skill = (id, use = {}) => ({ type: 'skill', skill: id, ...use });
export const move = (direction) => ({ type: 'move', direction });
export const attack = (target) => ({ type: 'attack', target });
