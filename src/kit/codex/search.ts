import type { GameId } from '../../core/game.ts';
import type { CodexEntry, CodexKind } from './entry.ts';

export const GAME_NAMES: Readonly<Record<GameId, string>> = {
  adventure: 'Adventure',
  delve: 'Delve',
  cards: 'Bard of Cards',
  party: 'Monsters and Heroes',
  valor: 'Valor',
};

const IRREGULAR: Partial<Record<CodexKind, string>> = {
  class: 'classes',
  boss: 'bosses',
  enemy: 'enemies',
  hero: 'heroes',
};

/** A kind as a heading, such as "Enemies". */
export function kindHeading(kind: CodexKind): string {
  const plural = IRREGULAR[kind] ?? `${kind}s`;
  return plural.charAt(0).toUpperCase() + plural.slice(1);
}

function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The entries that hold every word of the query, in any case, with those that hold them in their name first. */
export function search(entries: readonly CodexEntry[], query: string): CodexEntry[] {
  const words = folded(query).match(/\S+/g) ?? [];
  const holdsAll = (...texts: string[]): boolean => {
    const whole = folded(texts.join(' '));
    return words.every((word) => whole.includes(word));
  };
  const found = entries.filter(({ game, kind, id, name, text, sources }) =>
    holdsAll(game, GAME_NAMES[game], kind, kindHeading(kind), id, name, text, ...sources),
  );
  return [...found.filter(({ name }) => holdsAll(name)), ...found.filter(({ name }) => !holdsAll(name))];
}

/** The address of the practice run that shows an entry, if it has one. */
export function practiceLink({ game, kind, id, isOnline }: CodexEntry): string | undefined {
  const canBePractised = game === 'adventure' && !isOnline && (kind === 'place' || kind === 'boss');
  return canBePractised ? `?game=${game}&${kind}=${encodeURIComponent(id)}` : undefined;
}
