import { Catalog } from '../../../core/catalog.ts';
import * as when from '../rules/boosts.ts';
import { doubled, plus, plusPer } from '../rules/boosts.ts';
import type { CardKind } from '../rules/card.ts';
import * as does from '../rules/effects.ts';
import { block, damage, fixed } from '../rules/effects.ts';
import { attack, defense, utility, type Design } from './card-design.ts';
import { INSTRUMENT_CARDS } from './instrument-cards.ts';

const starter = [
  attack('strum', 'Strum', { note: 3, power: 6 }),
  attack('tap', 'Tap', { note: 1, power: 2, step: 2, effects: [does.flurry(2)] }),
  attack('trill', 'Trill', { note: 4, power: 5, effects: [damage, fixed(does.earworm, 1)] }),
  defense('hum', 'Hum', { note: 3, power: 5 }),
  defense('brace', 'Brace', { note: 2, power: 4, boost: plusPer(1, when.grooveHeld) }),
  defense('breath', 'Breath', { note: 3, power: 3, effects: [block, fixed(does.draw, 1)] }),
  utility('cheer', 'Cheer', { note: 2, power: 3, effects: [does.cheer] }),
  utility('jest', 'Jest', { note: 4, power: 3, effects: [does.jest] }),
];

const common = [
  attack('pickup', 'Pickup', { note: 2, power: 11, boost: plus(8, when.inSlot(0)) }),
  attack('swell', 'Swell', { note: 4, power: 10, boost: plusPer(3, when.turnGone) }),
  attack('plunge', 'Plunge', { note: 1, power: 10, boost: doubled(when.inShape('fall')) }),
  attack('whistle', 'Whistle', { note: 5, power: 12, effects: [damage, does.interrupt] }),
  attack('scream', 'Scream', { note: 4, power: 17, effects: [damage, fixed(does.strain, 2)] }),
  attack('aria', 'Aria', { note: 3, power: 11, boost: plusPer(16, when.rest) }),
  attack('belt', 'Belt', { note: 3, power: 9, boost: plusPer(2, when.ownNote) }),
  attack('unison', 'Unison', { note: 3, power: 12, boost: doubled(when.afterSameNote) }),
  attack('leap', 'Leap', { note: 5, power: 7, boost: plusPer(3, when.stepLeapt) }),
  attack('segue', 'Segue', { note: 2, power: 14, effects: [damage, does.freeOpening] }),
  defense('lullaby', 'Lullaby', { note: 2, power: 7, effects: [block, does.lull(2)], once: true }),
  defense('rest', 'Rest', { note: 1, power: 14, effects: [block, fixed(does.draw, -1)] }),
  defense('harmony', 'Harmony', { note: 4, power: 7, boost: plusPer(3, when.attackCard) }),
  defense('cymbal', 'Cymbal', { note: 5, power: 8, effects: [block, fixed(does.thorns, 5)] }),
  defense('round', 'Round', { note: 3, power: 8, boost: doubled(when.inShape('echo')) }),
  utility('vamp', 'Vamp', { note: 1, power: 3, effects: [does.groove, fixed(block, 6)] }),
  utility('warm-up', 'Warm Up', { note: 1, power: 2, effects: [does.warmUp], once: true }),
  utility('accent', 'Accent', { note: 3, power: 3, step: 2, effects: [does.accent] }),
  utility('prelude', 'Prelude', { note: 5, power: 4, effects: [does.cheerNextTurn, fixed(block, 3)] }),
  attack('slide', 'Slide', { note: 3, power: 7, wild: true }),
  attack('busk', 'Busk', { note: 2, power: 13, effects: [damage, fixed(does.earn, 10)], once: true }),
  attack('intro', 'Intro', { note: 1, power: 11, boost: doubled(when.onFirstTurn), opener: true }),
  attack('clash', 'Clash', { note: 4, power: 11, boost: doubled(when.shapeless) }),
  defense('coda', 'Coda', { note: 2, power: 8, boost: plus(7, when.inSlot(2)) }),
  defense('cushion', 'Cushion', { note: 5, power: 10, boost: doubled(when.afterShape('fall')) }),
  defense('tacet', 'Tacet', { note: 3, power: 9, boost: plusPer(8, when.rest) }),
];

const rare = [
  attack('power-chord', 'Power Chord', { note: 5, power: 21 }),
  attack('drum-solo', 'Drum Solo', { note: 1, power: 7, step: 1, effects: [does.flurry(3)] }),
  attack('finale', 'Finale', { note: 2, power: 14, boost: doubled(when.inSlot(2)) }),
  attack('reverb', 'Reverb', { note: 4, power: 15, boost: plusPer(1, when.blockHeld) }),
  attack('requiem', 'Requiem', { note: 1, power: 20, effects: [damage, does.finish] }),
  attack('drop', 'Drop', {
    note: 3,
    power: 16,
    boost: plusPer(7, when.grooveHeld),
    effects: [damage, does.spendGroove],
  }),
  attack('serenade', 'Serenade', { note: 4, power: 14, effects: [does.drain] }),
  attack('blues', 'Blues', { note: 2, power: 19, boost: plusPer(1, when.healthMissing) }),
  defense('wall-of-sound', 'Wall of Sound', { note: 3, power: 17 }),
  defense('sustain', 'Sustain', { note: 2, power: 12, effects: [block, does.keepBlock] }),
  defense('counterpoint', 'Counterpoint', { note: 3, power: 11, effects: [block, does.equalDamage] }),
  defense('overture', 'Overture', { note: 5, power: 11, boost: doubled(when.inSlot(0)) }),
  utility('anthem', 'Anthem', { note: 1, power: 8, effects: [does.cheer] }),
  utility('ballad', 'Ballad', { note: 2, power: 18, step: 3, effects: [does.heal], once: true }),
  utility('earworm', 'Earworm', { note: 3, power: 7, effects: [does.earworm], once: true }),
  utility('refrain', 'Refrain', { note: 4, power: 6, step: 3, repeats: true }),
  utility('reprise', 'Reprise', { note: 5, power: 1, effects: [does.earworm, does.doubleEarworm], once: true }),
  utility('fermata', 'Fermata', {
    note: 4,
    power: 6,
    step: 3,
    effects: [does.heal, does.stun, fixed(does.provoke, 4)],
    once: true,
  }),
  attack('tutti', 'Tutti', { note: 3, power: 16, boost: plusPer(3, when.musician) }),
  defense('retort', 'Retort', { note: 2, power: 4, effects: [block, does.retort] }),
  utility('encore', 'Encore', { note: 5, power: 10, step: 3, effects: [block, does.keepPlayed] }),
  utility('crescendo', 'Crescendo', { note: 1, power: 1, step: 3, effects: [block, fixed(does.hype, 6)], once: true }),
  utility('feedback', 'Feedback', { note: 4, power: 5, step: 2, effects: [does.lastingThorns], once: true }),
];

/** The price of some events. Each still has a note, and so a use. */
const nuisance = [
  utility('sniffle', 'Sniffle', { note: 2, power: 1, effects: [block, fixed(does.draw, -1)] }),
  utility('stage-fright', 'Stage Fright', { note: 4, power: 1, effects: [block, fixed(does.strain, 3)], opener: true }),
];

function kinds(rarity: CardKind['rarity'], designs: readonly Design[], instrument?: string): CardKind[] {
  // Every kind has the same fields in the same order, which keeps a bot's millions of turns fast.
  const plain = { boost: undefined, once: false, repeats: false, wild: false, opener: false };
  return designs.map(({ id, name, type, note, power, step, effects, ...rest }) => ({
    id,
    name,
    type,
    rarity,
    instrument,
    note,
    power,
    step,
    effects,
    ...plain,
    ...rest,
  }));
}

export const CARDS = new Catalog<CardKind>('card', [
  ...kinds('starter', starter),
  ...kinds('common', common),
  ...kinds('rare', rare),
  ...Object.entries(INSTRUMENT_CARDS).flatMap(([instrument, own]) => [
    ...kinds('common', own.common, instrument),
    ...kinds('rare', own.rare, instrument),
  ]),
  ...kinds('nuisance', nuisance),
]);
