import type { Dialog } from '../../../../core/game.ts';
import { OptionError, quote } from '../../../../core/options.ts';
import { stream } from '../../../../core/random.ts';
import { LAIRS } from '../../content/lairs.ts';
import { previewsOf } from '../actions.ts';
import { isStanding, topLevel } from '../hero.ts';
import { marketDialog } from '../market.ts';
import { PARTY_MIGRATIONS } from '../migrations.ts';
import { musterHeroes, opening } from '../muster.ts';
import { defineGame } from '../rule-book.ts';
import { skillPreviews } from '../skills.ts';
import { activeHero } from '../state.ts';
import { encounterDialog } from './encounters.ts';
import { redrawFog } from './fog.ts';
import { candidates, isOver, whyNot } from './legal.ts';
import { lairOf, stockAt } from './map.ts';
import { enterLand, perform } from './perform.ts';
import { PARTY_SKILLS } from './skills.ts';
import {
  MAP_SIZES,
  partyCommands,
  partySchema,
  type Journey,
  type PartyCommand,
  type PartyState,
  type PartyView,
} from './state.ts';
import { bearingsOf, foresee } from './tactics.ts';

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
  if (monsters.length === 0) return onward('What came of it', 'Continue');
  if (!monsters.some((foe) => foe.isBoss)) return onward('Battle won', 'Continue', 'The way is clear.');
  const beaten = `${lairOf(journey).boss.name} is beaten.`;
  const tale = `It took ${journey.battlesWon} battles, and the party reached level ${topLevel(journey.heroes)}.`;
  if (lairsBeaten + 1 === LAIRS.length)
    return onward('Victory', 'Play on', beaten, `All three lands are free. ${tale}`);
  return onward('Lair cleared', `On to ${lairOf({ lairsBeaten: lairsBeaten + 1 }).name}`, beaten);
}

function dialog(journey: Journey): Dialog<PartyCommand> | null {
  const { phase, heroes, active, at, battlesWon, lairsBeaten, monsters } = journey;
  if (journey.isShopping) {
    const [stock, others] = [stockAt(journey, at) ?? [], heroes.toSpliced(active, 1)];
    return marketDialog(activeHero(journey), stock, others, whyNot(journey, { type: 'outfit' }));
  }
  if (journey.encounter) return encounterDialog(journey);
  if (phase !== 'fallen') return phase === 'spoils' ? spoilsDialog(journey) : null;
  const victor = monsters.find((foe) => foe.isBoss && isStanding(foe)) ?? monsters.find(isStanding);
  const lines = [
    `The party fell to ${victor?.name ?? 'monsters'} in ${lairOf(journey).name}.`,
    `Battles won: ${battlesWon}. Lairs cleared: ${lairsBeaten}.`,
  ];
  return { title: journey.outcome === 'won' ? "The legend's end" : 'Defeat', lines, options: [] };
}

/** Monsters and Heroes. Its options are `difficulty`, `heroes`, `size`, `tables` and `tavern`. */
export const party = defineGame<PartyState, PartyCommand, PartyView>({
  id: 'party',
  commands: partyCommands,
  schema: partySchema,
  migrations: PARTY_MIGRATIONS,
  begin: enterLand,
  hasRevealed: (before, after) => before.known.some((known, index) => known === 'fog' && after.known[index] !== 'fog'),
  redraw: redrawFog,
  candidates,
  whyNot,
  perform,
  dialog,

  create: (options, roster) => ({
    ...opening(options),
    order: stream(options.seed, 'order'),
    phase: 'travel',
    isExpedition: options.tavern === true,
    battlesWon: 0,
    lairsBeaten: 0,
    size: readSize(options.size),
    cells: [],
    known: [],
    sites: [],
    encounter: null,
    hasShifted: false,
    at: { x: 0, y: 0 },
    lair: null,
    markets: [],
    heroes: musterHeroes(roster, options, 1).map((hero) => ({
      ...hero,
      row: hero.class === 'sorcerer' ? 'back' : 'front',
    })),
    monsters: [],
    spoils: [],
  }),

  view(state) {
    const { phase, isExpedition, battlesWon, lairsBeaten, size, cells, at, lair, markets, monsters, spoils } = state;
    const { known, sites, encounter, hasShifted } = state;
    const [hero, isFighting] = [activeHero(state), phase === 'battle'];
    const foes = isFighting ? monsters.filter(isStanding) : [];
    return {
      game: 'party',
      phase,
      isExpedition,
      battlesWon,
      lairsBeaten,
      size,
      cells: cells.map((cell, index) => (known[index] === 'fog' ? 'fog' : cell)),
      known,
      sites: sites.filter(({ at: { x, y } }) => known[y * size + x] !== 'fog'),
      encounter,
      hasShifted,
      at,
      lair,
      markets,
      spoils,
      stock: stockAt(state, at) ?? [],
      previews: previewsOf(hero, foes, (foe) => bearingsOf(state, hero, foe)),
      skills: isFighting ? skillPreviews(PARTY_SKILLS, state) : [],
      intents: isFighting ? foresee(state) : [],
    };
  },

  progress(state) {
    const beaten = state.outcome === 'won' && !state.isExpedition ? LAIRS.length : state.lairsBeaten;
    return { place: lairOf(state).name, finished: LAIRS.slice(0, beaten).map(({ id }) => id) };
  },
});
