import { useLayoutEffect, useReducer } from 'preact/hooks';
import { interfacePixel } from '../ui/scale.ts';

/** The table's measurements, in interface pixels. CSS gets them as variables, so that DOM and canvas agree. */
export interface Layout {
  /**
   * `narrow` has small text and its buttons under the hand. `upright` also has the staff under the stage,
   * and `sideways` its buttons beside the hand.
   */
  readonly form: 'wide' | 'narrow' | 'upright' | 'sideways';
  /** One pixel of the stage. */
  readonly unit: number;
  /** The scale of a card's picture. */
  readonly art: number;
  readonly width: number;
  /** The width of what stands on the stage and under it. */
  readonly inner: number;
  readonly stage: number;
  /** How far down the stage the boards end. */
  readonly floor: number;
  readonly staffWidth: number;
  /** The height of the staff's lines, with room for a card on the highest and lowest. */
  readonly score: number;
  readonly cardWidth: number;
  readonly handWidth: number;
}

const FULL_CARD = 152;
/** A card narrower than this shows its power instead of its text. */
export const NARROWEST_FULL_CARD = 124;

function measure(windowWidth: number, windowHeight: number): Layout {
  const isWide = windowWidth >= 1180 && windowHeight >= 600;
  const unit = isWide ? Math.max(2, Math.floor(Math.min(windowWidth / 590, windowHeight / 300))) : 2;
  const whole = (length: number): number => Math.floor(length / (2 * unit)) * 2 * unit;
  const width = whole(windowWidth);
  if (isWide) {
    const inner = Math.min(width, 660 * unit);
    const stage = whole(Math.min(windowHeight - 140 * unit, 240 * unit));
    const sizes = { floor: stage - 36 * unit, staffWidth: 276 * unit, score: stage - 104 * unit };
    return {
      form: 'wide',
      unit,
      art: 2 * unit,
      width,
      inner,
      stage,
      ...sizes,
      cardWidth: 76 * unit,
      handWidth: inner - 208 * unit,
    };
  }
  if (width >= 640 && windowHeight < 520) {
    const [stage, handWidth] = [Math.max(200, whole(windowHeight) - 160), whole(width * 0.55)];
    const sizes = { floor: stage - 52, staffWidth: whole(width * 0.46), score: stage - 120, handWidth };
    return {
      form: 'sideways',
      unit,
      art: 2,
      width,
      inner: width,
      stage,
      ...sizes,
      cardWidth: whole(handWidth / 5) - 4,
    };
  }
  const handWidth = width - 8;
  const cardWidth = width >= 800 ? FULL_CARD : Math.max(60, whole(handWidth / 5) - 4);
  const common = { unit, art: 2, width, inner: width, cardWidth, handWidth };
  const room = whole(windowHeight) - (cardWidth === FULL_CARD ? 288 : 244);
  if (width >= 700) {
    const stage = Math.max(248, Math.min(room, 440));
    return { form: 'narrow', ...common, stage, floor: stage - 52, staffWidth: whole(width * 0.46), score: stage - 140 };
  }
  const stage = Math.max(412, Math.min(room - 32, 620));
  const score = whole((stage - 192) * 0.45);
  return { form: 'upright', ...common, stage, floor: stage - score - 192, staffWidth: Math.min(width - 8, 480), score };
}

/** Cards get narrower, up to a point, so that a big hand can still be read. */
export function forHandOf(layout: Layout, count: number): Layout {
  const { cardWidth, handWidth, unit } = layout;
  const share = Math.floor(handWidth / count / unit - 1) * unit;
  return { ...layout, cardWidth: Math.min(cardWidth, Math.max(share, NARROWEST_FULL_CARD)) };
}

/** Outside the hand there is room to scroll, so cards always show their text. */
export function useMenuLayout(): Layout {
  const layout = useLayout();
  return { ...layout, cardWidth: Math.max(layout.cardWidth, FULL_CARD) };
}

export function useLayout(): Layout {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => {
    const onResize = (): void => redraw(undefined);
    addEventListener('resize', onResize);
    return () => removeEventListener('resize', onResize);
  }, []);
  const pixel = interfacePixel();
  return measure(innerWidth / pixel, innerHeight / pixel);
}

/** A length in interface pixels, for CSS. */
export function px(length: number): string {
  return `${length / 16}rem`;
}

export function variablesOf(layout: Layout): Record<string, string> {
  const { unit, width, inner, stage, floor, staffWidth, score, cardWidth, handWidth } = layout;
  const lengths = { u: unit, width, inner, stage, floor, staff: staffWidth, score, card: cardWidth, hand: handWidth };
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [`--${name}`, px(length)]));
}
