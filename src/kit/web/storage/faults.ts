/** Another tab has opened or deleted the slot. */
export class SlotTakenError extends Error {
  override name = 'SlotTakenError';
}

/** Why storage failed, in words for a player. */
export function explainStorageFault(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return "The browser's storage is full.";
  if (name === 'VersionError') return 'A newer Glyphbound has used this storage. Reload to update.';
  return `The browser refused its storage${name ? ` (${name})` : ''}.`;
}
