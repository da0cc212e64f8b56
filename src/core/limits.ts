const MEGABYTE = 1024 * 1024;

/** Input past a limit is refused at once. docs/saves.md lists them for players. */
export const LIMITS = {
  saveBytes: 16 * MEGABYTE,
  unpackedSaveBytes: 64 * MEGABYTE,
  /** Numbers, texts, keys, lists and objects in a game's state. A whole adventure has an eighth as many. */
  saveValues: 1_000_000,
  saveParts: 256,
  saveHeaderBytes: 256 * 1024,
  /** Of one call to `tick`: over nine hours of play. */
  ticksAtOnce: 1_000_000,
  /** Ticks and commands of a replay: over nine hours of play. */
  tapeLength: 1_000_000,
  tapeCommandLength: 1024,
  /** Of a line of standard input. */
  inputLineBytes: 64 * 1024,
  backupGames: 5000,
  /** All of a backup but its saves: their list, the histories and the settings. */
  backupHeaderBytes: 16 * MEGABYTE,
  /** Lists, objects and their members, in that header. A won run of Bard of Cards has about a thousand. */
  backupHeaderParts: 1_500_000,
  tableBytes: 5 * MEGABYTE,
  tableRows: 50_000,
  nameLength: 24,
  seedLength: 64,
} as const;
