import type { Attributes } from '../attributes.ts';

/** One "Label: value" line for each field. */
export function sheet(fields: Readonly<Record<string, string | number>>): string {
  return Object.entries(fields)
    .map(([label, value]) => `${label}: ${value}`)
    .join('\n');
}

export function attributeFields({ strength, dexterity, intelligence }: Attributes): Record<string, number> {
  return { Strength: strength, Dexterity: dexterity, Intelligence: intelligence };
}
