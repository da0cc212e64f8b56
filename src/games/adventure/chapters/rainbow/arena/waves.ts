// What each wave of the Arena brings and pays. Waves count from 1.
import type { Price } from '../../../../../core/game.ts';

/** Whoever has cleared this many has beaten the Arena. */
export const ENOUGH_WAVES = 5;
export const BEST_WAVE = 'best:arena';

const BILLS = [
  { name: 'Eyes front', breeds: ['eye', 'eye', 'prism', 'eye'] },
  { name: 'Crossfire', breeds: ['orb', 'prism', 'orb', 'eye'] },
  { name: 'Long division', breeds: ['number-4', 'fly', 'number-4', 'cube'] },
  { name: 'Running with scissors', breeds: ['blade', 'blade', 'orb', 'fly'] },
  { name: 'The gold standard', breeds: ['prism', 'cube', 'blade', 'orb', 'prism'] },
];
const MOST_FOES = 14;
/** The first waves are easy, and pay too little to be worth repeating. */
const FIRST_PAY = ['void-shard', 'rainbow-shard', 'diamond'];

export interface Wave {
  readonly name: string;
  readonly foes: readonly { readonly breed: string; readonly isElite: boolean; readonly isLacquered: boolean }[];
  /** How many colours the crowd calls at once, and what standing on one costs. */
  readonly colours: number;
  readonly attack: number;
  readonly pay: Price;
}

/** The bills go round, larger and more golden each time, and the floor never stops getting worse. */
export function waveAt(wave: number): Wave {
  const { name, breeds } = BILLS[(wave - 1) % BILLS.length]!;
  const elites = Math.max(0, wave - BILLS.length + 1);
  return {
    name,
    foes: Array.from({ length: Math.min(MOST_FOES, 4 + wave) }, (_, index) => ({
      breed: breeds[index % breeds.length]!,
      isElite: index < elites,
      isLacquered: wave > 1 && index % 2 === 0,
    })),
    colours: Math.min(4, 1 + Math.floor((wave - 1) / 2)),
    attack: 8 + wave / 2,
    pay: {
      item: FIRST_PAY[wave - 1] ?? (wave % 2 === 0 ? 'rainbow-gem' : 'ruby-gem'),
      count: Math.ceil(wave / ENOUGH_WAVES),
    },
  };
}
