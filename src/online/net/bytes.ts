/** Writes bytes and whole numbers of any size, seven bits at a time. */
export class Writer {
  /** Setting it back takes back what was written since. */
  length = 0;
  private bytes = new Uint8Array(1024);

  byte(value: number): void {
    if (this.length === this.bytes.length) this.grow(2 * this.length);
    this.bytes[this.length++] = value;
  }

  whole(value: number): void {
    for (; value > 127; value = Math.floor(value / 128)) this.byte(128 + (value % 128));
    this.byte(value);
  }

  all(bytes: Uint8Array): void {
    const end = this.length + bytes.length;
    if (end > this.bytes.length) this.grow(2 * end);
    this.bytes.set(bytes, this.length);
    this.length = end;
  }

  /** Good until the next write. */
  written(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  private grow(size: number): void {
    const larger = new Uint8Array(size);
    larger.set(this.bytes);
    this.bytes = larger;
  }
}

export class Reader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    if (this.isDone) throw new RangeError('A frame ends too early.');
    return this.bytes[this.at++]!;
  }

  whole(): number {
    for (let value = 0, scale = 1; scale <= Number.MAX_SAFE_INTEGER; scale *= 128) {
      const byte = this.byte();
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
    throw new RangeError('A number in a frame is too long.');
  }

  take(count: number): Uint8Array {
    if (count > this.bytes.length - this.at) throw new RangeError('A frame ends too early.');
    return this.bytes.subarray(this.at, (this.at += count));
  }
}
