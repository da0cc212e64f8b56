import type { GameId } from '../../../core/game.ts';

/** A game on the title screen. */
export interface TitleEntry {
  readonly game: GameId;
  readonly name: string;
  readonly glyph: string;
  /** One of the colour names of base.css. */
  readonly colour: string;
  readonly pitch: string;
  /** Whether files dropped on the title screen, other than saves, open this game's setup. */
  readonly takesFiles?: boolean;
}

export const TITLE_ENTRIES: readonly TitleEntry[] = [
  { game: 'adventure', name: 'Adventure', glyph: '♣', colour: 'light-green', pitch: 'Set out as a new hero.' },
  { game: 'delve', name: 'Delve', glyph: '▼', colour: 'yellow', pitch: 'One life, six floors, relics from A to Z.' },
  { game: 'cards', name: 'Bard of Cards', glyph: '♫', colour: 'pink', pitch: 'Three cards make a tune.' },
  {
    game: 'valor',
    name: 'Legends of Valor',
    glyph: '♦',
    colour: 'light-cyan',
    pitch: 'Three heroes, three lanes, one Nexus.',
    takesFiles: true,
  },
  {
    game: 'party',
    name: 'Monsters and Heroes',
    glyph: '☻',
    colour: 'light-red',
    pitch: 'Lead a party to three lairs.',
  },
];
