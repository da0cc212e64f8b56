/** The same for everyone on one day, by UTC. */
export function dailySeed(): string {
  return `daily-${new Date().toISOString().slice(0, 10)}`;
}

/** The address that starts a run. */
export function linkToRun(options: Readonly<Record<string, string | undefined>>): string {
  const given = Object.entries(options).filter((option): option is [string, string] => option[1] !== undefined);
  return `${location.origin}${location.pathname}?${new URLSearchParams(given).toString()}`;
}
