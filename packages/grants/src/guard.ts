import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type ActionRequest,
  type ActionSupport,
  assertStillActionable,
  assertTakes,
  type Capture,
  type CaptureSource,
  type ClientAction,
  type ComputerUseDriver,
  ComputerUseError,
  type ComputerUseObservation,
  type ComputerUseScreenshot,
  concealSecrets,
  type DataFolder,
  type DriverContentRequest,
  type DriverRequest,
  type DriverSnapshot,
  declaredActions,
  declaredFind,
  declaredGrantUse,
  declaredRead,
  declaredSettling,
  declaredWaitingFor,
  hintsOf,
  isRefusal,
  parseContent,
  parseContentRequest,
  parseDriverSnapshot,
  parseObservationOptions,
  parseQuery,
  parseScreenshot,
  parseScriptAction,
  RELEASED_SUPPORT,
  type ReadingHints,
  type ReadingNeeds,
  Redactor,
  rowOf,
  selectElements,
  showsRedacted,
  splitAction,
  type Table,
  withHints,
  worksWhileDisabled,
} from '@computer-exec/program-api';
import { messageOf, onAbort, quote, unlessAborted } from '@computer-exec/utils';
import type { Holdings } from './holdings.ts';
import { Permit } from './permit.ts';
import type { Hiding } from './secrets/hiding.ts';
import { Snapshots } from './snapshots.ts';
import { WindowWatch, type WindowWatchOptions } from './window-watch.ts';

/** Checking and then recording more elements than this, with no break between, would hold the host up. */
const LARGE_WINDOW = 5000;

/** Of a window with more elements than this, a capture holds what is in view. */
const CAPTURED: ReadingNeeds = { passive: true, maxWaitMs: 0, ifTooLarge: 'in-view', maxElements: LARGE_WINDOW };

/** Each driver's latest action. The next one waits for it, under a later grant too. */
const lastAction = new WeakMap<ComputerUseDriver, Promise<unknown>>();

export interface GuardOptions extends WindowWatchOptions {
  /** Looks at the clock, and calls `end` before it returns if the grant has run out. */
  refresh(): void;
  remainingMs(): number;
  holdings: Holdings;
}

/** Stands between one grant's client and its driver. It checks that the grant lasts, and that snapshots are current. */
export class Guard {
  readonly grantId: string;
  readonly holdings: Holdings;
  readonly #remainingMs: () => number;
  readonly #driver: ComputerUseDriver;
  readonly #refresh: () => void;
  readonly #snapshots = new Snapshots();
  readonly #ended = new AbortController();
  readonly #watch: WindowWatch;
  #lastScreenshot: Promise<unknown> = Promise.resolve();

  constructor(grantId: string, driver: ComputerUseDriver, options: GuardOptions) {
    this.grantId = grantId;
    this.holdings = options.holdings;
    this.#remainingMs = options.remainingMs;
    this.#driver = driver;
    this.#refresh = options.refresh;
    this.#watch = new WindowWatch(driver, this.signal, options);
    setMaxListeners(0, this.signal);
  }

  get signal(): AbortSignal {
    return this.#ended.signal;
  }

  /** What the granted window takes. */
  get actions(): ActionSupport {
    return declaredActions(this.#driver) ?? RELEASED_SUPPORT;
  }

  /** What the window is waiting for, while the grant lasts. */
  get waitingFor(): string | undefined {
    this.#refresh();
    const awaited = this.signal.aborted ? undefined : declaredWaitingFor(this.#driver);
    return awaited && this.#hiding.text(awaited);
  }

  get #hiding(): Hiding {
    return this.holdings.secrets.hiding;
  }

  /** Whether the driver may match a query against a secret, or picture one. One that takes secrets does neither. */
  get #mayShowSecrets(): boolean {
    return this.#hiding.isActive && !this.actions.set_value?.secret;
  }

  /** The grant's folder, if it names one. */
  openFolder(): DataFolder | undefined {
    this.#assertGranted();
    return this.holdings.folder.forData(() => this.#assertGranted());
  }

  /** For a recording of a run under this grant. */
  openCapture(): CaptureSource {
    this.#assertGranted();
    const { secrets } = this.holdings;
    const settling = declaredSettling(this.#driver);
    const { redact } = new Redactor(secrets.values);
    return {
      capture: (cancel) => this.#whileGranted(cancel, (signal) => this.#capture(signal, redact), true),
      settling: settling && {
        wait: (cancel) => this.#whileGranted(cancel, async (signal) => settling.wait?.(signal), true),
        waitedMs: () => settling.waitedMs(),
      },
      secretNames: secrets.describe().map(({ name }) => name),
      redact,
    };
  }

  /** Call when the grant has come into force. */
  start(): void {
    declaredGrantUse(this.#driver)?.(this.holdings.lend(this.signal));
    this.#watch.start();
  }

  end(refusal: ComputerUseError): void {
    this.#ended.abort(refusal);
  }

  async observe(cancel: AbortSignal | undefined, given: unknown): Promise<ComputerUseObservation> {
    this.#assertGranted();
    const { forTarget, ...rest }: ReadingHints = Object(given);
    const options = parseObservationOptions(forTarget === undefined ? given : rest);
    const hints = { ...hintsOf(given), ...(this.#mayShowSecrets && { ifTooLarge: undefined }) };
    const read = (signal: AbortSignal) =>
      this.#driver.observe(signal, withHints({ forTarget: forTarget === true }, hints));
    const isShown = forTarget !== true && !hints.forAction;
    return selectElements(
      await this.#observe(cancel, read, { ...options, ifTooLarge: hints.ifTooLarge, isShown }),
      options,
    );
  }

  /** As much of the window as the query needs. That is all of it, unless the driver offers `find`. */
  async find(given: unknown, cancel: AbortSignal | undefined): Promise<ComputerUseObservation> {
    this.#assertGranted();
    const query = parseQuery(given);
    const find = declaredFind(this.#driver);
    if (!find || this.#mayShowSecrets)
      return this.observe(cancel, withHints({ forTarget: true }, { forAction: true, ifTooLarge: query }));
    const read = async (signal: AbortSignal) => ({ ...(await find(query, signal)), partial: true as const });
    return this.#observe(cancel, read, { ifTooLarge: query });
  }

  async act(given: unknown, cancel: AbortSignal | undefined): Promise<{ applied: true; note?: string }> {
    this.#assertGranted();
    const action = parseScriptAction(given);
    if ('target' in action)
      throw new ComputerUseError(
        'invalid_action',
        'A client takes snapshotId and elementRef. To act on a target, use runner.act.',
      );
    assertTakes(this.#driver, action);
    this.holdings.check(action);
    const permit = new Permit({
      grant: this.signal,
      assertGranted: () => this.#assertGranted(),
      cancel,
      declared: declaredActions(this.#driver) !== undefined,
      onChange: () => rowOf(action.kind).endsSnapshots && this.#snapshots.noteChange(),
    });
    const said: { note?: string } = {};
    const note = (text: string) => void Object.assign(said, { note: this.#hiding.text(text) });
    const reply = this.#inTurn(() => this.#perform(action, permit, note));
    try {
      await permit.outcome(reply);
    } catch (error) {
      await this.#watch.checkAfter(error, cancel);
      throw this.#hiding.error(error);
    }
    return { applied: true, ...said };
  }

  async read(given: unknown, cancel: AbortSignal | undefined): Promise<string | Table> {
    this.#assertGranted();
    const { snapshotId, elementRef, ...wanted } = parseContentRequest(given);
    const read = declaredRead<DriverContentRequest>(this.#driver);
    if (!read)
      throw new ComputerUseError('invalid_action', 'This window does not take readText or readTable. Observe it.');
    return this.#whileGranted(cancel, async (signal) => {
      const beforePrepare = () => {
        this.#assertGranted();
        signal.throwIfAborted();
      };
      const reading = this.#inTurn(() => {
        beforePrepare();
        const { element, generation } = this.#snapshots.recall(snapshotId, elementRef);
        assertStillActionable(element, element, true);
        return read({ ...wanted, element, generation, beforePrepare }, signal);
      });
      return this.#hiding.content(parseContent(wanted, await unlessAborted(reading, signal)));
    });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const reply = Promise.resolve(lastAction.get(this.#driver)).then(work);
    lastAction.set(
      this.#driver,
      reply.then(
        () => {},
        () => {},
      ),
    );
    return reply;
  }

  async #perform(whole: ClientAction, permit: Permit, note: (text: string) => void): Promise<void> {
    permit.assertValid();
    const { action, place } = splitAction(whole);
    const { snapshotId, elementRef, toRef } = place;
    const named: Pick<ActionRequest, 'element' | 'to' | 'generation' | 'note' | 'secret'> = declaredActions(
      this.#driver,
    )
      ? { note }
      : {};
    if (snapshotId !== undefined && elementRef !== undefined) {
      const { element, generation, needsComparing } = this.#snapshots.recall(snapshotId, elementRef);
      const to = toRef === undefined ? undefined : this.#snapshots.recall(snapshotId, toRef).element;
      if (needsComparing) this.#snapshots.compare(snapshotId, await this.#readBeforeActing(permit.signal));
      const allowed = this.holdings.secrets.allow(action, element);
      assertStillActionable(element, element, worksWhileDisabled(element, action.kind), allowed.mayBeSecure);
      if (to) assertStillActionable(to, to);
      Object.assign(named, { element, generation }, to && { to }, allowed);
    }
    if (action.kind === 'upload') Object.assign(named, { files: await this.holdings.folder.read(action.files) });
    // `assertTakes` has made sure that the driver knows this request, though its type is the released one.
    await permit.use((checks) => this.#driver.act({ action, ...named, ...checks } as DriverRequest, permit.signal));
    if (named.secret && named.element) this.holdings.secrets.noteFilled(named.element);
  }

  /** It is not among the snapshots, where it would push older ones out. */
  async #capture(signal: AbortSignal, redact: CaptureSource['redact']): Promise<Capture> {
    const holdsSecrets = this.holdings.secrets.values.length > 0;
    let showsSecret = false;
    const read = async () => {
      const shown = await this.#read(async () => {
        const snapshot = await this.#driver.observe(signal, withHints({}, CAPTURED));
        showsSecret ||= this.#mayShowSecrets && this.#hiding.isShownIn(snapshot);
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
        screenshot = await this.#screenshot(signal);
      } catch (error) {
        if (signal.aborted || isRefusal(error)) throw error;
        return { ...seen, screenshotError: this.#hiding.text(messageOf(error)) };
      }
      // The picture may show what these elements do not: another page, if the window was busy, or a secret.
      if (busy || holdsSecrets) snapshot = await read();
      if (snapshot.generation === generation && !showsSecret) return { ...seen, screenshot };
    }
  }

  /** One at a time, since a driver watches its masks from before a picture until after it. */
  async #screenshot(signal: AbortSignal): Promise<ComputerUseScreenshot> {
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

  /** The checks that every reading passes. A `passive` one does not end the grant if it finds the window closed. */
  async #whileGranted<T>(
    cancel: AbortSignal | undefined,
    read: (signal: AbortSignal) => Promise<T>,
    passive = false,
  ): Promise<T> {
    // The reason must not be a refusal, since drivers throw it back.
    const controller = new AbortController();
    const abort = (why: string) => () => controller.abort(new ComputerUseError('cancelled', why));
    const stops = [onAbort(cancel, abort('The call was cancelled.')), onAbort(this.signal, abort('The grant ended.'))];
    try {
      this.#assertGranted();
      const result = await read(controller.signal);
      // What was read as the grant ended is not handed out.
      this.#assertGranted();
      return result;
    } catch (error) {
      this.#assertGranted();
      if (!passive) await this.#watch.checkAfter(error, cancel);
      throw this.#hiding.error(error);
    } finally {
      for (const stop of stops) stop();
    }
  }

  #observe(
    cancel: AbortSignal | undefined,
    read: (signal: AbortSignal) => Promise<DriverSnapshot>,
    {
      includeScreenshot,
      ifTooLarge,
      isShown,
    }: { includeScreenshot?: boolean; isShown?: boolean } & Pick<ReadingNeeds, 'ifTooLarge'>,
  ): Promise<ComputerUseObservation> {
    return this.#whileGranted(cancel, async (signal) => {
      const { changes } = this.#snapshots;
      const snapshot = await this.#read(read, signal, includeScreenshot);
      // Before the screenshot, or a slow one could bring back a page that the window has since left.
      const snapshotId = this.#snapshots.add(snapshot, changes);
      const screenshot = includeScreenshot && (await this.#screenshot(signal));
      const { generation: targetGeneration, partial, totalElements, ...content } = snapshot;
      // A part that was read for a query leaves out nothing that was asked for.
      const isCut = partial && typeof ifTooLarge !== 'object';
      const downloads = this.holdings.folder.report(content.notices);
      const held = isShown && (await this.holdings.names());
      return {
        runId: this.grantId,
        snapshotId,
        targetGeneration,
        ...content,
        ...downloads,
        ...(isCut && { truncated: true, ...(totalElements !== undefined && { totalElements }) }),
        ...(held && { grant: { remainingMs: this.#remainingMs(), ...held } }),
        ...(screenshot && { screenshot }),
      };
    });
  }

  async #read(
    read: (signal: AbortSignal) => Promise<DriverSnapshot>,
    signal: AbortSignal,
    forPicture = false,
  ): Promise<DriverSnapshot> {
    signal.throwIfAborted();
    const snapshot = parseDriverSnapshot(await unlessAborted(read(signal), signal));
    if (snapshot.elements.length > LARGE_WINDOW) await sleep(0);
    if (forPicture && this.#mayShowSecrets && this.#hiding.isShownIn(snapshot)) {
      const message = 'The window shows a held secret that its driver cannot mask. Observe without a screenshot.';
      throw new ComputerUseError('observation_failed', message);
    }
    const shown = this.#hiding.snapshot(snapshot);
    return { ...shown, elements: concealSecrets(shown.elements) };
  }

  /** Nothing has been sent yet, so whatever goes wrong here is a refusal. */
  #readBeforeActing(signal: AbortSignal): Promise<DriverSnapshot> {
    return this.#read(() => this.#driver.observe(signal), signal).catch((cause: unknown) => {
      if (isRefusal(cause)) throw cause;
      throw new ComputerUseError(
        'stale_snapshot',
        `The window could not be compared with that snapshot: ${quote(messageOf(cause))}. Observe again.`,
        { cause },
      );
    });
  }

  #assertGranted(): void {
    this.#refresh();
    this.signal.throwIfAborted();
  }
}
