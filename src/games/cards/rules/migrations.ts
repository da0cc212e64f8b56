import * as z from 'zod/mini';
import type { Chunks } from '../../../core/game.ts';
import { pack, readChunk } from '../../../core/pack.ts';
import { whole } from '../../../core/schema.ts';

/** The parts of format 1 that change. The result is checked whole when it is restored. */
const formatOne = z.looseObject({
  floor: whole(0, 15),
  phase: z.looseObject({
    name: z.string(),
    left: z.optional(whole(1, 9)),
    mayRemove: z.optional(z.boolean()),
    standing: z.optional(z.looseObject({})),
  }),
});

/** Format 1 had no road or band. A run is paid the coins of its past fights, and offered a musician for each past boss. */
function addRoadAndBand(chunks: Chunks): Chunks {
  const {
    phase: { left = 1, standing, ...phase },
    ...gig
  } = readChunk(chunks, 'gig', formatOne);
  const { floor } = gig;
  const floorsWon = Math.max(0, standing ? floor - 1 : floor);
  const coins = 20 + 25 * floorsWon;
  // An augment that was put off, and its gift of a rare card, came before the rewards of the first fight.
  const isBeforeRewards = floor === 1 && (phase.name === 'augment' || phase.mayRemove === false);
  const agenda = [
    ...Array<string>(left - 1 + Number(isBeforeRewards)).fill('upgrade'),
    ...(isBeforeRewards || (phase.name === 'upgrade' && floor > 0) ? ['common'] : []),
    ...Array<string>(Math.floor(floorsWon / 3)).fill('band'),
  ];
  const lasting = { poise: 0, hype: 0, thorns: 0, ringing: 0, spread: 0, coins };
  const added = {
    isDaily: false,
    locked: [],
    coins,
    purse: 0,
    band: [],
    gains: {},
    agenda,
    wares: [],
    biggestTurn: 0,
    found: [],
  };
  return {
    gig: pack({ ...gig, ...added, phase: { ...phase, ...(standing && { standing: { ...standing, ...lasting } }) } }),
  };
}

export const MIGRATIONS = [addRoadAndBand];
