/** Stirs 32 bits so that each input bit reaches every output bit. */
export function stir(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  value = Math.imul(value ^ (value >>> 15), 0x846ca68b);
  return (value ^ (value >>> 16)) >>> 0;
}

/** A fixed pseudo-random 32-bit number for a position, so that decoration needs no storage. */
export function hashPoint(x: number, y: number, salt = 0): number {
  return stir(Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1));
}

const float = new DataView(new ArrayBuffer(8));

/** A 64-bit running hash. It finds accidents, not forgeries, and needs no `crypto`, which plain HTTP pages lack. */
class Digest {
  private low = 0x811c9dc5;
  private high = 0x1b873593;

  word(value: number): void {
    this.low = Math.imul(this.low ^ value, 0x9e3779b1);
    this.low ^= this.low >>> 15;
    this.high = Math.imul(this.high + this.low, 0x85ebca6b) ^ (this.high >>> 13);
  }

  words(values: ArrayLike<number>): void {
    this.word(values.length);
    for (let i = 0; i < values.length; i++) this.word(values[i]!);
  }

  value(value: unknown): void {
    if (typeof value === 'number') {
      // Adding zero turns -0 into 0, as saving does.
      float.setFloat64(0, value + 0);
      this.word(1);
      this.word(float.getInt32(0));
      this.word(float.getInt32(4));
    } else if (typeof value === 'string') {
      this.word(2);
      this.word(value.length);
      for (let i = 0; i < value.length; i++) this.word(value.charCodeAt(i));
    } else if (ArrayBuffer.isView(value)) {
      this.word(3);
      this.words(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    } else if (Array.isArray(value)) {
      this.word(4);
      this.word(value.length);
      for (const item of value) this.value(item);
    } else if (typeof value === 'object' && value !== null) {
      this.fields(value as Record<string, unknown>);
    } else {
      this.word(value === true ? 7 : value === false ? 8 : 9);
    }
  }

  private fields(object: Record<string, unknown>): void {
    this.word(5);
    for (const key of Object.keys(object).sort()) {
      if (object[key] === undefined) continue;
      this.value(key);
      this.value(object[key]);
    }
    this.word(6);
  }

  result(): [number, number] {
    return [stir(this.low ^ stir(this.high)), stir(this.high + this.low)];
  }
}

/** Two 32-bit words for plain data. The order of keys, and keys whose value is `undefined`, make no difference. */
export function hashWords(value: unknown): [number, number] {
  const digest = new Digest();
  digest.value(value);
  return digest.result();
}

/** `hashWords` as 16 hexadecimal digits. Save files use it as their checksum, so it may never change. */
export function hashValue(value: unknown): string {
  return hashWords(value)
    .map((word) => word.toString(16).padStart(8, '0'))
    .join('');
}
