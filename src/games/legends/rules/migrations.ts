// Version 2 of both games' state added skills, conditions, marks, boons, rows, fog and sites.
import * as z from 'zod/mini';
import type { Chunks } from '../../../core/game.ts';
import { pack, readChunk } from '../../../core/pack.ts';

const units = z.array(z.looseObject({}));
const oldState = z.looseObject({
  heroes: units,
  monsters: units,
  dice: z.looseObject({ land: z.unknown() }),
  cells: z.optional(z.array(z.unknown())),
});
const oldGame = z.looseObject({ state: oldState, past: z.array(oldState) });

type OldState = z.infer<typeof oldState>;

const HERO = { cooldowns: [0, 0, 0], boons: [], isGuarded: false };
const MONSTER = { isBoss: false, isElite: false, burn: 0, burning: 0, chilled: 0, exposed: 0, isStunned: false };

function toVersion2(heroFields: object, monsterFields: object, fieldsOf: (state: OldState) => object) {
  const migrate = (state: OldState): object => ({
    ...state,
    ...fieldsOf(state),
    offers: [],
    tried: [],
    heroes: state.heroes.map((hero) => ({ ...HERO, ...heroFields, ...hero })),
    monsters: state.monsters.map((monster) => ({ ...MONSTER, ...monsterFields, ...monster })),
  });
  return (chunks: Chunks): Chunks => {
    const game = readChunk(chunks, 'game', oldGame);
    return { ...chunks, game: pack({ ...game, state: migrate(game.state), past: game.past.map(migrate) }) };
  };
}

/** A match that is under way has no beacons to light and no boss, so its Nexus stays open. */
export const VALOR_MIGRATIONS = [toVersion2({}, { marks: [] }, () => ({ wave: [1, 1, 1], beacons: [], slain: 0 }))];

/** The land that the party is in stays known, and the next is under fog. Everyone stands in front, as before. */
export const PARTY_MIGRATIONS = [
  toVersion2({ row: 'front' }, { row: 'front', marks: [], isBeguiled: false }, ({ cells = [], dice }) => ({
    order: dice.land,
    difficulty: 'normal',
    known: cells.map(() => 'seen'),
    sites: [],
    encounter: null,
    hasShifted: false,
  })),
];
