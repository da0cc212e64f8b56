const PAGE = '█ 15 7 0 | ~ 7 10 12 | ▐ 15 -2 0 | ─ 7 1 -7 | ─ 7 1 -6 | ~ 7 9 -2 | ~ 7 3 12';
const songSheet = (motif: string): string => `${PAGE} | ${motif}`;

/** Things of which there is only one. They are drawn by their id, whatever their look. */
export const KEEPSAKES: Readonly<Record<string, string>> = {
  'lost-letter':
    "¡ 15 1 3 | M 13 5 3 | ▬ 13 7 0 | ↓ 15 4 -1 | . 14 -2 -6 | K 13 5 1 | ¡ 0 5 -1 | ¢ 13 5 0 | ' 13 7 0 | . 14 11 -8 | ' 13 2 10 | . 13 -1 3 | ' 15 3 2 | • 13 10 5",
  'home-key': '_ 14 8 -4 | ♦ 12 1 -2 | ▬ 0 1 1 | ⌐ 15 1 2 | ¬ 14 11 2 | ¬ 14 7 2 | ¬ 15 1 1 | . 15 3 1 | ─ 12 0 -1',
  'pale-locket': '\\ 7 0 -4 | / 7 10 -4 | ☻ 15 5 2 | ■ 15 5 4 | ▼ 15 3 5 | ▼ 11 7 5 | · 1 3 0 | · 1 7 0 | · 14 5 -4',
  revive:
    '▌ 14 7 -1 | ⌐ 6 9 3 | p 14 6 -5 | ! 0 5 -1 | ! 6 6 4 | . 14 9 -3 | ; 14 5 4 | • 12 6 0 | ╛ 14 2 2 | ┘ 14 2 1 | ? 14 5 4 | . 14 11 -3',
  'sheet-power-chord': songSheet("' 4 6 6 | / 4 5 -2 | . 4 6 -6 | • 4 5 0 | / 4 6 2"),
  'sheet-drum-solo': songSheet('x 0 5 -1 | · 0 9 -5 | · 0 1 -5 | ▬ 6 6 -1 | ▬ 4 5 1 | ▬ 4 6 1 | . 6 2 -3'),
  'sheet-finale': songSheet('☼ 5 5 0 | • 13 5 0'),
  'sheet-wall-of-sound': songSheet('◄ 1 2 0 | ) 9 7 1 | ) 9 10 1'),
  'sheet-ballad': songSheet('♥ 12 3 -1 | ♪ 0 7 1'),
  'sheet-anthem': songSheet('- 2 7 -2 | ∟ 2 5 -3 | ┌ 0 1 -3 | ∟ 0 4 -3 | • 2 5 -2 | ⌐ 2 6 -2'),
};
