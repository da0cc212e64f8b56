/** Headings, each with its paragraph. */
export type Manual = Readonly<Record<string, string>>;

export const SHARED_MANUAL: Manual = {
  Blows:
    'Attacks grow with strength and weapons, and spells with dexterity. Agility dodges, and armor softens. ' +
    'The damage shown is exact: only dodging is left to the dice. Heroes regain 10% of health and mana each round.',
  Spells:
    "A spell costs mana, and stays known. Each hit also takes 10% off the monster's defense (fire), damage (ice) or " +
    'dodge (lightning), again and again.',
  Gear:
    'Each hero has a purse and a pack. Better gear is put on as you buy it. A second one-handed weapon adds a quarter ' +
    'of its damage. Potions that raise a skill last for good.',
  Help:
    'Undo [Z] takes back anything since the dice were last rolled. Hint [H] shows a good move, and a second press ' +
    'makes it. Stats [I] shows every number. Choose any hero [1] [2] [3] to act next. The game saves itself after ' +
    'every action.',
};
