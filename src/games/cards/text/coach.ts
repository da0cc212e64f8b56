import { FOES } from '../content/foes.ts';
import type { Card } from '../rules/card.ts';
import { SHAPES, aShape, shapeOf, triples, type Shape } from '../rules/tune.ts';
import type { FightView } from '../rules/view.ts';
import { voiceOf } from '../rules/voice.ts';

/** One prompt of the first fights, and the card that it points at. */
export interface Lesson {
  readonly text: string;
  readonly card?: number;
}

type Topic = Shape | 'groove';

const LESSONS: Readonly<Record<Topic, { readonly idea: string; readonly praise: string }>> = {
  climb: { idea: 'Notes that go up are a Climb.', praise: 'A Climb doubles your third card!' },
  fall: { idea: 'Notes that go down are a Fall.', praise: "A Fall halves the foe's attack!" },
  echo: { idea: 'Away and back is an Echo.', praise: 'An Echo makes two cards stronger!' },
  groove: {
    idea: 'Open on the note you ended on to gain Groove.',
    praise: 'Groove makes every attack and defense stronger!',
  },
};

export const LAST_LESSON_FLOOR = 3;

/** One thing at a time: Climb on the first floor, Fall and then Echo on the second, and Groove on the third. */
function topicOf(floor: number, turn: number): Topic | undefined {
  if (floor === 1) return 'climb';
  if (floor === 2) return turn === 0 ? 'fall' : 'echo';
  return floor === LAST_LESSON_FLOOR && turn === 1 ? 'groove' : undefined;
}

/** How things are done on the device in use. */
export interface Prompts {
  /** A sentence that says how to put a card on the first slot. */
  readonly place: (card: Card) => string;
  /** The key or button that performs, if there is one. */
  readonly perform: string;
}

const shapeIn = ([a, b, c]: readonly Card[]): Shape | null => shapeOf(a?.note, b?.note, c?.note);

/** Of two tunes that teach alike, the lesson takes the one that ends the fight sooner. */
function attackOf(tune: readonly Card[]): number {
  return tune.map(voiceOf).reduce((sum, { kind, power }) => sum + (kind.type === 'attack' ? power : 0), 0);
}

/** It works from the hand that was really dealt, and follows whatever the player has placed. */
export function lessonFor(
  floor: number,
  { foe, hand, staff, standing, preview }: FightView,
  prompts: Prompts,
): Lesson | undefined {
  const { turn, lastNotes } = standing;
  const topic = topicOf(floor, turn);
  // A lesson takes the place of the foe's words, so it never hides a rule other than the one that it teaches.
  const { gimmick, teaches } = FOES.get(foe);
  if (!topic || (gimmick && !teaches)) return undefined;
  const placed = staff.filter((id) => id !== null).length;
  if (placed === 3) {
    const shown = topic === 'groove' && preview.keptGroove ? topic : preview.shape;
    const key = prompts.perform && ` [${prompts.perform}]`;
    return {
      text: `${shown ? LESSONS[shown].praise : 'These notes make no shape. You may swap cards around.'} Now Perform${key}.`,
    };
  }

  // A hand that cannot show the topic goes over a shape that has been taught already.
  const taught = topic === 'groove' ? SHAPES : SHAPES.slice(0, SHAPES.indexOf(topic) + 1);
  const showsTopic = (tune: Card[]): boolean =>
    topic === 'groove' ? tune[0]!.note === lastNotes.at(-1) : shapeIn(tune) === topic;
  const merit = (tune: Card[]): number =>
    2 * Number(showsTopic(tune)) + Number(taught.some((shape) => shape === shapeIn(tune)));
  const [tune] = [...triples(hand)]
    .filter((cards) => merit(cards) > 0 && staff.every((id, slot) => id === null || id === cards[slot]!.id))
    .sort((a, b) => merit(b) - merit(a) || attackOf(b) - attackOf(a));
  const otherwise = placed > 0 ? ', or take one back and try another order' : '';
  if (!tune) return { text: `Fill the staff with any cards${otherwise}.` };

  const slot = staff.indexOf(null);
  const { id: card, note } = tune[slot]!;
  const [shape, notes] = [shapeIn(tune), tune.map((each) => each.note).join('-')];
  if (placed > 0) {
    return {
      card,
      text: `Good! Put the ♪${note} on slot ${slot + 1}.${shape ? ` You are making ${aShape(shape)}: ${notes}.` : ''}`,
    };
  }
  if (floor === 1 && turn === 0) return { card, text: `Three cards make a tune. ${prompts.place(tune[slot]!)}` };
  return { card, text: `${LESSONS[showsTopic(tune) ? topic : shape!].idea} Try ${notes}.` };
}
