/** Notes run from 1 to 5, and sound as C, D, E, G and A. */
export const NOTES = [1, 2, 3, 4, 5] as const;
export const SLOTS = [0, 1, 2] as const;
export const SLOT_NAMES = ['one', 'two', 'three'] as const;

export const SHAPES = ['climb', 'fall', 'echo'] as const;
export type Shape = (typeof SHAPES)[number];
export const SHAPE_NAMES: Readonly<Record<Shape, string>> = { climb: 'Climb', fall: 'Fall', echo: 'Echo' };

/** Only three notes make a shape. */
export function shapeOf(first?: number, second?: number, third?: number): Shape | null {
  if (!first || !second || !third) return null;
  if (first < second && second < third) return 'climb';
  if (first > second && second > third) return 'fall';
  return first === third && first !== second ? 'echo' : null;
}

/** Every shape that a tune could have, if each of its rests and wild cards were any note. */
export function possibleShapes(tune: readonly ({ note: number; kind: { wild?: boolean } } | undefined)[]): Shape[] {
  const [firsts, seconds, thirds] = tune.map((voice) => (voice && !voice.kind.wild ? [voice.note] : NOTES));
  return SHAPES.filter((shape) =>
    firsts!.some((a) => seconds!.some((b) => thirds!.some((c) => shapeOf(a, b, c) === shape))),
  );
}

/** "a Climb", "an Echo". */
export function aShape(shape: Shape): string {
  return `${shape === 'echo' ? 'an' : 'a'} ${SHAPE_NAMES[shape]}`;
}

/** Every way to fill the three slots from a hand, in order. */
export function* triples<T>(hand: readonly T[]): Generator<[T, T, T]> {
  for (const first of hand) {
    for (const second of hand) {
      if (second === first) continue;
      for (const third of hand) if (third !== first && third !== second) yield [first, second, third];
    }
  }
}
