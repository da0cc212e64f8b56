import type { Tune } from './card.ts';
import type { CardsEvent } from './events.ts';
import type { Intent } from './foe.ts';
import { perform } from './perform.ts';
import type { Shape } from './tune.ts';
import type { Situation } from './turn.ts';

/** Exactly what performing the staff would do. */
export interface Preview {
  readonly shape: Shape | null;
  /** The shape whose bonus is paid. A boss may make it differ. */
  readonly bonus: Shape | null;
  /** Further shapes that the tune counts as. */
  readonly alsoShapes: readonly Shape[];
  /** What the first card's damage is multiplied by, in tenths. */
  readonly hype: number;
  /** What each member of the band adds to this tune, in a few letters. It is empty for one who sits out. */
  readonly parts: readonly string[];
  readonly groove: number;
  readonly keptGroove: boolean;
  readonly heeded: boolean | null;
  readonly silenced: number;
  readonly lured: number;
  /** The foe's move once the tune has softened it. It is null if the foe would not get to make it. */
  readonly answer: Intent | null;
  /** Damage to the foe and to the bard, before any healing, and block that the bard gains. */
  readonly dealt: number;
  readonly taken: number;
  readonly block: number;
  /** What each side is left with. */
  readonly health: number;
  readonly foeHealth: number;
  readonly events: readonly CardsEvent[];
}

const ONLY_ATTACK = { guard: 0, fury: 0, hex: 0, rattles: false, spikes: 0 };

function partOf(events: readonly CardsEvent[], seat: number): string {
  const event = events.findLast((each) => each.type === 'band' && each.seat === seat);
  return event?.type === 'band' ? event.text : '';
}

export function previewOf(situation: Situation, tune: Tune): Preview {
  const events: CardsEvent[] = [];
  const turn = perform(situation, tune, (event) => events.push(event));
  const { shape, bonus, keptGroove, heeded, silenced, lured, now, foeDamage, openingGroove } = turn;
  const total = (type: 'hit' | 'block' | 'heal', on: string): number =>
    events.reduce((sum, event) => sum + (event.type === type && event.on === on ? event.amount : 0), 0);
  return {
    shape,
    bonus,
    alsoShapes: turn.alsoShapes,
    hype: turn.openingHype,
    parts: situation.band.map((_, seat) => partOf(events, seat)),
    groove: openingGroove,
    keptGroove,
    heeded,
    silenced,
    lured,
    answer:
      foeDamage === null
        ? null
        : {
            ...situation.intent,
            ...(turn.interrupted && ONLY_ATTACK),
            damage: foeDamage,
            pierces: turn.pierces,
            mend: total('heal', 'foe'),
          },
    dealt: total('hit', 'foe'),
    taken: total('hit', 'bard'),
    block: total('block', 'bard'),
    health: now.health,
    foeHealth: now.foeHealth,
    events,
  };
}
