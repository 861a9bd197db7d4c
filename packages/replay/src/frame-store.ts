import { gunzipSync, gzipSync } from 'node:zlib';
import type { Capture, ComputerUseElement, ComputerUseScreenshot } from '@computer-exec/program-api';
import type { FrameFacts } from '@computer-exec/supervisor';
import { abbreviate, giveWay } from '@computer-exec/utils';
import type { RecordingFrame } from '../shared/format.ts';
import { Blobs } from './blobs.ts';
import { MAX_BLOB_BYTES, MAX_NAME_BYTES, MAX_TEXT_BYTES } from './limits.ts';
import { type Redact, redactAll } from './secrets/redact-all.ts';

/** The end of a run is thinned last, since a failure may yet come. */
const KEPT_AT_END = 10;
const THINNED = 'It was left out, to keep the recording within its size.';
const SHOWS_SECRET = 'The window showed a held secret, or a value that was offered to a secure field.';
const DRAWS_NOTHING = 'This application draws nothing.';

const pack = (elements: ComputerUseElement[]) => gzipSync(JSON.stringify(elements), { level: 4 }).toString('base64');
const unpack = (base64: string): ComputerUseElement[] =>
  JSON.parse(gunzipSync(Buffer.from(base64, 'base64')).toString());

const drawnText = ({ label, rawLabel, value, partialValue, invalid }: ComputerUseElement) =>
  [label, rawLabel, value, partialValue, invalid].join('\0');

/** A PNG gives its size in its first chunk. */
function sizeOf({ data, scale = 1 }: ComputerUseScreenshot): { width: number; height: number } {
  const header = Buffer.alloc(24, Buffer.from(data.slice(0, 32).padEnd(32, 'A'), 'base64'));
  return { width: header.readUInt32BE(16) / scale, height: header.readUInt32BE(20) / scale };
}

/** One run's frames, within a bound. */
export class FrameStore {
  readonly blobs = new Blobs();
  readonly frames = new Map<number, RecordingFrame>();
  readonly #important = new Set<number | undefined>();
  readonly #maxBytes: number;

  constructor(maxBytes = MAX_BLOB_BYTES) {
    this.#maxBytes = maxBytes;
  }

  add({ number, atMs, capture }: FrameFacts, redact: Redact): void {
    const frame: RecordingFrame = { atMs: Math.round(atMs) };
    this.frames.set(number, frame);
    if (typeof capture === 'string') frame.missing = abbreviate(capture, MAX_TEXT_BYTES);
    else this.#fill(frame, capture, redact);
    while (this.blobs.bytes > this.#maxBytes) this.#thin();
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
      const old = frame.elements?.blob;
      if (old === undefined) continue;
      this.#setElements(frame, unpack(this.blobs.get(old) ?? ''), frame.elements?.partial, redact);
      this.blobs.release(old);
    }
  }

  #fill(frame: RecordingFrame, capture: Capture, redact: Redact): void {
    const { windowTitle, url, notices, screenshot, screenshotError, elements, partial } = capture;
    frame.title = abbreviate(windowTitle, MAX_NAME_BYTES);
    frame.url = url && abbreviate(url, 2 * MAX_NAME_BYTES);
    frame.notices = notices?.slice(0, 3).map((notice) => abbreviate(notice, MAX_NAME_BYTES));
    const size = screenshot && sizeOf(screenshot);
    // Encoding it again makes sure that a driver's text is base64 and nothing else.
    if (size && size.width > 1)
      frame.picture = { blob: this.blobs.add(Buffer.from(screenshot.data, 'base64').toString('base64')), ...size };
    else frame.missing = abbreviate(screenshotError ?? DRAWS_NOTHING, MAX_TEXT_BYTES);
    this.#setElements(frame, elements, partial, redact);
  }

  /** A picture goes if its elements show what must be hidden, since no driver knew to mask that. */
  #setElements(frame: RecordingFrame, elements: ComputerUseElement[], partial: true | undefined, redact: Redact): void {
    frame.elements = { blob: this.blobs.add(pack(redactAll(elements, redact))), partial };
    const drawn = [frame.title, ...elements.map(drawnText)].join('\0');
    if (!frame.picture || redact(drawn) === drawn) return;
    this.blobs.release(frame.picture.blob);
    frame.picture = undefined;
    frame.missing = SHOWS_SECRET;
  }

  /** Empties the frame that will be missed least: the one whose neighbours are closest, so that the rest stay evenly spread. */
  #thin(): void {
    const kept = [...this.frames].filter(([, { elements }]) => elements);
    const costs = kept.map(([number, { picture, elements }], at) => {
      const gap = (kept[at + 1]?.[0] ?? number) - (kept[at - 1]?.[0] ?? number);
      const isAtEnd = at === 0 || at >= kept.length - KEPT_AT_END;
      const freesLittle = this.blobs.isShared((picture ?? elements)?.blob);
      return gap * (freesLittle ? 4 : 1) + (this.#important.has(number) ? 1e6 : 0) + (isAtEnd ? 1e9 + at * 1e6 : 0);
    });
    const [, frame] = kept[costs.indexOf(Math.min(...costs))] ?? [];
    this.#empty(frame);
    Object.assign(frame ?? {}, { missing: THINNED, thinned: true });
  }

  #empty(frame: RecordingFrame | undefined): void {
    if (!frame) return;
    for (const part of ['picture', 'elements'] as const) {
      this.blobs.release(frame[part]?.blob);
      frame[part] = undefined;
    }
  }
}
