import { readFileSync, readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { COLOUR_NAMES } from './colours.ts';

vi.mock('../storage/settings.ts', () => ({ settings: {} }));

test('every colour that a style names exists', () => {
  const sources = readdirSync('src', { recursive: true }).filter((file) => /\.(css|tsx)$/.test(file));
  const text = sources.map((file) => readFileSync(`src/${file}`, 'utf8')).join('\n');
  const named = new Set(Array.from(text.matchAll(/(?:color|background): var\(--([\w-]+)\)/g), ([, name]) => name));
  expect(named).toContain('yellow');
  const isDeclared = (name) => COLOUR_NAMES.includes(name) || new RegExp(`--${name}'?:`).test(text);
  expect([...named].filter((name) => !isDeclared(name))).toEqual([]);
});
