import { randomUUID } from 'node:crypto';
import { ActionSteps, assertOffered, runHandler, supportOf } from '@computer-exec/driver-kit';
import {
  type Action,
  type ActionRequest,
  assertStillActionable,
  type BesideReleased,
  type ComputerUseDriver,
  type ComputerUseElement,
  ComputerUseError,
  type ComputerUseScreenshot,
  type ComputerUseTarget,
  type DownloadContent,
  type DriverContentRequest,
  type DriverGrant,
  type DriverRequest,
  type DriverSnapshot,
  declareActions,
  declareGrantUse,
  declareRead,
  describeElement,
  Echoes,
  type ElementAction,
  hintsOf,
  type ReadingHints,
  type Table,
  worksWhileDisabled,
} from '@computer-exec/program-api';
import { onAbort, quote } from '@computer-exec/utils';
import { HANDLERS } from './actions/index.ts';
import { tableIn, textIn } from './content.ts';
import { MemoryDownloads } from './downloads.ts';
import { type Fault, Faults } from './faults.ts';
import { type MemoryElement, present } from './memory-element.ts';
import { type MemoryPage, type MemoryPages, MemoryWindows } from './memory-windows.ts';

export interface MemoryAppOptions {
  title?: string;
  elements?: MemoryElement[];
  /** The first page's address. Its origin is then the grant's. */
  url?: string;
  /** The pages that `navigate` can reach. */
  pages?: MemoryPages;
}

/** An action as the application itself recorded it. */
export type AppliedAction = (ElementAction | BesideReleased<Action>) & { role: string; label?: string };

/** One grey pixel. */
const BLANK_PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==';

/** An application that lives in memory and is its own driver. Grant it like any window, then check `applied`. */
export class MemoryApp implements ComputerUseDriver {
  title: string;
  /** The window's top-level elements. */
  elements: MemoryElement[];
  focused?: MemoryElement;
  /** What `screenshot` returns, in base64. Nothing is drawn, so by default it is one pixel. */
  image = BLANK_PNG;
  /** Every action that reached the application, in order. */
  readonly applied: AppliedAction[] = [];

  readonly #id = `memory:${randomUUID()}`;
  readonly #refs = new WeakMap<MemoryElement, string>();
  readonly #faults = new Faults();
  #echoes = new Echoes();
  readonly #downloads = new MemoryDownloads();
  readonly #windows: MemoryWindows;
  #lastRef = 0;
  #generation = 1;
  #closed = false;

  constructor({ title = 'In-memory application', elements = [], url, pages }: MemoryAppOptions = {}) {
    this.title = title;
    this.elements = elements;
    this.#windows = new MemoryWindows(this, url, pages);
  }

  /** The first element with this label. Throws if there is none. */
  find(label: string): MemoryElement {
    const found = this.#walk().find(({ element }) => element.label === label);
    if (!found) throw new Error(`The application has no element labelled ${quote(label)}.`);
    return found.element;
  }

  /** Takes an element out of the window, wherever it is. */
  remove(element: MemoryElement): void {
    const siblings = this.#walk().find((place) => place.element === element)?.siblings;
    siblings?.splice(siblings.indexOf(element), 1);
  }

  /** Shows another page, which ends every snapshot. */
  navigate(elements: MemoryElement[] = this.elements): void {
    this.elements = elements;
    this.#generation += 1;
  }

  /** Opens a popup, and returns its id. `title` and `elements` stay those of the current window. */
  openPopup(page: MemoryPage & { url?: string }): string {
    return this.#windows.open(page);
  }

  closePopup(id: string): void {
    this.#windows.close(id);
  }

  /** From now on every call fails with `target_lost`. */
  closeWindow(): void {
    this.#closed = true;
  }

  /** Starts a download into the grant's folder. The next observation waits for it. */
  download(name: string, content: string | DownloadContent): void {
    this.#downloads.start(name, content);
  }

  inject(fault: Fault): void {
    this.#faults.add(fault);
  }

  async describe(): Promise<ComputerUseTarget> {
    this.#assertOpen();
    const { firstTitle, origins } = this.#windows;
    return {
      id: this.#id,
      ...this.#names(),
      windowTitle: firstTitle,
      ...(origins.length > 0 && { origins: [...origins] }),
    };
  }

  async observe(signal: AbortSignal = new AbortController().signal, options?: ReadingHints): Promise<DriverSnapshot> {
    await this.#faults.pass('observe', signal);
    await this.#downloads.wait(signal, hintsOf(options).maxWaitMs);
    this.#assertOpen();
    this.#windows.assertInScope();
    const elements = this.#walk().map(({ element, parent }) => this.#present(element, parent));
    return {
      generation: String(this.#generation),
      ...this.#names(),
      ...this.#windows.surroundings(),
      elements,
      ...this.#downloads.report(),
    };
  }

  async screenshot(signal: AbortSignal = new AbortController().signal): Promise<ComputerUseScreenshot> {
    await this.#faults.pass('screenshot', signal);
    this.#assertOpen();
    return { mimeType: 'image/png', data: this.image };
  }

  /** It takes any `ActionRequest`. The narrower type is for those who override or replace this method. */
  async act(given: DriverRequest, signal: AbortSignal = new AbortController().signal): Promise<void> {
    await this.#faults.pass('beforeAction', signal);
    const request: ActionRequest = given;
    const { action, element: observed, to } = request;
    const steps = new ActionSteps(request, signal);
    this.#downloads.beginAction(action.settleMs);
    this.#assertOpen();
    const element = observed && this.#check(request, observed);
    const deliver = (change: () => void) =>
      steps.input('deliver', async (begin) => {
        begin();
        this.applied.push({ ...action, role: element?.role ?? 'window', label: element?.label } as AppliedAction);
        change();
      });
    const context = {
      app: this,
      windows: this.#windows,
      steps,
      deliver,
      secret: request.secret,
      ...(element && { element, to: to && this.#check(request, to) }),
    };
    try {
      await steps.run(() => runHandler(HANDLERS, context, action));
    } finally {
      if (steps.sent) await this.#faults.pass('afterAction', signal);
    }
  }

  static {
    declareActions(supportOf(HANDLERS), MemoryApp.prototype.act);
    declareGrantUse(function (this: MemoryApp, grant) {
      this.#startGrant(grant);
      this.#downloads.use(grant);
    }, MemoryApp.prototype.act);
    declareRead(function (this: MemoryApp, request: DriverContentRequest, signal) {
      return this.#read(request, signal);
    }, MemoryApp.prototype.observe);
  }

  #startGrant({ hidden, signal }: DriverGrant): void {
    this.#windows.switchTo();
    this.#echoes = new Echoes(hidden);
    onAbort(signal, () => {
      this.#echoes = new Echoes();
    });
  }

  async #read(request: DriverContentRequest, signal: AbortSignal): Promise<string | Table> {
    await this.#faults.pass('observe', signal);
    this.#assertOpen();
    const [element] = this.#locate(request.generation, request.element, true);
    return request.what === 'text' ? textIn(element) : tableIn(element, request);
  }

  #locate(generation: string | undefined, observed: ComputerUseElement, mayBeDisabled: boolean, mayBeSecure = false) {
    if (generation !== String(this.#generation)) {
      throw new ComputerUseError('stale_snapshot', 'The window has navigated. Observe again.');
    }
    const element = this.#walk().find((place) => this.#refs.get(place.element) === observed.ref)?.element;
    const now = element && this.#present(element);
    assertStillActionable(observed, now, mayBeDisabled, mayBeSecure);
    return [element as MemoryElement, now] as const;
  }

  #check({ action, generation, mayBeSecure }: ActionRequest, observed: ComputerUseElement): MemoryElement {
    const [found, now] = this.#locate(generation, observed, worksWhileDisabled(observed, action.kind), mayBeSecure);
    if (found.coveredBy)
      throw new ComputerUseError(
        'not_actionable',
        `The ${describeElement(now)} is covered by ${quote(found.coveredBy)}.`,
      );
    // Anything can be picked up or dropped on.
    if (!now.secure && action.kind !== 'drag') assertOffered(now, action.kind);
    return found;
  }

  #walk(): Place[] {
    const places: Place[] = [];
    const visit = (siblings: MemoryElement[], parent?: MemoryElement) => {
      for (const element of siblings) {
        places.push({ element, siblings, parent });
        if (element.children && !element.secure) visit(element.children, element);
      }
    };
    visit(this.elements);
    return places;
  }

  #present(element: MemoryElement, parent?: MemoryElement): ComputerUseElement {
    const ref = this.#refs.get(element) ?? `e${++this.#lastRef}`;
    this.#refs.set(element, ref);
    const shown = present(element, {
      ref,
      parent: parent && this.#refs.get(parent),
      focused: element === this.focused || undefined,
    });
    return this.#echoes.hideIn(this.#echoes.areIn(element.value) ? { ...shown, value: element.value } : shown);
  }

  #names() {
    return { applicationName: 'In-memory', bundleId: 'computer-exec.memory', windowTitle: this.title };
  }

  #assertOpen(): void {
    if (this.#closed) throw new ComputerUseError('target_lost', 'The window was closed. Ask for a grant on another.');
  }
}

interface Place {
  element: MemoryElement;
  siblings: MemoryElement[];
  parent?: MemoryElement;
}
