import type { Game } from '../../../core/game.ts';
import { pack, readChunk } from '../../../core/pack.ts';
import { INSTRUMENTS } from '../content/instruments.ts';
import { commandSchema, obey, type CardsCommand } from './commands.ts';
import { copyGig } from './copying.ts';
import { dialogOf } from './dialogs.ts';
import type { CardsEvent } from './events.ts';
import { faultOf, gigSchema, type Fight, type Gig } from './gig.ts';
import { noteFinds } from './found.ts';
import { MIGRATIONS } from './migrations.ts';
import { startGig } from './start.ts';
import { SLOTS } from './tune.ts';
import { viewOf, type CardsView } from './view.ts';

function movesIn({ hand, staff }: Fight): CardsCommand[] {
  const ofSlots = SLOTS.flatMap((slot): CardsCommand[] => [
    ...hand.filter((card) => card !== staff[slot]).map((card) => ({ type: 'place' as const, card, slot })),
    ...(staff[slot] === null ? [] : [{ type: 'take-back' as const, slot }]),
  ]);
  return [{ type: 'perform' }, ...ofSlots];
}

export const cards: Game<Gig, CardsCommand, CardsView, CardsEvent> = {
  id: 'cards',
  migrations: MIGRATIONS,
  commands: commandSchema,
  create: startGig,
  view: viewOf,
  copy: copyGig,

  apply(gig, command, emit) {
    const { phase } = gig;
    const result = obey(gig, command, emit);
    if (gig.phase !== phase) noteFinds(gig);
    if (result.ok) gig.tick++;
    return result;
  },

  // Giving up is left out, so that a program that picks from this list plays on.
  legal(gig) {
    if (gig.phase.name === 'fight') return movesIn(gig.phase);
    return (dialogOf(gig)?.options ?? []).filter((option) => !option.disabled).map((option) => option.command);
  },

  outcome: ({ phase: { name } }) => (name === 'won' || name === 'lost' ? name : 'playing'),

  summary: ({ instrument, floor, phase }) => ({
    title: `Pip, ${INSTRUMENTS.get(instrument).name.toLowerCase()}`,
    place: `Floor ${Math.max(1, floor)}`,
    deaths: phase.name === 'lost' ? 1 : 0,
    portrait: instrument,
  }),

  store: (gig) => ({ gig: pack(gig) }),

  restore(chunks) {
    const gig = readChunk(chunks, 'gig', gigSchema);
    const fault = faultOf(gig);
    if (fault) throw new Error(fault);
    return gig;
  },
};
