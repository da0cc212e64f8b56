import type { Point } from '../../../../core/grid.ts';
import { petOf } from '../companions/pet.ts';
import type { Interaction } from '../hero/interactions.ts';
import { reassess, refill } from '../hero/vitals.ts';
import { present } from '../items/gear.ts';
import { held } from '../items/ledger.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Hero } from '../state/actor.ts';
import { HUNDRED } from '../state/units.ts';
import type { Stage } from '../world/stage.ts';

export function whyNotJoin({ content }: Stage, hero: Hero): string | undefined {
  const { name, joinsNoTribe } = content.classes.get(hero.class);
  if (joinsNoTribe) return `A ${name} answers to no tribe.`;
  return hero.tribe && `You belong to the ${content.tribes.get(hero.tribe).name}.`;
}

export function joinTribe(stage: Stage, hero: Hero, id: string): void {
  const { name, tools, utility } = stage.content.tribes.get(id);
  const pet = petOf(stage, hero);
  hero.tribe = id;
  if (pet) pet.tribe = id;
  noteDeed(hero, `join:${id}`);
  reassess(stage, hero);
  refill(stage, hero);
  stage.cue('level', hero);
  stage.tell(hero, `You are of the ${name} now.`, 'good');
  for (const item of tools) if (held(hero, item) === 0) present(stage, hero, { item, count: 1 }, `tribe:${id}`);
  stage.tell(hero, utility.lesson);
}

/** To use the utility of a hero's tribe on a tile. An `early` asker gets only an eager one. */
export function utilityInteraction(
  stage: Stage,
  hero: Hero,
  at: Point,
  { early = false } = {},
): Interaction | undefined {
  if (hero.tribe === undefined) return undefined;
  const { utility } = stage.content.tribes.get(hero.tribe);
  const cost = utility.mana * HUNDRED;
  const interaction =
    (early && !utility.isEager) || hero.mana < cost ? undefined : utility.interactionAt(stage, hero, at);
  if (!interaction) return undefined;
  const perform = (): void => {
    hero.mana -= cost;
    noteDeed(hero, 'utility');
    interaction.perform();
  };
  return {
    ...at,
    verb: utility.verb,
    name: `${interaction.name} (${utility.mana} mana)`,
    objection: interaction.objection,
    perform,
  };
}
