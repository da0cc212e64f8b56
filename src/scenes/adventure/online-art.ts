/** Annexes what the online modes add to the adventure. Call it before drawing one of their views. */
export function annexModes(): void {
  // No mode has a chapter of its own yet.
}
