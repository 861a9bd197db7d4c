import { hash } from 'node:crypto';

interface Blob {
  id: number;
  digest: string;
  base64: string;
  uses: number;
}

/** Pictures and lists of elements. Equal ones are kept once, for as long as a frame uses them. */
export class Blobs {
  bytes = 0;
  readonly #byDigest = new Map<string, Blob>();
  readonly #byId = new Map<number, Blob>();
  #lastId = 0;

  add(base64: string): number {
    const digest = hash('sha256', base64, 'base64');
    const blob = this.#byDigest.get(digest) ?? { id: ++this.#lastId, digest, base64, uses: 0 };
    if (blob.uses++ === 0) this.bytes += base64.length;
    this.#byDigest.set(digest, blob);
    this.#byId.set(blob.id, blob);
    return blob.id;
  }

  release(id: number | undefined): void {
    const blob = this.#byId.get(id ?? 0);
    if (!blob || --blob.uses > 0) return;
    this.bytes -= blob.base64.length;
    this.#byDigest.delete(blob.digest);
    this.#byId.delete(blob.id);
  }

  get(id: number): string | undefined {
    return this.#byId.get(id)?.base64;
  }

  /** Whether more than one frame uses it. */
  isShared(id: number | undefined): boolean {
    return (this.#byId.get(id ?? 0)?.uses ?? 0) > 1;
  }

  *[Symbol.iterator](): Generator<[number, string]> {
    for (const { id, base64 } of this.#byId.values()) yield [id, base64];
  }
}
