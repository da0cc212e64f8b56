import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/*.soak.ts', 'test/**'];
const folders = (...names) => names.map((name) => `src/${name}/**`);
const rules = folders('core', 'games', 'kit/bots');
const pictures = folders('glyphs', 'kit/codex', 'games/**/scene', 'games/**/art', 'games/**/codex');
const fronts = [
  ...folders('games/**/web', 'games/**/terminal', 'games/heroes/library'),
  'src/games/**/{page.tsx,terminal.ts,maps-ahead.ts,*.worker.ts}',
];

const ofTheHost = ['Date', 'performance', 'window', 'document', 'navigator', 'console', 'process', 'crypto', 'Buffer']
  .concat('setTimeout', 'setInterval')
  .map((name) => ({ name, message: 'Only front ends, online play and the apps may touch the host.' }));
const banMath = (names, message) => names.map((property) => ({ object: 'Math', property, message }));
const unseeded = banMath(['random'], 'Use a seeded stream from core/random.');
const inexact = banMath(
  ['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'log', 'log2', 'log10', 'pow', 'exp', 'hypot', 'cbrt'],
  'Engines round this differently, and rules must agree everywhere.',
);

export default defineConfig(
  globalIgnores(['dist', 'shots', 'test-results']),
  js.configs.recommended,
  { files: ['**/*.js', '**/*.cjs'], languageOptions: { globals: globals.node } },
  { files: tests, extends: [ts.configs.recommended] },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: tests,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // Grids index typed arrays within bounds they have already checked.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  {
    files: [...rules, ...pictures],
    ignores: [...tests, ...fronts],
    rules: {
      'no-restricted-globals': ['error', ...ofTheHost],
      'no-restricted-properties': ['error', ...unseeded],
      'no-restricted-imports': ['error', { patterns: ['node:*'] }],
    },
  },
  {
    files: rules,
    ignores: [...tests, ...fronts, ...pictures],
    rules: {
      'no-restricted-properties': ['error', ...unseeded, ...inexact],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*=?$/]', message: 'Engines round ** differently; multiply instead.' },
      ],
    },
  },
);
