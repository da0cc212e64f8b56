import type { Dialog } from '../../../../core/game.ts';
import { OptionError, quote } from '../../../../core/options.ts';
import { LAIRS } from '../../content/lairs.ts';
import { previewsOf } from '../actions.ts';
import { isStanding } from '../hero.ts';
import { marketDialog } from '../market.ts';
import { musterHeroes, opening } from '../muster.ts';
import { defineGame } from '../rule-book.ts';
import { activeHero } from '../state.ts';
import { intentOf } from './battle.ts';
import { candidates, isOver, whyNot } from './legal.ts';
import { lairOf, stockAt } from './map.ts';
import { enterLand, perform } from './perform.ts';
import {
  MAP_SIZES,
  partyCommands,
  partySchema,
  type Journey,
  type PartyCommand,
  type PartyState,
  type PartyView,
} from './state.ts';

function readSize(size: unknown = MAP_SIZES.usual): number {
  const { least, most } = MAP_SIZES;
  if (typeof size === 'number' && Number.isInteger(size) && size >= least && size <= most) return size;
  throw new OptionError(`A map's size is a whole number from ${least} to ${most}, not ${quote(size)}.`);
}

function spoilsDialog(journey: Journey): Dialog<PartyCommand> {
  const { spoils, monsters, lairsBeaten } = journey;
  if (isOver(journey)) return { title: 'Victory', lines: ['The expedition is won.', ...spoils], options: [] };
  const onward = (title: string, label: string, ...lines: string[]): Dialog<PartyCommand> => ({
    title,
    lines: [...lines, ...spoils],
    options: [{ label, command: { type: 'continue' } }],
  });
  if (!monsters.some((foe) => foe.isBoss)) return onward('Battle won', 'Continue', 'The way is clear.');
  const beaten = `${lairOf(journey).boss.name} is beaten.`;
  if (lairsBeaten + 1 === LAIRS.length) return onward('Victory', 'Play on', beaten, 'All three lands are free.');
  return onward('Lair cleared', `On to ${lairOf({ lairsBeaten: lairsBeaten + 1 }).name}`, beaten);
}

function dialog(journey: Journey): Dialog<PartyCommand> | null {
  const { phase, heroes, active, at, battlesWon, lairsBeaten, monsters } = journey;
  if (journey.isShopping) {
    return marketDialog(activeHero(journey), stockAt(journey, at) ?? [], heroes.toSpliced(active, 1));
  }
  if (phase !== 'fallen') return phase === 'spoils' ? spoilsDialog(journey) : null;
  const victor = monsters.find((foe) => foe.isBoss && isStanding(foe)) ?? monsters.find(isStanding);
  const lines = [
    `The party fell to ${victor?.name ?? 'monsters'} in ${lairOf(journey).name}.`,
    `Battles won: ${battlesWon}. Lairs cleared: ${lairsBeaten}.`,
  ];
  return { title: journey.outcome === 'won' ? "The legend's end" : 'Defeat', lines, options: [] };
}

/** Monsters and Heroes. Its options are `heroes`, `size`, `tables` and `tavern`. */
export const party = defineGame<PartyState, PartyCommand, PartyView>({
  id: 'party',
  commands: partyCommands,
  schema: partySchema,
  begin: enterLand,
  candidates,
  whyNot,
  perform,
  dialog,

  create: (options, roster) => ({
    ...opening(options.seed),
    phase: 'travel',
    isExpedition: options.tavern === true,
    battlesWon: 0,
    lairsBeaten: 0,
    size: readSize(options.size),
    cells: [],
    at: { x: 0, y: 0 },
    lair: null,
    markets: [],
    heroes: musterHeroes(roster, options, 1),
    monsters: [],
    spoils: [],
  }),

  view(state) {
    const { phase, isExpedition, battlesWon, lairsBeaten, size, cells, at, lair, markets, monsters, spoils } = state;
    const foes = phase === 'battle' ? monsters.filter(isStanding) : [];
    return {
      game: 'party',
      phase,
      isExpedition,
      battlesWon,
      lairsBeaten,
      size,
      cells,
      at,
      lair,
      markets,
      spoils,
      stock: stockAt(state, at) ?? [],
      previews: previewsOf(activeHero(state), foes),
      intents: foes.map((foe) => intentOf(state, foe)),
    };
  },

  progress(state) {
    const beaten = state.outcome === 'won' && !state.isExpedition ? LAIRS.length : state.lairsBeaten;
    return { place: lairOf(state).name, finished: LAIRS.slice(0, beaten).map(({ id }) => id) };
  },
});
