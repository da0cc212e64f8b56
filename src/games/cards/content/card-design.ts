import type { CardKind, CardType } from '../rules/card.ts';
import { block, damage } from '../rules/effects.ts';

export type Design = Omit<CardKind, 'rarity' | 'instrument'>;
type Details = Pick<Design, 'note' | 'power'> & Partial<Omit<Design, 'id' | 'name' | 'type'>>;

function ofType(type: CardType, defaults: Pick<Design, 'step' | 'effects'>) {
  return (id: string, name: string, details: Details): Design => ({ id, name, type, ...defaults, ...details });
}

export const attack = ofType('attack', { step: 3, effects: [damage] });
export const defense = ofType('defense', { step: 3, effects: [block] });
export const utility = ofType('utility', { step: 1, effects: [] });
