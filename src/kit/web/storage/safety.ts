// A browser may delete a site's storage unless it has promised to keep it. Safari does so after a week without a visit.

const PLAYED = 'glyphbound.played-at';
const BACKED_UP = 'glyphbound.backed-up-at';

/** Pages on plain HTTP have none. */
function storageManager(): StorageManager | undefined {
  return (navigator as Partial<Navigator>).storage;
}

export async function isStorageKept(): Promise<boolean> {
  return (
    (await storageManager()
      ?.persisted()
      .catch(() => false)) ?? false
  );
}

let request: Promise<unknown> | undefined;

/**
 * Asks for the promise, once in a visit. Firefox puts the question to the player, so call this only on a calm screen
 * that they chose to open. It stays pending until they answer.
 */
export async function askToKeepStorage(): Promise<void> {
  await (request ??= storageManager()
    ?.persist()
    .catch(() => false));
}

function timeAt(key: string): number {
  try {
    return Number(localStorage.getItem(key)) || 0;
  } catch {
    return 0;
  }
}

function stamp(key: string): void {
  try {
    localStorage.setItem(key, String(Date.now()));
  } catch {
    // Then a backup is offered more often than it need be.
  }
}

export const notePlay = (): void => stamp(PLAYED);
export const noteBackup = (): void => stamp(BACKED_UP);
export const lastPlay = (): number => timeAt(PLAYED);
export const lastBackup = (): number => timeAt(BACKED_UP);
