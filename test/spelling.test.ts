// Every word that a player may read is English, or one of the game's own in `own-words.txt`.
import { readFileSync, readdirSync } from 'node:fs';
import american from 'dictionary-en';
import british from 'dictionary-en-gb';
import nspell from 'nspell';
import ts from 'typescript';
import { expect, test } from 'vitest';

const SOURCE = new URL('../src/', import.meta.url);
const OWN = readFileSync(new URL('own-words.txt', import.meta.url), 'utf8')
  .replace(/^#.*/gm, '')
  .split(/\s+/)
  .filter(Boolean);
const DICTIONARIES = [nspell(british), nspell(american)];

/** Ids, paths, classes and maps are told from prose by their shape: prose has a capital or a blank beside a word. */
const PROSE = /\b[A-Z][a-z]{2,}|[a-z]{2,}[,.]? [a-z]{2,}/;
/** A text map begins with a line break, and its first row has no blank in it. */
const MAP = /^\n *\S+\n/;
/** A word that is not part of an id, a path, an option or camel case. */
const WORD = /(?<![\w'/@#$=\\]|\w[.:]|(?:^|\W)-)[A-Za-z][a-z]{2,}(?:'[a-z]+)?(?![\w/=(]|\.\w)/g;

function isForMachines({ parent }) {
  if (ts.isImportDeclaration(parent) || ts.isLiteralTypeNode(parent) || ts.isTaggedTemplateExpression(parent))
    return true;
  const attribute = ts.findAncestor(parent, ts.isJsxAttribute);
  return attribute !== undefined && ['class', 'style'].includes(attribute.name.text);
}

/** The strings of a source file that read as prose. What a template fills in becomes a blank or a digit. */
function proseOf(name, source) {
  const texts = [];
  const visit = (node) => {
    if (ts.isJsxText(node)) texts.push(node.text);
    else if (ts.isStringLiteralLike(node) && !isForMachines(node)) texts.push(node.text);
    else if (ts.isTemplateExpression(node) && !isForMachines(node))
      texts.push([node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join('0'));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(name, source, ts.ScriptTarget.Latest, true));
  return texts.filter((text) => PROSE.test(text) && !MAP.test(text));
}

const wordsOf = (name, source) => proseOf(name, source).flatMap((text) => text.match(WORD) ?? []);
const stemOf = (word) => word.toLowerCase().replace(/'s$/, '');
const isEnglish = (word) => DICTIONARIES.some((each) => each.correct(word) || each.correct(stemOf(word)));

test('the check finds a slip in a string, a template and markup, and passes over ids', () => {
  const source = `const a = ['Hold this valleyoup.', \`Recieved: \${x}\`, 'xp-orb', <p class="btn lg">Teh end</p>];`;
  expect(wordsOf('sample.tsx', source).filter((word) => !isEnglish(word))).toEqual(['valleyoup', 'Recieved', 'Teh']);
});

test('all of the text is spelled rightly', { timeout: 120_000 }, () => {
  const files = readdirSync(SOURCE, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.tsx?$/.test(path) && !/\.(test|soak)\.|\/testing\//.test(path));
  const homes = new Map(
    files.flatMap((path) => wordsOf(path, readFileSync(new URL(path, SOURCE), 'utf8')).map((word) => [word, path])),
  );
  const slips = [...homes].filter(([word]) => !OWN.includes(stemOf(word)) && !isEnglish(word));
  expect(homes.size).toBeGreaterThan(4000);
  expect(slips.map(([word, path]) => `${word} in ${path}`)).toEqual([]);
});
