export const ATTRIBUTES = ['strength', 'dexterity', 'intelligence'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Readonly<Record<Attribute, number>>;

export function attributes(strength: number, dexterity: number, intelligence: number): Attributes {
  return { strength, dexterity, intelligence };
}

export function plus(a: Attributes, b: Attributes, times = 1): Attributes {
  return attributes(
    a.strength + b.strength * times,
    a.dexterity + b.dexterity * times,
    a.intelligence + b.intelligence * times,
  );
}
