import type { Capture, CaptureSource } from '@computer-exec/program-api';
import { messageOf, unlessAborted } from '@computer-exec/utils';
import type { Clock } from '../calls/clock.ts';
import type { RunRecorder } from './recorder.ts';

const CAPTURE_MS = 3000;
const TOO_SLOW = 'Earlier captures took too long, so this one was left out.';

/** Takes one capture at a time, and hands each to the recorder as a numbered frame. It never rejects. */
export class Camera {
  readonly #source: CaptureSource | string;
  readonly #recorder: RunRecorder;
  readonly #clock: Clock;
  #count = 0;
  #taking: { done: Promise<boolean>; stop: AbortController } | undefined;
  /** A window that is slow to capture stays busy after we have given up, so ever more captures are left out. */
  #rest = { left: 0, next: 1 };

  /** `source` may be the reason why there is none. */
  constructor(source: CaptureSource | string, recorder: RunRecorder, clock: Clock) {
    this.#source = source;
    this.#recorder = recorder;
    this.#clock = clock;
  }

  /** Resolves when the capture that is under way has ended, if there is one, to whether it succeeded. */
  get busy(): Promise<boolean> | undefined {
    return this.#taking?.done;
  }

  /** Begins a capture, and returns its frame's number. The camera must not be busy. */
  take(withinMs = CAPTURE_MS): number {
    if (typeof this.#source === 'string') return this.leaveOut(this.#source);
    if (this.#rest.left-- > 0) return this.leaveOut(TOO_SLOW);
    const frame = { number: this.#count++, atMs: this.#clock.now() };
    const stop = new AbortController();
    const done = this.#capture(this.#source, stop, withinMs).then((capture) => {
      this.#taking = undefined;
      this.#recorder.frame({ ...frame, capture });
      return typeof capture !== 'string';
    });
    this.#taking = { done, stop };
    return frame.number;
  }

  /** A frame that only says why there is no capture. */
  leaveOut(why: string): number {
    this.#recorder.frame({ number: this.#count, atMs: this.#clock.now(), capture: why });
    return this.#count++;
  }

  /** Gives up the capture that is under way. */
  abandon(why: string): void {
    this.#taking?.stop.abort(why);
  }

  /** The next capture is tried, however slow the earlier ones were. */
  wake(): void {
    this.#rest.left = 0;
  }

  async #capture(source: CaptureSource, stop: AbortController, withinMs: number): Promise<Capture | string> {
    const timer = setTimeout(() => {
      this.#rest = { left: this.#rest.next - 1, next: this.#rest.next * 2 };
      stop.abort(`The window was not captured within ${withinMs} ms.`);
    }, withinMs);
    try {
      const capture = await unlessAborted(source.capture(stop.signal), stop.signal);
      this.#rest.next = 1;
      return capture;
    } catch (error) {
      return messageOf(stop.signal.aborted ? stop.signal.reason : error);
    } finally {
      clearTimeout(timer);
    }
  }
}
