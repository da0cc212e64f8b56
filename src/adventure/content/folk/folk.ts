import type { Behaviour, Breed } from '../../creatures/breed.ts';
import type { Script } from '../../village/script.ts';

/** A villager: who they are, and what they say. */
export interface Villager {
  readonly breed: Breed;
  readonly script: Script;
}

export interface VillagerPlan extends Pick<Script, 'id' | 'page'> {
  readonly name: string;
  readonly text: string;
  readonly behaviours?: readonly Behaviour[];
}

export function villager({ id, name, text, behaviours = [], page }: VillagerPlan): Villager {
  return {
    breed: {
      id,
      name,
      text,
      behaviours,
      side: 'folk',
      health: 20,
      damage: 0,
      pace: 14,
      gait: 'walks',
      experience: 0,
      drops: [],
      script: id,
    },
    script: { id, title: name, page },
  };
}
