import type { CaptureSource } from '@computer-exec/program-api';
import { unlessAborted } from '@computer-exec/utils';
import type { Clock } from '../calls/clock.ts';
import type { Camera } from './camera.ts';

/** An action with a shorter `settleMs` says that what follows it must not be held up. */
const HURRIED_SETTLE_MS = 1000;
/** In a hurry, a capture begins only if no step does for this long. */
const HURRIED_DELAY_MS = 50;
/** A wait is left alone for this long, and then the window is captured beside it. */
const QUIET_WAIT_MS = 300;
/** A frame still shows the window if this little has passed on the call's clock since. */
const FRESH_MS = 30;

const HURRIED = `The action before had a settleMs under ${HURRIED_SETTLE_MS}, so the run did not stop for a picture.`;

type Use = (frame: number) => void;

/**
 * Decides when the window is captured. An action's picture before is taken once the page has settled, with the call's
 * clock stopped. Its picture after is whichever comes next. Nothing holds up a `waitFor` or a `sleep`, and no action
 * is sent while a capture is under way.
 */
export class Frames {
  readonly #camera: Camera;
  readonly #clock: Clock;
  readonly #settling: CaptureSource['settling'];
  /** Those who are waiting for the next frame. */
  #wanting: Use[] = [];
  /** The latest frame, unless an action has been sent since. */
  #latest: { number: number; endedMs?: number } | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isHurried = false;
  #isActing = false;
  #isOver = false;

  constructor(camera: Camera, clock: Clock, settling: CaptureSource['settling']) {
    this.#camera = camera;
    this.#clock = clock;
    this.#settling = settling;
  }

  /** The frame that still shows the window, if there is one. An action or a pause ends that. */
  get current(): number | undefined {
    const { number, endedMs = Number.NEGATIVE_INFINITY } = this.#latest ?? {};
    const isFresh = this.#camera.busy !== undefined || this.#clock.now() - endedMs < FRESH_MS;
    return isFresh && this.#wanting.length === 0 ? number : undefined;
  }

  /** `use` is given the next frame, whatever it is taken for. */
  onNext(use: Use): void {
    this.#wanting.push(use);
  }

  /** The same, and takes one beside whatever the script does next. */
  takeSoon(use: Use): void {
    this.onNext(use);
    this.#takeIn(this.#isHurried ? HURRIED_DELAY_MS : 0);
  }

  /** For the start of a wait or a sleep. */
  takeIfQuiet(use: Use): void {
    this.onNext(use);
    if (!this.#timer || this.#isHurried) this.#takeIn(QUIET_WAIT_MS);
  }

  /** Waits as the step would have anyway, and lets a capture that is under way end off the clock. */
  async beforeReading(signal: AbortSignal): Promise<void> {
    this.#cancelTimer();
    await this.#settling?.wait?.(signal).catch(() => {});
    if (!this.#isHurried) await this.#untilFree(signal);
  }

  /** Gives the frame before an action. Call `afterAction` however that ends. */
  async beforeAction(signal: AbortSignal): Promise<number> {
    this.#isActing = true;
    await this.beforeReading(signal);
    if (this.#isHurried) {
      this.#camera.abandon(HURRIED);
      return this.current ?? this.#hand(this.#camera.leaveOut(HURRIED));
    }
    const { current } = this;
    if (current !== undefined) return current;
    const taken = signal.aborted ? this.#camera.leaveOut('The run had ended.') : this.#take();
    await this.#untilFree(signal);
    return taken;
  }

  afterAction(sent: { settleMs?: number } | undefined): void {
    this.#isActing = false;
    if (!sent) return;
    this.#latest = undefined;
    this.#isHurried = (sent.settleMs ?? HURRIED_SETTLE_MS) < HURRIED_SETTLE_MS;
  }

  /** Takes the last frame, for the steps that still have none. `withinMs` shortens the wait for it. */
  async end(withinMs?: number): Promise<void> {
    this.#isOver = true;
    this.#cancelTimer();
    if (withinMs !== undefined) this.#camera.abandon('The run had ended.');
    await this.#camera.busy;
    if (this.#wanting.length === 0) return;
    this.#camera.wake();
    this.#take(withinMs);
    await this.#camera.busy;
  }

  #take(withinMs?: number): number {
    const latest: { number: number; endedMs?: number } = { number: this.#camera.take(withinMs) };
    this.#latest = latest;
    const users = [...this.#wanting];
    void this.#camera.busy?.then((succeeded) => {
      latest.endedMs = this.#clock.now();
      // As when a page was loading. The next frame will do for them, if it comes before any action.
      if (!succeeded && !this.#isActing && this.#latest === latest) this.#wanting.push(...users);
    });
    return this.#hand(latest.number);
  }

  #hand(frame: number): number {
    for (const use of this.#wanting.splice(0)) use(frame);
    return frame;
  }

  #takeIn(ms: number): void {
    this.#cancelTimer();
    if (this.#isOver || this.#isActing || this.#wanting.length === 0) return;
    // The timer also stands for a wait for the camera, which is short beside a capture.
    if (ms === 0 && !this.#camera.busy) this.#take();
    else this.#timer = setTimeout(() => this.#takeIn(0), ms || FRESH_MS);
  }

  #cancelTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  async #untilFree(signal: AbortSignal): Promise<void> {
    const { busy } = this.#camera;
    if (busy) await this.#clock.stoppedDuring(() => unlessAborted(busy, signal)).catch(() => {});
  }
}
