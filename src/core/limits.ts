const MEGABYTE = 1024 * 1024;

/** Input past a limit is refused at once. docs/saves.md lists them for players. */
export const LIMITS = {
  saveBytes: 16 * MEGABYTE,
  unpackedSaveBytes: 64 * MEGABYTE,
  tableBytes: 5 * MEGABYTE,
  tableRows: 50_000,
  nameLength: 24,
  seedLength: 64,
} as const;
