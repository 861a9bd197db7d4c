import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Capture,
  type CaptureSource,
  type ComputerUseDriver,
  ComputerUseError,
  type ComputerUseScreenshot,
  concealSecrets,
  type DriverSnapshot,
  declaredActions,
  isRefusal,
  parseDriverSnapshot,
  parseScreenshot,
  type ReadingNeeds,
  showsRedacted,
  withHints,
} from '@computer-exec/program-api';
import { messageOf, quote, unlessAborted } from '@computer-exec/utils';
import type { Holdings } from './holdings.ts';

/** Checking and then recording more elements than this, with no break between, would hold the host up. */
const LARGE_WINDOW = 5000;

/** Of a window with more elements than this, a capture holds what is in view. */
const CAPTURED: ReadingNeeds = { passive: true, maxWaitMs: 0, ifTooLarge: 'in-view', maxElements: LARGE_WINDOW };

/** Reads a driver for the guard. What it returns has been validated, and has its secrets hidden. */
export class CheckedReader {
  readonly #driver: ComputerUseDriver;
  readonly #secrets: Holdings['secrets'];
  #lastScreenshot: Promise<unknown> = Promise.resolve();

  constructor(driver: ComputerUseDriver, { secrets }: Holdings) {
    this.#driver = driver;
    this.#secrets = secrets;
  }

  /** Whether the driver may match a query against a secret, or picture one. One that takes secrets does neither. */
  get mayShowSecrets(): boolean {
    return this.#secrets.hiding.isActive && !declaredActions(this.#driver)?.set_value?.secret;
  }

  async read(
    read: (signal: AbortSignal) => Promise<DriverSnapshot>,
    signal: AbortSignal,
    forPicture = false,
  ): Promise<DriverSnapshot> {
    signal.throwIfAborted();
    const snapshot = parseDriverSnapshot(await unlessAborted(read(signal), signal));
    if (snapshot.elements.length > LARGE_WINDOW) await sleep(0);
    if (forPicture && this.mayShowSecrets && this.#secrets.hiding.isShownIn(snapshot)) {
      const message = 'The window shows a held secret that its driver cannot mask. Observe without a screenshot.';
      throw new ComputerUseError('observation_failed', message);
    }
    const shown = this.#secrets.hiding.snapshot(snapshot);
    return { ...shown, elements: concealSecrets(shown.elements) };
  }

  /** Nothing has been sent yet, so whatever goes wrong here is a refusal. */
  readBeforeActing(signal: AbortSignal): Promise<DriverSnapshot> {
    return this.read(() => this.#driver.observe(signal), signal).catch((cause: unknown) => {
      if (isRefusal(cause)) throw cause;
      throw new ComputerUseError(
        'stale_snapshot',
        `The window could not be compared with that snapshot: ${quote(messageOf(cause))}. Observe again.`,
        { cause },
      );
    });
  }

  /** It is not among the snapshots, where it would push older ones out. */
  async capture(signal: AbortSignal, redact: CaptureSource['redact']): Promise<Capture> {
    const holdsSecrets = this.#secrets.values.length > 0;
    let showsSecret = false;
    const read = async () => {
      const shown = await this.read(async () => {
        const snapshot = await this.#driver.observe(signal, withHints({}, CAPTURED));
        showsSecret ||= this.mayShowSecrets && this.#secrets.hiding.isShownIn(snapshot);
        return snapshot;
      }, signal);
      // No driver masks a short one.
      showsSecret ||= holdsSecrets && showsRedacted(shown, redact);
      return shown;
    };
    for (let snapshot = await read(); ; ) {
      const { applicationName, windowTitle, url, elements, partial, notices, generation, busy } = snapshot;
      const seen = { applicationName, windowTitle, url, elements, partial, notices };
      if (showsSecret)
        return { ...seen, screenshotError: 'The window shows a held secret that its driver cannot mask.' };
      let screenshot: ComputerUseScreenshot;
      try {
        screenshot = await this.screenshot(signal);
      } catch (error) {
        if (signal.aborted || isRefusal(error)) throw error;
        return { ...seen, screenshotError: this.#secrets.hiding.text(messageOf(error)) };
      }
      // The picture may show what these elements do not: another page, if the window was busy, or a secret.
      if (busy || holdsSecrets) snapshot = await read();
      if (snapshot.generation === generation && !showsSecret) return { ...seen, screenshot };
    }
  }

  /** One at a time, since a driver watches its masks from before a picture until after it. */
  async screenshot(signal: AbortSignal): Promise<ComputerUseScreenshot> {
    const taking = this.#lastScreenshot.then(() => {
      signal.throwIfAborted();
      return unlessAborted(this.#driver.screenshot(signal), signal);
    });
    this.#lastScreenshot = taking.then(
      () => {},
      () => {},
    );
    return parseScreenshot(await unlessAborted(taking, signal));
  }
}
