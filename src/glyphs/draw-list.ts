import { GLYPH_WIDTH } from './code-page.ts';
import { codeOf, type Shade } from './font.ts';
import { UNCHANGED, VGA, WHITE, solid, type Ramp } from './palette.ts';
import { figure, flat, type Sprite } from './sprite.ts';
import { Surface, type ToneField } from './tone.ts';

export const Op = { sprite: 0, fill: 1, clip: 2, light: 3, layer: 4 } as const;
/** Numbers in an entry: op, surface, x, y, then a sprite's scale, a box's width, height, colour and shade, or a layer's first entry and count. */
export const ENTRY_SIZE = 8;
const EVERYWHERE = 0x7fff;

const INKS = VGA.map((_, colour) => solid(colour));
const plainLetters: Sprite[] = [];
const outlinedLetters: Sprite[] = [];

export interface TextStyle {
  /** A black outline, for text over scenery. */
  readonly outlined?: boolean;
  readonly scale?: number;
}

/** What a plotter reads. */
export interface Drawing {
  readonly length: number;
  readonly numbers: Int16Array<ArrayBuffer>;
  readonly subjects: (Pick<Sprite, 'raster'> | ToneField | Drawing | undefined)[];
  readonly ramps: (Ramp | undefined)[];
}

/** What to draw, back to front, in font pixels. Clear and refill one list each frame: it allocates only to grow. */
export class DrawList implements Drawing {
  length = 0;
  numbers = new Int16Array(256 * ENTRY_SIZE);
  readonly subjects: (Sprite | ToneField | Drawing | undefined)[] = [];
  readonly ramps: (Ramp | undefined)[] = [];
  /** What the next entries belong to, for `light`. */
  surface: Surface = Surface.bright;

  clear(): void {
    this.length = 0;
    this.surface = Surface.bright;
  }

  sprite(sprite: Sprite, x: number, y: number, ramp: Ramp = UNCHANGED, scale = 1): void {
    const at = this.add(Op.sprite, x, y, sprite, ramp);
    this.numbers[at + 4] = scale;
  }

  /** A block or shade glyph, repeated and clipped to a rectangle. Shades are anchored to the screen. */
  fill(x: number, y: number, width: number, height: number, colour: number, shade: Shade = '█'): void {
    const at = this.addBox(Op.fill, x, y, width, height);
    this.numbers[at + 6] = colour;
    this.numbers[at + 7] = codeOf(shade);
  }

  /** Returns the x at which more text would follow. */
  text(text: string, x: number, y: number, colour: number, { outlined = false, scale = 1 }: TextStyle = {}): number {
    const letters = outlined ? outlinedLetters : plainLetters;
    for (const glyph of text) {
      const letter = (letters[codeOf(glyph)] ??= (outlined ? figure : flat)([{ glyph, colour: WHITE, x: 0, y: 0 }]));
      this.sprite(letter, x, y, INKS[colour], scale);
      x += GLYPH_WIDTH * scale;
    }
    return x;
  }

  /** Keeps the next entries inside a rectangle. */
  clip(x: number, y: number, width: number, height: number): void {
    this.addBox(Op.clip, x, y, width, height);
  }

  unclip(): void {
    this.clip(0, 0, EVERYWHERE, EVERYWHERE);
  }

  /** Recolours all that is drawn so far. */
  light(field: ToneField): void {
    this.add(Op.light, 0, 0, field);
  }

  /** Some entries of another list, moved. That list has no layers, and must never change, so a worker needs it only once. */
  layer(drawing: Drawing, x: number, y: number, from = 0, to = drawing.length): void {
    const at = this.add(Op.layer, x, y, drawing);
    this.numbers[at + 4] = from;
    this.numbers[at + 5] = to - from;
  }

  private addBox(op: number, x: number, y: number, width: number, height: number): number {
    const at = this.add(op, x, y);
    this.numbers[at + 4] = Math.round(width);
    this.numbers[at + 5] = Math.round(height);
    return at;
  }

  private add(op: number, x: number, y: number, subject?: Sprite | ToneField | Drawing, ramp?: Ramp): number {
    const at = this.length * ENTRY_SIZE;
    if (at === this.numbers.length) {
      // A worker is sent the whole array, so it has little to spare.
      const grown = new Int16Array(Math.ceil(1.25 * this.length) * ENTRY_SIZE);
      grown.set(this.numbers);
      this.numbers = grown;
    }
    this.numbers[at] = op;
    this.numbers[at + 1] = this.surface;
    this.numbers[at + 2] = Math.round(x);
    this.numbers[at + 3] = Math.round(y);
    this.subjects[this.length] = subject;
    this.ramps[this.length++] = ramp;
    return at;
  }
}

export function textWidth(text: string, scale = 1): number {
  return Array.from(text).length * GLYPH_WIDTH * scale;
}
