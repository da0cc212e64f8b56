// A backup copies a game to other browsers, and each copy may be played on. A version vector tells how copies relate.

/** For each branch that has led to a save, the last revision played there. */
export type Versions = Readonly<Record<string, number>>;

export interface Lineage {
  /** Names this slot among all the copies of its game. */
  readonly branch: string;
  readonly versions: Versions;
}

/** The lineage of a save that was played in the slot itself. */
export function playedTo(revision: number, { branch, versions }: Lineage): Lineage {
  return { branch, versions: { ...versions, [branch]: revision } };
}

/** Whether one save is the same as another, or was played on from it. */
export function follows(later: Versions, earlier: Versions): boolean {
  return Object.entries(earlier).every(([branch, revision]) => revision <= (later[branch] ?? 0));
}
