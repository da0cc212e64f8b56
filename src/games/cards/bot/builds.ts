/** A way to build a deck: the only cards that it takes, and the musicians and upgrades that it favours. */
export interface Build {
  readonly cards: readonly string[];
  readonly favours: readonly string[];
  /** The instrument that it is measured with. */
  readonly instrument: string;
}

const build = (instrument: string, cards: string, favours: string): Build => ({
  instrument,
  cards: cards.split(' '),
  favours: favours.split(' '),
});

/** No two share a card or a musician. */
export const BUILDS: Readonly<Record<string, Build>> = {
  Climb: build(
    'lute',
    'high-note ladder stairway ovation virtuoso power-chord finale leap belt accent snap',
    'goat lark giraffe squirrel',
  ),
  Echo: build('lute', 'tremolo round great-hall slide unison refrain duet canon serenade', 'parrot whale duck'),
  Fall: build('lute', 'plunge cushion coda overture pickup requiem barre scream blues', 'otter penguin frog'),
  Groove: build('drum', 'roll march backbeat pulse breakbeat drop vamp segue kick', 'bear octopus rabbit sloth legato'),
  Flurry: build('drum', 'thunder drum-solo rimshot bongos anthem warm-up prelude harmony', 'woodpecker monkey mouse'),
  Block: build(
    'drum',
    'wall-of-sound sustain counterpoint reverb stampede big-drum snare cymbal muffle shaker feedback retort',
    'turtle rhino hedgehog elephant mellow',
  ),
  Earworm: build(
    'flute',
    'earworm reprise chorus jingle charm birdsong shrill sigh trance last-gasp',
    'cricket bee snake catchy',
  ),
  Rests: build('flute', 'aria tacet lament flutter whirlwind inhale gust clash', 'mime owl peacock'),
};
