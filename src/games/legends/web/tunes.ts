import type { Tune } from '../../../kit/web/audio/music.ts';

export const MARCH: Tune = {
  stepsPerMinute: 208,
  voices: [
    {
      wave: 'square',
      volume: 0.2,
      notes: `D4 - - A4 A4 - G4 F4 | E4 - C4 - E4 - G4 - | F4 - - D4 Bb4 - A4 G4 | A4 - - - - - . . |
        D5 - - A4 D5 - E5 F5 | E5 - C5 - G4 - C5 - | Bb4 - A4 G4 A4 - C#5 - | D5 - - - - - . . |
        F4 - A4 - D5 - - - | C5 - G4 - E4 - - - | D4 - F4 - Bb4 - D5 - | C#5 - - - A4 - . . |
        . . . . . . . . | . . . . . . . . | . . . . . . E4 - | D4 - - - . . . .`,
    },
    {
      wave: 'triangle',
      volume: 0.9,
      notes: `D2 . A2 . D3 . A2 . | C2 . G2 . C3 . G2 . | Bb1 . F2 . Bb2 . F2 . | A1 . E2 . A2 . C#3 . |
        D2 . A2 . D3 . A2 . | C2 . G2 . C3 . G2 . | G2 . D3 . A2 . E3 . | D2 . A2 . D3 . . .`,
    },
  ],
};

export const ROAD: Tune = {
  stepsPerMinute: 190,
  voices: [
    {
      wave: 'triangle',
      volume: 0.6,
      notes: `G4 - B4 D5 - B4 | C5 - E5 D5 - - | B4 - G4 E4 - G4 | A4 - - - - . |
        G4 - B4 D5 - G5 | E5 - C5 D5 - B4 | A4 - C5 F#4 - A4 | G4 - - - - . |
        E5 - - B4 - E5 | D5 - - G4 - B4 | C5 B4 A4 E4 - A4 | F#4 - - D4 - . |
        . . . . . . | . . . . . . | C5 - A4 F#4 - D4 | G4 - - - . .`,
    },
    {
      wave: 'sine',
      volume: 0.6,
      notes: `G2 D3 G3 B3 G3 D3 | C3 G3 C4 G2 D3 B3 | E2 B2 E3 G3 E3 B2 | D3 A3 D4 F#3 D3 A2 |
        G2 D3 G3 B3 G3 D3 | C3 G3 C4 G2 D3 B3 | A2 E3 A3 D3 A3 C4 | G2 D3 G3 B3 - -`,
    },
  ],
};

export const CLASH: Tune = {
  stepsPerMinute: 300,
  voices: [
    {
      wave: 'square',
      volume: 0.18,
      notes: `E4 - - B4 - - A4 G4 | F#4 - G4 - E4 - - . | E4 - - C5 - - B4 A4 | B4 - - - D#5 - - . |
        E5 - - B4 - - G5 F#5 | E5 - D5 - B4 - - . | C5 - B4 A4 G4 - A4 - | F#4 - - - B3 - - .`,
    },
    {
      wave: 'triangle',
      volume: 0.9,
      notes: 'E2 E2 E3 E2 E2 E3 E2 D3 | E2 E2 E3 E2 E2 E3 G2 B2 | C2 C2 C3 C2 C2 C3 C2 A2 | B1 B1 B2 B1 B1 B2 D#2 F#2',
    },
  ],
};
