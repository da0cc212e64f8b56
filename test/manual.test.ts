import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { codex } from '../src/apps/codex/codex.ts';
import { MANIFEST } from '../src/games/adventure/chapters/index.ts';

const SHELVES = [
  ['Creatures of the adventure', 'adventure', 'creature'],
  ['Spells and actives', 'adventure', 'spell'],
  ['Recipes', 'adventure', 'recipe'],
  ['Letters', 'adventure', 'letter'],
  ['Words', 'adventure', 'word'],
  ['Cards', 'cards', 'card'],
  ['Musicians', 'cards', 'hero'],
  ['Augments', 'cards', 'augment'],
  ['Bosses of Bard of Cards', 'cards', 'boss'],
  ['Skills in Legends of Valor', 'valor', 'class'],
  ['Skills in Monsters and Heroes', 'party', 'class'],
  ['Boons of Legends', 'valor', 'augment'],
  ['Heroes of Legends', 'valor', 'hero'],
  ['Monsters of Legends', 'valor', 'monster'],
];

function tableOf([heading, game, kind]) {
  const entries = codex().filter((entry) => entry.game === game && entry.kind === kind);
  const rows = entries.map(({ name, text }) => `| ${name} | ${text.replace(/^Boon\. /, '')} |`);
  return [`## ${heading}`, '', '| Name | Is |', '| - | - |', ...rows].join('\n');
}

test('the reference tables are those of the content; `npm run reference` writes them', async () => {
  const preface =
    '# Reference\n\n`npm run reference` writes these tables from the content. The codex, in the game or as `glyphbound codex`, also has every\nitem, villager and quest, and says where each is found.';
  await expect(`${[preface, ...SHELVES.map(tableOf)].join('\n\n')}\n`).toMatchFileSnapshot('../docs/reference.md');
});

test.each([
  ['rules', 'chapter', 'chapter.ts'],
  ['tactics', 'tactics', 'bot/tactics.ts'],
])(
  "the list of every chapter's %s is that of the manifest; `npm run reference` writes it",
  async (list, name, file) => {
    const folder = 'src/games/adventure/chapters';
    const ids = MANIFEST.map(({ id }) => id).filter((id) => existsSync(join(folder, id, file)));
    const alias = (id) => `${id}-${name}`.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    const lines = [
      '// Written from the manifest by `npm run reference`, for callers that cannot wait for a chapter to load.',
      ...ids.map((id) => `import { ${name} as ${alias(id)} } from './${id}/${file}';`),
      `\nexport const ${list.toUpperCase()} = [`,
      ...ids.map((id) => `  ${alias(id)},`),
      '];\n',
    ];
    await expect(lines.join('\n')).toMatchFileSnapshot(`../${folder}/all-${list}.ts`);
  },
);

test('every page and picture that the manual links to exists, and the README links to every page', () => {
  const pages = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? join('docs', name) : []));
  const linksOf = (page) =>
    Array.from(readFileSync(page, 'utf8').matchAll(/\]\((?!http|#)([^)#]+)/g), ([, to]) => join(dirname(page), to));
  expect(['README.md', ...pages].flatMap(linksOf).filter((path) => !existsSync(path))).toEqual([]);
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(pages));
});

test('every source file and folder that the manual names exists', () => {
  const tree = ['src', 'test', 'scripts', 'bench']
    .flatMap((root) => readdirSync(root, { recursive: true }).map((path) => `/${root}/${path.replaceAll('\\', '/')}`))
    .flatMap((path) => [path, `${path}/`]);
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
  const named = pages.flatMap((name) =>
    Array.from(
      readFileSync(join('docs', name), 'utf8').matchAll(/`([\w/-]+[\w.-]*\.tsx?|(?:src|test)\/[\w/-]*\/)`/g),
      ([, path]) => path,
    ),
  );
  expect(named.length).toBeGreaterThan(20);
  expect(named.filter((path) => !tree.some((file) => file.endsWith(`/${path}`)))).toEqual([]);
});
