import type { Card } from '../rules/card.ts';
import { aShape, shapeOf, triples, type Shape } from '../rules/tune.ts';
import type { FightView } from '../rules/view.ts';

/** One prompt of the first fight, and the card that it points at. */
export interface Lesson {
  readonly text: string;
  readonly card?: number;
}

const LESSONS: readonly { readonly shape: Shape; readonly idea: string; readonly praise: string }[] = [
  { shape: 'climb', idea: 'Notes that go up are a Climb.', praise: 'A Climb doubles your third card!' },
  { shape: 'fall', idea: 'Notes that go down are a Fall.', praise: "A Fall halves the foe's attack!" },
  { shape: 'echo', idea: 'Away and back is an Echo.', praise: 'An Echo makes two cards stronger!' },
];

/** How things are done on the device in use. */
export interface Prompts {
  /** A sentence that says how to put a card on the first slot. */
  readonly place: (card: Card) => string;
  /** The key or button that performs, if there is one. */
  readonly perform: string;
}

const shapeIn = ([a, b, c]: readonly Card[]): Shape | null => shapeOf(a?.note, b?.note, c?.note);

/** It works from the hand that was really dealt, and follows whatever the player has placed. */
export function lessonFor({ hand, staff, standing, preview }: FightView, prompts: Prompts): Lesson {
  const { turn, lastNotes } = standing;
  const placed = staff.filter((id) => id !== null).length;
  if (placed === 3) {
    const praise = LESSONS.find(({ shape }) => shape === preview.shape)?.praise;
    const key = prompts.perform && ` [${prompts.perform}]`;
    return { text: `${praise ?? 'No shape, so no bonus. You may swap cards around.'} Now Perform${key}.` };
  }

  const wanted = LESSONS[Math.min(turn, LESSONS.length - 1)]!;
  const opensWell = (tune: Card[]): boolean => tune[0]!.note === lastNotes.at(-1);
  const merit = (tune: Card[]): number => 2 * Number(shapeIn(tune) === wanted.shape) + Number(opensWell(tune));
  const [tune] = [...triples(hand)]
    .filter((cards) => shapeIn(cards) && staff.every((id, slot) => id === null || id === cards[slot]!.id))
    .sort((a, b) => merit(b) - merit(a));
  if (!tune) return { text: 'Fill the staff with any cards, or take one back and try another order.' };

  const slot = staff.indexOf(null);
  const { id: card, note } = tune[slot]!;
  const { shape, idea } = LESSONS.find((lesson) => lesson.shape === shapeIn(tune))!;
  const notes = tune.map((each) => each.note).join('-');
  if (placed > 0)
    return { card, text: `Good! Put the ♪${note} on slot ${slot + 1}. You are making ${aShape(shape)}: ${notes}.` };
  if (turn === 0) return { card, text: `Three cards make a tune. ${prompts.place(tune[slot]!)}` };
  if (opensWell(tune))
    return { card, text: `You ended on ♪${note}. Start there to gain Groove, and try ${notes}. ${idea}` };
  return { card, text: `${idea} Try ${notes}. Watch what the foe will do next.` };
}
