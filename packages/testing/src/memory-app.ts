import { randomUUID } from 'node:crypto';
import {
  assertStillActionable,
  type ComputerUseDriver,
  type ComputerUseElement,
  ComputerUseError,
  type ComputerUseScreenshot,
  type ComputerUseTarget,
  type DriverRequest,
  type DriverSnapshot,
  describeElement,
  type ElementAction,
  quote,
} from '@computer-exec/program-api';
import { type Fault, Faults } from './faults.ts';
import { isCheckable, type MemoryElement, present } from './memory-element.ts';

export interface MemoryAppOptions {
  title?: string;
  elements?: MemoryElement[];
}

/** An action as the application itself recorded it. */
export type AppliedAction = ElementAction & { role: string; label?: string };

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
  #lastRef = 0;
  #generation = 1;
  #closed = false;

  constructor({ title = 'In-memory application', elements = [] }: MemoryAppOptions = {}) {
    this.title = title;
    this.elements = elements;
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

  /** From now on every call fails with `target_lost`. */
  closeWindow(): void {
    this.#closed = true;
  }

  inject(fault: Fault): void {
    this.#faults.add(fault);
  }

  async describe(): Promise<ComputerUseTarget> {
    this.#assertOpen();
    return { id: this.#id, ...this.#names() };
  }

  async observe(signal: AbortSignal = new AbortController().signal): Promise<DriverSnapshot> {
    await this.#faults.pass('observe', signal);
    this.#assertOpen();
    const elements = this.#walk().map(({ element, parent }) => this.#present(element, parent));
    return { generation: String(this.#generation), ...this.#names(), elements };
  }

  async screenshot(signal: AbortSignal = new AbortController().signal): Promise<ComputerUseScreenshot> {
    await this.#faults.pass('screenshot', signal);
    this.#assertOpen();
    return { mimeType: 'image/png', data: this.image };
  }

  async act(request: DriverRequest, signal: AbortSignal = new AbortController().signal): Promise<void> {
    await this.#faults.pass('beforeAction', signal);
    const element = this.#check(request);
    request.beforeSend();
    this.applied.push({ ...request.action, role: element.role, label: element.label });
    const actual = this.#apply(element, request.action);
    await this.#faults.pass('afterAction', signal);
    if (request.action.kind === 'set_value' && actual !== undefined && actual !== request.action.value) {
      const message = `The ${describeElement(element)} did not keep the value. It holds ${quote(actual)}.`;
      throw new ComputerUseError('value_mismatch', message, { actual });
    }
  }

  #check({ action, element: observed, generation }: DriverRequest): MemoryElement {
    this.#assertOpen();
    if (generation !== String(this.#generation)) {
      throw new ComputerUseError('stale_snapshot', 'The window has navigated. Observe again.');
    }
    const element = this.#walk().find((place) => this.#refs.get(place.element) === observed.ref)?.element;
    const now = element && this.#present(element);
    assertStillActionable(observed, now);
    const refuse = (reason: string) => new ComputerUseError('not_actionable', `The ${describeElement(now)} ${reason}.`);
    if (element?.coveredBy) throw refuse(`is covered by ${quote(element.coveredBy)}`);
    if (action.kind === 'set_value' && now.readOnly) throw refuse('is read-only');
    if (!element || !now.actions.includes(action.kind)) throw refuse(`cannot take ${action.kind}`);
    if (action.kind === 'set_value') {
      const options = isCheckable(element) ? ['true', 'false'] : element.options;
      if (options?.includes(action.value) === false) {
        throw refuse(`takes only ${options.map((option) => quote(option)).join(', ')}`);
      }
    }
    return element;
  }

  /** Returns the value that a `set_value` left behind, unless the field has become secure. */
  #apply(element: MemoryElement, action: ElementAction): string | undefined {
    if (action.kind !== 'scroll' && action.kind !== 'hover') this.focused = element;
    switch (action.kind) {
      case 'press':
        for (let count = action.count ?? 1; count > 0; count--) {
          if (isCheckable(element) && action.button !== 'secondary')
            element.checked = element.role === 'radio' || !element.checked;
          element.onPress?.(element);
        }
        break;
      case 'set_value':
        if (isCheckable(element)) element.checked = action.value === 'true';
        else element.value = action.value;
        element.onValue?.(element);
        if (element.secure) return undefined;
        return isCheckable(element) ? String(element.checked) : (element.value ?? '');
      case 'scroll': {
        const axis = action.direction === 'up' || action.direction === 'down' ? 'y' : 'x';
        const sign = action.direction === 'up' || action.direction === 'left' ? -1 : 1;
        element.scroll ??= { x: 0, y: 0 };
        element.scroll[axis] = Math.max(0, element.scroll[axis] + sign * (action.amount === 'page' ? 10 : 1));
        break;
      }
      case 'press_key':
        element.onKey?.(action.key, element);
        break;
      case 'hover':
        element.onHover?.(element);
        break;
    }
    return undefined;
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
    return present(element, {
      ref,
      parent: parent && this.#refs.get(parent),
      focused: element === this.focused || undefined,
    });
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
