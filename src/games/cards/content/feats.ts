import { Catalog } from '../../../core/catalog.ts';
import { BAND_SIZE } from '../rules/band.ts';
import { SHAPE_NAMES, shapeOf, type Shape } from '../rules/tune.ts';

/** What a feat may ask of one finished run. */
export interface Career {
  readonly won: boolean;
  readonly floor: number;
  readonly song: readonly (readonly (readonly ({ readonly note: number } | null)[])[])[];
  readonly band?: readonly string[];
  readonly biggestTurn?: number;
}

/** Something to do in one run, and what it adds to the offers of later ones. Its id is one word. */
export interface Feat {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly goal: number;
  readonly progress: (run: Career) => number;
  readonly musician: string;
  readonly cards: readonly string[];
}

type Task = Pick<Feat, 'text' | 'goal' | 'progress'>;

function feat(id: string, name: string, task: Task, musician: string, ...cards: string[]): Feat {
  return { id, name, ...task, musician, cards };
}

function play(goal: number, shape: Shape): Task {
  return {
    text: `Play ${goal} ${SHAPE_NAMES[shape]}${shape === 'echo' ? 'es' : 's'} in one run`,
    goal,
    progress: ({ song }) => song.flat().filter(([a, b, c]) => shapeOf(a?.note, b?.note, c?.note) === shape).length,
  };
}

export const FEATS = new Catalog<Feat>('feat', [
  feat('peak', 'Peak Form', play(15, 'climb'), 'giraffe', 'stairway', 'skylark'),
  feat('dive', 'Deep Dive', play(10, 'fall'), 'frog', 'cushion', 'retort'),
  feat('cave', 'Cave Dweller', play(10, 'echo'), 'whale', 'great-hall', 'jingle'),
  feat(
    'solo',
    'Less Is More',
    {
      text: 'Play 5 tunes with a rest in one run',
      goal: 5,
      progress: ({ song }) => song.flat().filter((bar) => bar.includes(null)).length,
    },
    'peacock',
    'lament',
    'slide',
  ),
  feat(
    'tour',
    'On Tour',
    { text: 'Reach floor 7', goal: 7, progress: ({ floor }) => floor },
    'magpie',
    'encore',
    'stampede',
  ),
  feat(
    'band',
    'Full House',
    { text: `End a run with ${BAND_SIZE} musicians`, goal: BAND_SIZE, progress: ({ band = [] }) => band.length },
    'mime',
    'tutti',
    'pulse',
  ),
  feat(
    'loud',
    'Raise the Roof',
    { text: 'Deal 200 in one turn', goal: 200, progress: ({ biggestTurn = 0 }) => biggestTurn },
    'lion',
    'smash',
    'thunder',
  ),
  feat(
    'star',
    'Top of the Bill',
    { text: 'Win a run', goal: 1, progress: ({ won }) => Number(won) },
    'mouse',
    'crescendo',
    'last-gasp',
  ),
]);
