import { hash } from 'node:crypto';
import type { Part } from './png-parts.ts';

/** What a blob takes beside its text, in the file and in memory. */
const OVERHEAD_BYTES = 250;

interface Blob {
  id: number;
  digest: string;
  base64: string;
  uses: number;
}

const sizeOf = ({ base64 }: Blob) => base64.length + OVERHEAD_BYTES;

/** The parts of pictures, and lists of elements. Equal ones are kept once, for as long as a frame uses them. */
export class Blobs {
  bytes = 0;
  readonly #byDigest = new Map<string, Blob>();
  readonly #byId = new Map<number, Blob>();
  #lastId = 0;

  add({ content, encode }: Part): number {
    const digest = hash('sha256', content, 'base64');
    const blob = this.#byDigest.get(digest) ?? {
      id: ++this.#lastId,
      digest,
      base64: encode().toString('base64'),
      uses: 0,
    };
    if (blob.uses++ === 0) this.bytes += sizeOf(blob);
    this.#byDigest.set(digest, blob);
    this.#byId.set(blob.id, blob);
    return blob.id;
  }

  release(ids: readonly number[] = []): void {
    for (const blob of this.#find(ids)) {
      if (--blob.uses > 0) continue;
      this.bytes -= sizeOf(blob);
      this.#byDigest.delete(blob.digest);
      this.#byId.delete(blob.id);
    }
  }

  /** Empty if one of them is gone. */
  join(ids: readonly number[]): Buffer {
    const blobs = this.#find(ids);
    return Buffer.concat(blobs.length === ids.length ? blobs.map(({ base64 }) => Buffer.from(base64, 'base64')) : []);
  }

  /** How much their release would free. */
  ownBytes(ids: readonly number[] = []): number {
    let bytes = 0;
    for (const id of ids) {
      const blob = this.#byId.get(id);
      if (blob?.uses === 1) bytes += sizeOf(blob);
    }
    return bytes;
  }

  *[Symbol.iterator](): Generator<[number, string]> {
    for (const { id, base64 } of this.#byId.values()) yield [id, base64];
  }

  #find(ids: readonly number[]): Blob[] {
    return ids.flatMap((id) => this.#byId.get(id) ?? []);
  }
}
