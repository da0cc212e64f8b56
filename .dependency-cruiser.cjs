const games = ['heroes', 'adventure', 'cards', 'legends'];
const pure = ['core', ...games, 'run', 'codex', 'bots', 'glyphs', 'scenes', 'words', 'net'];

/** What each folder of src/ may import. docs/architecture.md gives the reasons. */
const layers = {
  core: [],
  heroes: ['core'],
  adventure: ['core', 'heroes'],
  cards: ['core'],
  legends: ['core'],
  run: ['core'],
  codex: ['core', ...games],
  bots: ['core', 'run', ...games],
  glyphs: ['core'],
  scenes: ['core', 'glyphs', ...games],
  words: ['core', 'codex', 'bots', ...games],
  net: ['core', ...games],
  library: pure,
  web: pure,
  terminal: [...pure, 'library'],
  server: ['core', 'adventure', 'bots', 'net'],
  cli: [...pure, 'library', 'terminal', 'server'],
};

module.exports = {
  forbidden: [
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
    {
      name: 'unknown-folder',
      severity: 'error',
      from: { path: '^src/', pathNot: `^src/(${Object.keys(layers).join('|')})/` },
      to: {},
    },
    {
      name: 'testing-is-for-tests',
      severity: 'error',
      from: { pathNot: '/testing/' },
      to: { path: '/testing/' },
    },
    ...Object.entries(layers).map(([layer, allowed]) => ({
      name: `layer-${layer}`,
      severity: 'error',
      from: { path: `^src/${layer}/`, pathNot: '/testing/' },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
    })),
  ],
  options: {
    includeOnly: '^src/',
    exclude: '\\.(test|soak)\\.ts$',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
