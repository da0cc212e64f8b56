import type { CardsEvent } from '../rules/events.ts';
import type { Standing } from '../rules/standing.ts';

export type Bars = Pick<Standing, 'health' | 'block' | 'foeHealth' | 'foeBlock'>;

/** An event, the second at which it is shown, and the bars after it. */
export interface Beat {
  readonly at: number;
  readonly event: CardsEvent;
  readonly bars: Bars;
}

/** A turn that the rules have already finished, spread over time. */
export interface Show {
  readonly beats: readonly Beat[];
  readonly length: number;
}

/** From one note of a tune to the next. */
const NOTE_TIME = 0.45;
/** From one musician's part to the next. */
const PART_TIME = 0.16;
/** How long a note rings, or a foe lunges, before it lands. */
export const FLIGHT = 0.2;

function after(bars: Bars, event: CardsEvent): Bars {
  if (event.type !== 'hit' && event.type !== 'block' && event.type !== 'heal') return bars;
  const [health, block] = event.on === 'bard' ? (['health', 'block'] as const) : (['foeHealth', 'foeBlock'] as const);
  if (event.type === 'hit')
    return { ...bars, [health]: bars[health] - event.amount, [block]: bars[block] - event.blocked };
  if (event.type === 'heal') return { ...bars, [health]: bars[health] + event.amount };
  return { ...bars, [block]: event.amount + (event.on === 'bard' ? bars.block : 0) };
}

/** Whether the card that sounds at an index is about to play again. */
function isRepeat(events: readonly CardsEvent[], index: number): boolean {
  const [now, next] = events.slice(index).filter((event) => event.type === 'play');
  return now !== undefined && now.slot === next?.slot;
}

export function showOf(events: readonly CardsEvent[], start: Bars): Show {
  let bars = start;
  let [at, nextNote] = [0, 0];
  let isAnswering = false;
  const beats = events.map((event, index): Beat => {
    if (event.type === 'play' || event.type === 'cadence') {
      at = Math.max(at, nextNote);
      nextNote = at + (isRepeat(events, index) ? NOTE_TIME / 2 : NOTE_TIME);
      isAnswering = event.type === 'cadence';
    } else if (event.type === 'band') {
      at += index > 0 ? PART_TIME : 0;
      nextNote = Math.max(nextNote, at + PART_TIME);
    } else {
      at += isAnswering ? 0.34 : events[index - 1]?.type === 'play' ? FLIGHT : 0.11;
    }
    bars = after(bars, event);
    return { at, event, bars };
  });
  const isLast = events.some(({ type }) => type === 'victory' || type === 'defeat');
  return { beats, length: at + (isLast ? 1.2 : 0.55) };
}
