/** Headings, each with its paragraph. */
export type Manual = Readonly<Record<string, string>>;

export const SHARED_MANUAL: Manual = {
  Blows:
    'Attacks grow with strength and weapons, and spells with dexterity. Agility dodges, and armor softens. ' +
    'The damage shown is exact: only dodging is left to the dice. Heroes regain 10% of health and mana each round.',
  Marks:
    'Every other round, a monster marks ground instead of a hero. It hits hard whoever is there, even another monster. ' +
    'If it finds no hero, it is exposed for a round, and takes half as much damage again.',
  Skills:
    'Each class learns a Skill [V] at levels 1, 3 and 6. A skill takes the action, never misses, and then rests for ' +
    'some rounds. A guarded hero takes half damage, and a stunned monster loses its turn.',
  Spells:
    'A spell costs mana, and stays known. Fire burns for two rounds. Ice chills for two: no advancing, and no new ' +
    "marks. Lightning arcs to a second monster. They also take 10% off a monster's defense, damage and dodge.",
  Gear:
    'Each hero has a purse and a pack. In a market, Outfit [O] buys what is best for all. Better gear is put on as ' +
    'you buy it. A second one-handed weapon adds a quarter of its damage. Potions that raise a stat last for good.',
  Help:
    'Undo [Z] takes back anything since the dice were last rolled. Hint [H] shows a good move, and a second press ' +
    'makes it. Stats [I] shows every number. Choose any hero [1] [2] [3] to act next. The game saves itself after ' +
    'every action.',
};
