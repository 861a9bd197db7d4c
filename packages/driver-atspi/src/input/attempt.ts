import { setTimeout as sleep } from 'node:timers/promises';
import type { ActionSteps, StepRole } from '@computer-exec/driver-kit';
import type { ActionRequest, ComputerUseElement, HeldSecret } from '@computer-exec/program-api';
import { type Application, method } from '../bus/application.ts';
import { type Call, Unanswered } from '../bus/connection.ts';
import { ROOT_PATH } from '../bus/constants.ts';
import type { Item } from '../observe/items.ts';
import type { Entry, View, WindowReader } from '../observe/window-reader.ts';
import type { Display, Input } from '../x11/types.ts';
import { ownPopupHoldsGrab } from './cover.ts';
import { lastCheck } from './last-check.ts';
import { settle } from './settle.ts';

/** How long a command may go unanswered before we look for the dialog or menu that explains it. */
const REPLY_MS = 60;
const LONGEST_REPLY_MS = 10_000;
const FOLLOW_MS = 2000;
const POLL_MS = 5;

/** One action on a window. */
export interface WindowAttempt {
  steps: ActionSteps;
  reader: WindowReader;
  display: Display | undefined;
  signal: AbortSignal;
  /** The window as it was last read. */
  view: View;
}

/** One action on an element. All its input goes through `command` and `input`. */
export class Attempt implements WindowAttempt {
  readonly steps: ActionSteps;
  readonly reader: WindowReader;
  readonly application: Application;
  readonly display: Display | undefined;
  readonly signal: AbortSignal;
  view: View;
  entry: Entry;
  /** The second element, of an action that names two. */
  readonly to: Entry | undefined;
  readonly secret: HeldSecret | undefined;
  /** Whether the element may be a password field, which takes its secret and then Enter or Tab. */
  readonly mayBeSecure: boolean;
  readonly #settleMs: number | undefined;
  readonly #check: () => Entry;
  #unsettled = false;

  constructor(
    { steps, reader, display, signal, view }: WindowAttempt,
    element: ComputerUseElement,
    request: ActionRequest,
  ) {
    this.steps = steps;
    this.reader = reader;
    this.application = reader.application;
    this.display = display;
    this.signal = signal;
    this.view = view;
    this.secret = request.secret;
    this.mayBeSecure = request.mayBeSecure === true;
    this.#settleMs = request.action.settleMs;
    this.#check = () => lastCheck(this.view, element, request.action, this.mayBeSecure);
    this.entry = this.#check();
    this.to = request.to && lastCheck(view, request.to, { kind: request.action.kind });
  }

  get item(): Item {
    return this.entry.item;
  }

  /** The element as it is now, if it is still there. */
  get now(): Entry | undefined {
    return this.view.entries.get(this.entry.element.ref);
  }

  /** If anything has been done since the window was last read: waits until that can be observed, and reads again. */
  async settle(expectChange = true): Promise<void> {
    if (!this.#unsettled) return;
    const { reader, view, signal } = this;
    this.view = await reader.waiting.during(() => settle(reader, view, expectChange, signal, this.#settleMs));
    this.#unsettled = false;
  }

  /** After a step that only got ready: reads the window again, and repeats the last check. */
  async recheck(expectChange = false): Promise<void> {
    this.#unsettled = true;
    await this.settle(expectChange);
    this.entry = this.#check();
  }

  /** Asks until there is an answer. For what an application does a moment after its input, and has no reply for. */
  async until<T>(ask: () => Promise<T | undefined | false>, ms = FOLLOW_MS): Promise<T | undefined> {
    for (const deadline = performance.now() + ms; ; await sleep(POLL_MS)) {
      const isLast = performance.now() > deadline;
      this.signal.throwIfAborted();
      const answer = await ask();
      if (answer || isLast) return answer || undefined;
    }
  }

  /** Reads the window again, without waiting for it to settle. */
  async look(): Promise<View> {
    this.view = await this.reader.read(this.signal, this.view.extent);
    return this.view;
  }

  /** Raises the element's window and gives it the focus. An open menu already has that, and would close. */
  async activate(): Promise<void> {
    const window = this.item.node.surface.x;
    if (!window || window.active || ownPopupHoldsGrab(this.view, this.application)) return;
    this.steps.approach();
    await this.display?.activate(window.id, this.signal);
    await this.recheck();
  }

  /**
   * Resolves to the application's answer, or to undefined if it opened a dialog or menu instead of answering.
   * `isDone` is for a call that a toolkit may carry out and never answer.
   */
  async command(role: StepRole | 'approach', call: Call, isDone?: () => Promise<boolean>): Promise<unknown> {
    const answer = await (role === 'approach'
      ? this.#call(call, () => this.steps.approach())
      : this.#send(role, (begin) => this.#call(call, begin, isDone)));
    if (answer === false && role !== 'approach') this.steps.notTaken();
    return answer;
  }

  /** Sends keys or pointer input, if they will reach the window, or popup, that the item is in. */
  async input(role: StepRole, input: Input, { node }: Item): Promise<void> {
    const { display } = this;
    const { xPopups, main, dialogs } = this.view.scope;
    const window = node.surface.x;
    if (!display || !window)
      throw this.steps.refusal('takes no keys or pointer, because its window is not on an X server');
    const popups = xPopups.filter(({ tooltip }) => !tooltip).map(({ id }) => id);
    // While a menu is open, the focus stays with the window that it belongs to.
    const behind = node.surface.popup ? [main, ...dialogs].flatMap(({ x }) => x?.id ?? []) : [window.id];
    // Swing draws a popup inside its window if it fits there.
    const pointed = node.inPopup && (popups.length > 0 || !this.application.isSwing) ? popups : [window.id];
    const windows = 'at' in input ? pointed : [...behind, ...popups];
    const popupOpen = ownPopupHoldsGrab(this.view, this.application);
    await this.#send(role, (begin) => display.send(input, { windows, popupOpen }, begin, this.signal));
  }

  #send<T>(role: StepRole, send: (begin: () => void) => Promise<T>): Promise<T> {
    this.#unsettled = true;
    return this.steps.input(role, send);
  }

  async #call(call: Call, begin: () => void, isDone?: () => Promise<boolean>): Promise<unknown> {
    const channel = await this.application.openChannel();
    try {
      const before = await this.#surfaces();
      begin();
      const reply = channel.send(call).then((answer) => ({ answer }));
      // Other replies keep the connection's own timer from running out.
      for (const deadline = performance.now() + LONGEST_REPLY_MS; ; ) {
        if (performance.now() > deadline) throw new Unanswered();
        const replied = await Promise.race([reply, sleep(REPLY_MS)]);
        if (replied) return replied.answer;
        this.signal.throwIfAborted();
        if (await isDone?.()) return undefined;
        // The reply to a call that runs a dialog comes only when that closes.
        if ((await Promise.race([reply.then(() => before), this.#surfaces()])) !== before) return undefined;
      }
    } finally {
      channel.close();
    }
  }

  async #surfaces(): Promise<string> {
    // Qt leaves its menus out of the list, and without an X server nothing else shows them.
    const needsMenus = this.application.toolkit === 'qt' && !this.view.scope.main.x;
    const [menus, listed, windows] = await Promise.all([
      needsMenus &&
        this.reader.scope().then(
          ({ popups }) => popups.length,
          () => 0,
        ),
      this.application.ask(method(ROOT_PATH, 'Accessible', 'GetChildren')),
      this.display?.windows(this.application.pid),
    ]);
    return JSON.stringify([
      menus,
      listed,
      windows
        ?.filter(({ tooltip }) => !tooltip)
        .map(({ id }) => id)
        .sort(),
    ]);
  }
}
