import type { Content } from '../rule-book.ts';
import type { Mode } from './mode.ts';

export function casualWith(content: Content): Mode<null> {
  return {
    id: 'casual',
    name: 'Casual',
    text: 'The adventure together. Join at any time.',
    content,
    seats: { least: 1, most: 16 },
    heroes: 'stored',
    gathers: false,
    takesBots: true,
    create: () => null,
    entrance: () => 'hills',
    report: () => ({}),
  };
}
