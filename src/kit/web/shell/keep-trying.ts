const PAUSE_MS = 3000;

/** Runs a download until it succeeds, and tells after each try whether it failed. Returns a way to stop. */
export function keepTrying(download: () => Promise<void>, onTried: (hasFailed: boolean) => void): () => void {
  let isStopped = false;
  const attempt = (): void => {
    if (isStopped) return;
    download().then(
      () => onTried(false),
      () => {
        onTried(true);
        setTimeout(attempt, PAUSE_MS);
      },
    );
  };
  attempt();
  return () => (isStopped = true);
}
