// Walks MessagePack without building anything. msgpackr has no limits of its own: it makes an object of each single byte
// that asks for one, and its extensions can share, compile and multiply. So bytes from outside are surveyed first.

/** No state nests half as deep. */
const DEEPEST = 32;
/** The extensions that `pack` writes. */
const UNDEFINED = 0x00;
const TYPED_ARRAY = 0x74;
/** An array of bytes takes about as long to make as this many plain values. */
const BUFFER_WEIGHT = 50;

/** The size of each number from 0xca to 0xd3. */
const NUMBER_SIZES = [4, 8, 1, 2, 4, 8, 1, 2, 4, 8];

const FOREIGN = 'it holds a kind of value that no save has';

export class Surveyor {
  /** Where the next value begins. */
  at = 0;
  private buffers = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isAtList(): boolean {
    const token = this.bytes[this.at] ?? 0;
    return token >> 4 === 0x9 || token === 0xdc || token === 0xdd;
  }

  get isAtMap(): boolean {
    const token = this.bytes[this.at] ?? 0;
    return token >> 4 === 0x8 || token === 0xde;
  }

  /** Passes one whole value, and returns how many it is made of, keys included. It stops as soon as that is over `most`. */
  pass(most: number, depth = 0): number {
    const buffers = this.buffers;
    const parts = this.enter();
    let count = this.buffers > buffers ? BUFFER_WEIGHT : 1;
    if (parts > 0 && depth === DEEPEST) throw new Error('it is nested too deeply');
    for (let part = 0; part < parts && count <= most; part++) count += this.pass(most - count, depth + 1);
    return count;
  }

  /** Passes a value that has no parts, or the head of one that has, and returns how many parts follow. */
  enter(): number {
    const token = this.number(1);
    if (token < 0x80 || token >= 0xe0 || token === 0xc0 || token === 0xc2 || token === 0xc3) return 0;
    if (token < 0x90) return 2 * (token - 0x80);
    if (token < 0xa0) return token - 0x90;
    if (token === 0xdc || token === 0xdd) return this.number(token === 0xdc ? 2 : 4);
    if (token === 0xde) return 2 * this.number(2);

    if (token < 0xc0) this.skip(token - 0xa0);
    else if (token >= 0xc4 && token <= 0xc6) this.buffer(this.number(1 << (token - 0xc4)));
    else if (token >= 0xc7 && token <= 0xc9) this.extension(this.number(1 << (token - 0xc7)));
    else if (token >= 0xca && token <= 0xd3) this.skip(NUMBER_SIZES[token - 0xca]!);
    else if (token >= 0xd4 && token <= 0xd8) this.extension(1 << (token - 0xd4));
    else if (token >= 0xd9 && token <= 0xdb) this.skip(this.number(1 << (token - 0xd9)));
    // That leaves a reserved byte, and a map of more keys than `pack` can write.
    else throw new Error(FOREIGN);
    return 0;
  }

  private extension(length: number): void {
    const type = this.number(1);
    if (type === TYPED_ARRAY) this.buffer(length);
    else if (type === UNDEFINED) this.skip(length);
    else throw new Error(FOREIGN);
  }

  private buffer(length: number): void {
    this.buffers++;
    this.skip(length);
  }

  private number(size: number): number {
    let value = 0;
    for (let at = this.skip(size); at < this.at; at++) value = value * 256 + this.bytes[at]!;
    return value;
  }

  /** Returns where the skipped bytes begin. */
  private skip(length: number): number {
    if (this.at + length > this.bytes.length) throw new Error('one of its parts is cut short');
    return (this.at += length) - length;
  }
}
