import { CAMPAIGN, type Battlefield } from '../../content/campaign.ts';
import type { Field } from './state.ts';

/** Counted from 1. */
export function matchNumber({ match }: Pick<Field, 'match'>): number {
  return CAMPAIGN.findIndex(({ id }) => id === match) + 1;
}

export function battlefieldOf(field: Pick<Field, 'match'>): Battlefield {
  return CAMPAIGN[matchNumber(field) - 1]!;
}

export function nextBattlefield(field: Field): Battlefield | undefined {
  return field.isCampaign ? CAMPAIGN[matchNumber(field)] : undefined;
}
