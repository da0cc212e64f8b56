import { Catalog } from '../../../core/catalog.ts';
import * as when from '../rules/boosts.ts';
import { doubled, plus, plusPer } from '../rules/boosts.ts';
import type { CardKind, CardType } from '../rules/card.ts';
import * as does from '../rules/effects.ts';
import { block, damage, fixed } from '../rules/effects.ts';

type Design = Omit<CardKind, 'rarity'>;
type Details = Pick<Design, 'note' | 'power'> &
  Partial<Pick<Design, 'step' | 'effects' | 'boost' | 'once' | 'repeats'>>;

function ofType(type: CardType, defaults: Pick<Design, 'step' | 'effects'>) {
  return (id: string, name: string, details: Details): Design => ({ id, name, type, ...defaults, ...details });
}

const attack = ofType('attack', { step: 3, effects: [damage] });
const defense = ofType('defense', { step: 3, effects: [block] });
const utility = ofType('utility', { step: 1, effects: [] });

const starter = [
  attack('strum', 'Strum', { note: 3, power: 6 }),
  attack('tap', 'Tap', { note: 1, power: 2, step: 2, effects: [does.flurry(2)] }),
  attack('trill', 'Trill', { note: 4, power: 2, effects: [damage, fixed(does.earworm, 1)] }),
  defense('hum', 'Hum', { note: 3, power: 5 }),
  defense('brace', 'Brace', { note: 2, power: 4, boost: plusPer(1, when.grooveHeld) }),
  defense('breath', 'Breath', { note: 3, power: 3, effects: [block, fixed(does.draw, 1)] }),
  utility('cheer', 'Cheer', { note: 2, power: 3, effects: [does.cheer] }),
  utility('jest', 'Jest', { note: 4, power: 3, effects: [does.jest] }),
];

const common = [
  attack('pickup', 'Pickup', { note: 2, power: 5, boost: plus(8, when.inSlot(0)) }),
  attack('swell', 'Swell', { note: 4, power: 5, boost: plusPer(3, when.turnGone) }),
  attack('plunge', 'Plunge', { note: 1, power: 8, boost: doubled(when.inShape('fall')) }),
  attack('whistle', 'Whistle', { note: 5, power: 8, effects: [does.pierce] }),
  attack('scream', 'Scream', { note: 4, power: 15, effects: [damage, fixed(does.strain, 2)] }),
  attack('aria', 'Aria', { note: 3, power: 6, boost: plusPer(13, when.emptySlot) }),
  attack('belt', 'Belt', { note: 3, power: 3, boost: plusPer(2, when.ownNote) }),
  attack('unison', 'Unison', { note: 3, power: 8, boost: doubled(when.afterSameNote) }),
  attack('leap', 'Leap', { note: 5, power: 3, boost: plusPer(3, when.stepLeapt) }),
  attack('segue', 'Segue', { note: 2, power: 8, effects: [damage, does.freeOpening] }),
  defense('lullaby', 'Lullaby', { note: 2, power: 5, effects: [block, does.lull(2)], once: true }),
  defense('rest', 'Rest', { note: 1, power: 11, effects: [block, fixed(does.draw, -1)] }),
  defense('harmony', 'Harmony', { note: 4, power: 3, boost: plusPer(3, when.attackCard) }),
  defense('cymbal', 'Cymbal', { note: 5, power: 5, effects: [block, fixed(does.thorns, 5)] }),
  defense('round', 'Round', { note: 3, power: 6, boost: doubled(when.inShape('echo')) }),
  utility('vamp', 'Vamp', { note: 1, power: 2, effects: [does.groove, fixed(block, 4)] }),
  utility('warm-up', 'Warm Up', { note: 1, power: 2, effects: [does.warmUp], once: true }),
  utility('accent', 'Accent', { note: 3, power: 1, step: 2, effects: [does.accent] }),
  utility('prelude', 'Prelude', { note: 5, power: 3, effects: [does.cheerNextTurn] }),
];

const rare = [
  attack('power-chord', 'Power Chord', { note: 5, power: 14 }),
  attack('drum-solo', 'Drum Solo', { note: 1, power: 4, step: 1, effects: [does.flurry(3)] }),
  attack('finale', 'Finale', { note: 2, power: 10, boost: doubled(when.inSlot(2)) }),
  attack('reverb', 'Reverb', { note: 4, power: 8, effects: [damage, does.blockAsDamage] }),
  attack('requiem', 'Requiem', { note: 1, power: 10, boost: doubled(when.foeIsFading) }),
  attack('drop', 'Drop', {
    note: 3,
    power: 7,
    boost: plusPer(7, when.grooveHeld),
    effects: [damage, does.spendGroove],
  }),
  attack('serenade', 'Serenade', { note: 4, power: 9, effects: [does.drain] }),
  attack('blues', 'Blues', { note: 2, power: 7, boost: plusPer(1, when.healthMissing) }),
  defense('wall-of-sound', 'Wall of Sound', { note: 3, power: 14 }),
  defense('sustain', 'Sustain', { note: 2, power: 10, effects: [block, does.keepBlock] }),
  defense('counterpoint', 'Counterpoint', { note: 3, power: 8, effects: [block, does.equalDamage] }),
  defense('overture', 'Overture', { note: 5, power: 10, boost: doubled(when.inSlot(0)) }),
  utility('anthem', 'Anthem', { note: 1, power: 8, effects: [does.cheer] }),
  utility('ballad', 'Ballad', { note: 2, power: 12, step: 3, effects: [does.heal], once: true }),
  utility('earworm', 'Earworm', { note: 3, power: 4, effects: [does.earworm], once: true }),
  utility('refrain', 'Refrain', { note: 4, power: 3, step: 3, repeats: true }),
  utility('reprise', 'Reprise', { note: 5, power: 1, effects: [does.earworm, does.doubleEarworm], once: true }),
  utility('fermata', 'Fermata', { note: 4, power: 1, effects: [does.draw, does.stun], once: true }),
];

export const CARDS = new Catalog<CardKind>('card', [
  ...starter.map((design) => ({ ...design, rarity: 'starter' as const })),
  ...common.map((design) => ({ ...design, rarity: 'common' as const })),
  ...rare.map((design) => ({ ...design, rarity: 'rare' as const })),
]);
