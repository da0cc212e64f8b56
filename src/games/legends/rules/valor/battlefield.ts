import { CAMPAIGN, describeGoal, type Battlefield } from '../../content/campaign.ts';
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

/** Why the red Nexus cannot be entered yet. */
export function whySealed(field: Field): string | undefined {
  const { goal } = battlefieldOf(field);
  const isSealed =
    goal.kind === 'hold' ||
    goal.kind === 'hunt' ||
    field.beacons.length > 0 ||
    field.monsters.some(({ isBoss }) => isBoss);
  return isSealed ? `The red Nexus is sealed. ${describeGoal(goal)}` : undefined;
}
