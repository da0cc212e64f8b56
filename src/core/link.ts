import type { StartOptions } from './game.ts';

const LINK_OPTIONS = 'seed class name place boss difficulty instrument level kit letter modifiers'.split(' ');

/** The game that the query of a page's address asks for. */
export function readLink(search: string): { game: string; options: StartOptions } | undefined {
  const query = new URLSearchParams(search);
  const given = LINK_OPTIONS.filter((name) => query.has(name));
  const game = query.get('game') ?? (query.has('place') || query.has('boss') ? 'adventure' : undefined);
  if (game === undefined) return undefined;
  return { game, options: Object.fromEntries(given.map((name) => [name, query.get(name)])) };
}
