// The layers of src/. docs/architecture.md gives the reasons.
const ADVENTURE = '^src/games/adventure';
const CHAPTERS = `${ADVENTURE}/chapters/`;

/** What each folder of src/ may import, beside itself. */
const TOP = {
  core: [],
  glyphs: ['core'],
  kit: ['core', 'glyphs'],
  games: ['core', 'glyphs', 'kit'],
  online: ['core', 'glyphs', 'kit', 'games'],
  apps: ['core', 'glyphs', 'kit', 'games', 'online'],
};

/** Inside a game or a chapter, these are pictures, sounds, words and screens, and everything else is rules. */
const FRONTS = '/(web|terminal)/|/(page\\.tsx|terminal\\.ts)$';
const LOOKS = '/(scene|art|codex)/|/(looks|music|galleries|downloads)\\.ts$';
const PLAYERS = '/(bot|text)/|/(codex|players|seats|all-tactics)\\.ts$';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const anyOf = (...patterns) => patterns.join('|');
/** A chapter's entry in the manifest may name its looks, since nothing is loaded until they are asked for. */
const atOnce = { dependencyTypesNot: ['type-only', 'dynamic-import'] };

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: atOnce }),
    forbid('unknown-folder', { path: '^src/', pathNot: `^src/(${Object.keys(TOP).join('|')})/` }, {}),
    forbid('testing-is-for-tests', { pathNot: '/testing/' }, { path: '/testing/' }),
    ...Object.entries(TOP).map(([layer, allowed]) =>
      forbid(`layer-${layer}`, { path: `^src/${layer}/` }, { pathNot: `^src/(${[layer, ...allowed].join('|')})/` }),
    ),
    forbid(
      'no-game-imports-another',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/', pathNot: '^src/games/($1|heroes)/' },
    ),
    forbid(
      'only-wiring-imports-chapters',
      { path: `${ADVENTURE}/(engine|scene|text|bot|web|terminal)/` },
      { path: CHAPTERS },
    ),
    forbid(
      'rules-import-no-art',
      { path: '^src/games/', pathNot: anyOf(FRONTS, LOOKS, PLAYERS, '/testing/') },
      { path: anyOf(FRONTS, LOOKS, PLAYERS, '^src/(glyphs|kit)/'), ...atOnce },
    ),
    forbid(
      'only-fronts-import-fronts',
      { path: '^src/games/', pathNot: FRONTS },
      { path: FRONTS, pathNot: '^src/kit/web/audio/(band|composer|timbre)\\.ts$' },
    ),
    forbid(
      'the-server-loads-no-art',
      { path: '^src/(online/(server|net)|apps/library)/' },
      { path: anyOf(FRONTS, LOOKS, '^src/glyphs/') },
    ),
  ],
  options: {
    includeOnly: '^src/',
    exclude: '\\.(test|soak)\\.ts$',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
