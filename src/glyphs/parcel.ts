// A draw list as plain numbers, for a plotter on another thread. Each raster, ramp and tone is sent only once.
import { ENTRY_SIZE, Op, type Drawing } from './draw-list.ts';
import { UNCHANGED, type Ramp } from './palette.ts';
import type { Raster, Sprite } from './sprite.ts';
import type { Tone, ToneField } from './tone.ts';

type Shared = Raster | Ramp | Tone | undefined;

/** Where an entry has room for the number of its raster or layer, and that of its ramp. */
const SUBJECT = 6;
const RAMP = 7;

/** Some scenes make new sprites and ramps as they go, so both ends forget all after this many. */
const MOST_KEPT = 8192;

interface PackedField extends Omit<ToneField, 'tones'> {
  readonly tones: number[];
}

interface PackedList {
  readonly numbers: Drawing['numbers'];
  readonly fields: PackedField[];
}

/** It holds the list's own arrays, so post it before the list is filled again. A new array to transfer would cost more than that copy. */
export interface Parcel extends PackedList {
  /** Each of its layers, or nothing where the last parcel had the same one. */
  readonly layers: (PackedList | undefined)[];
  /** What is sent for the first time, and the number of the first of those. */
  readonly added: Shared[];
  readonly first: number;
}

export class Sender {
  private sent = new Map<Shared, number>();
  private added: Shared[] = [];
  private layers: Drawing[] = [];

  pack(drawing: Drawing): Parcel {
    if (this.sent.size > MOST_KEPT) this.sent = new Map();
    const [first, last] = [this.sent.size, this.layers];
    [this.added, this.layers] = [[], []];
    const { numbers, fields } = this.packList(drawing);
    const layers = this.layers.map((layer, at) => (layer === last[at] ? undefined : this.packList(layer)));
    return { numbers, fields, layers, added: this.added, first };
  }

  private packList({ length, numbers: all, subjects, ramps }: Drawing): PackedList {
    const numbers = all.subarray(0, length * ENTRY_SIZE);
    const fields: PackedField[] = [];
    let [ramp, rampNumber]: [Ramp | undefined, number] = [UNCHANGED, -1];
    for (let entry = 0, at = 0; entry < length; entry++, at += ENTRY_SIZE) {
      if (numbers[at] === Op.light) fields.push(this.packField(subjects[entry] as ToneField));
      if (numbers[at] === Op.layer) numbers[at + SUBJECT] = this.numberOfLayer(subjects[entry] as Drawing);
      if (numbers[at] !== Op.sprite) continue;
      numbers[at + SUBJECT] = this.numberOfSprite(subjects[entry] as Sprite);
      const isPlain = ramps[entry] === UNCHANGED;
      if (!isPlain && ramps[entry] !== ramp) rampNumber = this.numberOf((ramp = ramps[entry]));
      numbers[at + RAMP] = isPlain ? -1 : rampNumber;
    }
    return { numbers, fields };
  }

  /** A frame has thousands of sprites, so each carries its own number, which is quicker to read than a map. */
  private numberOfSprite(sprite: Sprite): number {
    if (sprite.sentIn !== this.sent) [sprite.sentIn, sprite.sentAs] = [this.sent, this.numberOf(sprite.raster)];
    return sprite.sentAs;
  }

  private numberOfLayer(layer: Drawing): number {
    return this.layers.includes(layer) ? this.layers.indexOf(layer) : this.layers.push(layer) - 1;
  }

  private packField(field: ToneField): PackedField {
    return { ...field, tones: field.tones.map((tone) => this.numberOf(tone)) };
  }

  private numberOf(thing: Shared): number {
    const known = this.sent.get(thing);
    if (known !== undefined) return known;
    this.added.push(thing);
    return this.sent.set(thing, this.sent.size).size - 1;
  }
}

export class Receiver {
  private readonly kept: Shared[] = [];
  private layers: Drawing[] = [];

  /** Call it for every parcel, in order, even for one that will not be drawn. */
  unpack(parcel: Parcel): Drawing {
    const { layers, added, first } = parcel;
    this.kept.length = first;
    for (const thing of added) this.kept.push(thing);
    this.layers = layers.map((layer, at) => (layer ? this.drawingOf(layer) : this.layers[at]!));
    return this.drawingOf(parcel);
  }

  private drawingOf({ numbers, fields }: PackedList): Drawing {
    const { kept } = this;
    const length = numbers.length / ENTRY_SIZE;
    const drawing: Drawing = { length, numbers, subjects: [], ramps: [] };
    for (let at = 0, lights = 0; at < length * ENTRY_SIZE; at += ENTRY_SIZE) {
      const isSprite = numbers[at] === Op.sprite;
      const other =
        numbers[at] === Op.light ? this.unpackField(fields[lights++]!) : this.layers[numbers[at + SUBJECT]!];
      drawing.subjects.push(isSprite ? { raster: kept[numbers[at + SUBJECT]!] as Raster } : other);
      drawing.ramps.push(isSprite && numbers[at + RAMP]! >= 0 ? (kept[numbers[at + RAMP]!] as Ramp) : UNCHANGED);
    }
    return drawing;
  }

  private unpackField(field: PackedField): ToneField {
    return { ...field, tones: field.tones.map((tone) => this.kept[tone] as Tone | undefined) };
  }
}
