import { setMaxListeners } from 'node:events';
import {
  type ActionRequest,
  type ActionSupport,
  assertStillActionable,
  assertTakes,
  type CaptureSource,
  type ClientAction,
  type ComputerUseDriver,
  ComputerUseError,
  type ComputerUseObservation,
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
  parseContent,
  parseContentRequest,
  parseObservationOptions,
  parseQuery,
  parseScriptAction,
  RELEASED_SUPPORT,
  type ReadingHints,
  type ReadingNeeds,
  Redactor,
  rowOf,
  selectElements,
  splitAction,
  type Table,
  withHints,
  worksWhileDisabled,
} from '@computer-exec/program-api';
import { onAbort, unlessAborted } from '@computer-exec/utils';
import { CheckedReader } from './checked-reader.ts';
import type { Holdings } from './holdings.ts';
import { Permit } from './permit.ts';
import type { Hiding } from './secrets/hiding.ts';
import { Snapshots } from './snapshots.ts';
import { WindowWatch, type WindowWatchOptions } from './window-watch.ts';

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
  readonly #reader: CheckedReader;
  readonly #refresh: () => void;
  readonly #snapshots = new Snapshots();
  readonly #ended = new AbortController();
  readonly #watch: WindowWatch;

  constructor(grantId: string, driver: ComputerUseDriver, options: GuardOptions) {
    this.grantId = grantId;
    this.holdings = options.holdings;
    this.#remainingMs = options.remainingMs;
    this.#driver = driver;
    this.#reader = new CheckedReader(driver, options.holdings);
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
      capture: (cancel) => this.#whileGranted(cancel, (signal) => this.#reader.capture(signal, redact), true),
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
    const hints = { ...hintsOf(given), ...(this.#reader.mayShowSecrets && { ifTooLarge: undefined }) };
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
    if (!find || this.#reader.mayShowSecrets)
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
      if (needsComparing) this.#snapshots.compare(snapshotId, await this.#reader.readBeforeActing(permit.signal));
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
      const snapshot = await this.#reader.read(read, signal, includeScreenshot);
      // Before the screenshot, or a slow one could bring back a page that the window has since left.
      const snapshotId = this.#snapshots.add(snapshot, changes);
      const screenshot = includeScreenshot && (await this.#reader.screenshot(signal));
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

  #assertGranted(): void {
    this.#refresh();
    this.signal.throwIfAborted();
  }
}
