import { gunzipSync, gzipSync } from 'node:zlib';
import { type Capture, type ComputerUseElement, showsRedacted } from '@computer-exec/program-api';
import type { FrameFacts } from '@computer-exec/supervisor';
import { abbreviate, giveWay } from '@computer-exec/utils';
import type { RecordingFrame } from '../shared/format.ts';
import { Blobs } from './blobs.ts';
import { MAX_BLOB_BYTES, MAX_NAME_BYTES, MAX_TEXT_BYTES } from './limits.ts';
import { type Part, partsOf, sizeOf } from './png-parts.ts';
import { type Redact, redactAll } from './secrets/redact-all.ts';

/** The end of a run is thinned last, since a failure may yet come. */
const KEPT_AT_END = 10;
/** More than any ordinary frame's cost. */
const TIER = 1e6;
const THINNED = 'It was left out, to keep the recording within its size.';
const SHOWS_SECRET = 'The window showed a held secret, or a value that was offered to a secure field.';
const DRAWS_NOTHING = 'This application draws nothing.';

function packed(elements: ComputerUseElement[]): Part {
  const content = Buffer.from(JSON.stringify(elements));
  return { content, encode: () => gzipSync(content) };
}

/** One run's frames, within a bound. */
export class FrameStore {
  readonly blobs = new Blobs();
  readonly frames = new Map<number, RecordingFrame>();
  readonly #important = new Set<number | undefined>();

  add({ number, atMs, capture }: FrameFacts, redact: Redact): void {
    const frame: RecordingFrame = { atMs: Math.round(atMs) };
    this.frames.set(number, frame);
    if (typeof capture === 'string') frame.missing = abbreviate(capture, MAX_TEXT_BYTES);
    else this.#fill(frame, capture, redact);
    while (this.blobs.bytes > MAX_BLOB_BYTES) this.#thin();
  }

  /** These are thinned only when no other is left. */
  keep(number: number | undefined): void {
    this.#important.add(number);
  }

  delete(number: number): void {
    this.#empty(this.frames.get(number));
    this.frames.delete(number);
    this.#important.delete(number);
  }

  /** For values that were not yet known when the frames were added. */
  async redactAgain(redact: Redact): Promise<void> {
    for (const frame of this.frames.values()) {
      await giveWay();
      if (!frame.elements) continue;
      const { blobs, partial } = frame.elements;
      this.#setElements(frame, JSON.parse(gunzipSync(this.blobs.join(blobs)).toString()), partial, redact);
      this.blobs.release(blobs);
    }
  }

  #fill(frame: RecordingFrame, capture: Capture, redact: Redact): void {
    const { windowTitle, url, notices, screenshot, screenshotError, elements, partial } = capture;
    frame.title = abbreviate(windowTitle, MAX_NAME_BYTES);
    frame.url = url && abbreviate(url, 2 * MAX_NAME_BYTES);
    frame.notices = notices?.slice(0, 3).map((notice) => abbreviate(notice, MAX_NAME_BYTES));
    const png = Buffer.from(screenshot?.data ?? '', 'base64');
    const [{ width, height }, scale] = [sizeOf(png), screenshot?.scale ?? 1];
    if (width > 1 && height > 0)
      frame.picture = {
        blobs: partsOf(png).map((part) => this.blobs.add(part)),
        width: width / scale,
        height: height / scale,
      };
    else frame.missing = abbreviate(screenshotError ?? DRAWS_NOTHING, MAX_TEXT_BYTES);
    this.#setElements(frame, elements, partial, redact);
  }

  /** A picture goes if its elements show what must be hidden, since no driver knew to mask that. */
  #setElements(frame: RecordingFrame, elements: ComputerUseElement[], partial: true | undefined, redact: Redact): void {
    const redacted = redactAll(elements, redact);
    const isShown = showsRedacted({ windowTitle: frame.title, elements }, redact);
    // What is left after redaction is in pieces, each in an element of its own.
    const isSplit = isShown && showsRedacted({ elements: redacted }, redact);
    frame.elements = isSplit ? undefined : { blobs: [this.blobs.add(packed(redacted))], partial };
    if (!isShown) return;
    this.blobs.release(frame.picture?.blobs);
    frame.picture = undefined;
    frame.missing = SHOWS_SECRET;
  }

  /** Empties the frame that will be missed least: the one that frees the most for the gap that it leaves. */
  #thin(): void {
    const kept = [...this.frames].filter(([, { elements }]) => elements);
    const costs = kept.map(([number, { picture, elements }], at) => {
      const gap = (kept[at + 1]?.[0] ?? number) - (kept[at - 1]?.[0] ?? number);
      const isAtEnd = at === 0 || at >= kept.length - KEPT_AT_END;
      if (isAtEnd) return 2 * TIER + at;
      const freed = this.blobs.ownBytes(picture?.blobs) + this.blobs.ownBytes(elements?.blobs);
      return gap / (freed + 1) + (this.#important.has(number) ? TIER : 0);
    });
    const [, frame] = kept[costs.indexOf(Math.min(...costs))] ?? [];
    this.#empty(frame);
    Object.assign(frame ?? {}, { missing: THINNED, thinned: true });
  }

  #empty(frame: RecordingFrame | undefined): void {
    if (!frame) return;
    for (const part of ['picture', 'elements'] as const) {
      this.blobs.release(frame[part]?.blobs);
      frame[part] = undefined;
    }
  }
}
