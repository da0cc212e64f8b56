// Numbers and names of the state. They lie apart from its schemas, which only the reading of a save needs.

/** Health and mana are kept in hundredths of a point, and timers in hundredths of a tick, so that fractions count. */
export const HUNDRED = 100;

/** Heroes take the ids below this, and keep them from zone to zone. */
export const FIRST_ZONE_ID = 10_000;

export const SLOTS = [
  'weapon',
  'shield',
  'head',
  'body',
  'legs',
  'amulet',
  'ring',
  'active',
  'spell',
  'passive',
] as const;
