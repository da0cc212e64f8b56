/** A weapon cannot be made as described, or a hero may not equip it. */
export class InvalidWeaponError extends Error {
  override name = 'InvalidWeaponError';
}

/** A piece of armor cannot be made as described, or a hero may not equip it. */
export class InvalidArmorError extends Error {
  override name = 'InvalidArmorError';
}

/** A hero with no health left was asked to attack. */
export class FallenHeroError extends Error {
  override name = 'FallenHeroError';
}
