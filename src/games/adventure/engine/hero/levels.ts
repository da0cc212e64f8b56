export const TOP_LEVEL = 20;

/** All the experience that it takes to reach a level: 12, 42, 96, 180 and so on. */
export function experienceFor(level: number): number {
  return (level - 1) * level * (level + 4);
}

export function levelOf(earned: number): number {
  let level = 1;
  while (level < TOP_LEVEL && earned >= experienceFor(level + 1)) level++;
  return level;
}
