// QuickJS's own serialisation, which it reads several times faster than JSON. The format belongs to the pinned engine.
const VERSION = 5;
const TAG = { null: 1, false: 3, true: 4, integer: 5, float: 6, string: 7, object: 8, array: 9 };
/** The size of a type tag plus the longest encoding of a number. */
const MAX_HEAD_BYTES = 9;

class Writer {
  readonly names = new Map<string, number>();
  bytes = Buffer.allocUnsafe(4096);
  length = 0;

  value(value: unknown): void {
    this.#reserve(MAX_HEAD_BYTES);
    if (typeof value === 'string') {
      this.bytes[this.length++] = TAG.string;
      this.text(value);
    } else if (typeof value === 'boolean') this.bytes[this.length++] = value ? TAG.true : TAG.false;
    else if (typeof value === 'number') this.#number(value);
    else if (typeof value !== 'object' || value === null) this.bytes[this.length++] = TAG.null;
    else if (Array.isArray(value)) {
      this.bytes[this.length++] = TAG.array;
      this.count(value.length);
      for (const item of value) this.value(item);
    } else this.#object(value as Record<string, unknown>);
  }

  /** Seven bits to a byte, the lowest first. */
  count(count: number): void {
    this.#reserve(MAX_HEAD_BYTES);
    let rest = count;
    for (; rest > 0x7f; rest >>>= 7) this.bytes[this.length++] = rest | 0x80;
    this.bytes[this.length++] = rest;
  }

  /** As Latin-1 if it can be, else as UTF-16. The length's lowest bit says which. */
  text(text: string): void {
    const start = this.length;
    this.#reserve(2 * (MAX_HEAD_BYTES + text.length));
    this.count(text.length * 2);
    const { bytes, length: body } = this;
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      if (unit > 0xff) {
        bytes[start] = bytes.readUInt8(start) | 1;
        this.length += bytes.write(text, body, 'utf16le');
        return;
      }
      bytes[body + index] = unit;
    }
    this.length += text.length;
  }

  append(other: Writer): void {
    this.#reserve(other.length);
    this.bytes.set(other.written(), this.length);
    this.length += other.length;
  }

  written(): Uint8Array {
    return new Uint8Array(this.bytes.buffer, this.bytes.byteOffset, this.length);
  }

  #number(number: number): void {
    const isInteger = Object.is(number, number | 0);
    this.bytes[this.length++] = isInteger ? TAG.integer : TAG.float;
    if (isInteger) this.count(((number << 1) ^ (number >> 31)) >>> 0);
    else this.length = this.bytes.writeDoubleLE(number, this.length);
  }

  #object(object: Record<string, unknown>): void {
    this.bytes[this.length++] = TAG.object;
    this.count(Object.keys(object).length);
    for (const name in object) {
      let number = this.names.get(name);
      if (number === undefined) {
        number = this.names.size + 1;
        this.names.set(name, number);
      }
      this.count(number * 2);
      this.value(object[name]);
    }
  }

  #reserve(more: number): void {
    if (this.length + more <= this.bytes.length) return;
    const larger = Buffer.allocUnsafe(2 * (this.length + more));
    this.bytes.copy(larger, 0, 0, this.length);
    this.bytes = larger;
  }
}

const body = new Writer();
const head = new Writer();

/**
 * Encodes what `JSON.parse` gave, for `decodeBinaryJSON`. The names of properties come first, each of them once. The
 * next call overwrites the bytes.
 */
export function toBinaryJson(value: unknown): Uint8Array {
  body.names.clear();
  body.length = head.length = 0;
  body.value(value);
  head.count(VERSION);
  head.count(body.names.size);
  for (const name of body.names.keys()) head.text(name);
  head.append(body);
  return head.written();
}
