import { setTimeout as sleep } from 'node:timers/promises';
import { ComputerUseError, type DriverRequest, describeElement } from '@computer-exec/program-api';
import { type Application, method } from '../bus/application.ts';
import type { Call } from '../bus/connection.ts';
import { ROOT_PATH } from '../bus/constants.ts';
import { surelyWithin } from '../observe/drift.ts';
import type { Item } from '../observe/items.ts';
import { centreOf } from '../observe/placement.ts';
import type { Entry, View, WindowReader } from '../observe/window-reader.ts';
import type { Display, Input, Point } from '../x11/types.ts';
import { explainsGrab } from './cover.ts';
import { lastCheck } from './last-check.ts';
import { settle } from './settle.ts';

/** How long a command may go unanswered before we look for the dialog or menu that explains it. */
const PATIENCE_MS = 60;

/** One action on its way. All input goes through here, so that `sent` is the truth. */
export class Attempt {
  readonly reader: WindowReader;
  readonly application: Application;
  readonly display: Display | undefined;
  readonly signal: AbortSignal;
  /** The window as it was last read. */
  view: View;
  entry: Entry;
  /** Whether input has gone out. From then on, no error is a refusal. */
  sent = false;
  /** Whether all input that has gone out was also taken. */
  acknowledged = false;
  readonly #request: DriverRequest;

  constructor(
    reader: WindowReader,
    display: Display | undefined,
    view: View,
    request: DriverRequest,
    signal: AbortSignal,
  ) {
    this.reader = reader;
    this.application = reader.application;
    this.display = display;
    this.signal = signal;
    this.view = view;
    this.#request = request;
    this.entry = lastCheck(view, request);
  }

  get item(): Item {
    return this.entry.item;
  }

  /** The element as it is now, if it is still there. */
  get now(): Entry | undefined {
    return this.view.entries.get(this.entry.element.ref);
  }

  refusal(why: string): ComputerUseError {
    return new ComputerUseError('not_actionable', `The ${describeElement(this.entry.element)} ${why}`);
  }

  /** For an action that finds nothing left to do. */
  sendNothing(): void {
    this.#request.beforePrepare();
  }

  /** Waits until what was done can be observed, and reads the window again. */
  async settle(expectChange = true): Promise<void> {
    this.view = await settle(this.reader, this.view, expectChange, this.signal);
  }

  /** After a step that only got ready: the last check again. */
  async recheck(): Promise<void> {
    await this.settle(false);
    if (!this.sent) this.entry = lastCheck(this.view, this.#request);
  }

  /** Raises the element's window and gives it the focus. An open menu already has that, and would close. */
  async activate(): Promise<void> {
    const window = this.item.node.surface.x;
    if (!window || window.active || explainsGrab(this.view, this.application.toolkit)) return;
    this.#request.beforePrepare();
    await this.display?.activate(window.id, this.signal);
    await this.recheck();
  }

  /** Resolves to the application's answer, or to undefined if it opened a dialog or menu instead of answering. */
  async command(call: Call, step: 'prepare' | 'send' = 'send'): Promise<unknown> {
    const channel = await this.application.openChannel();
    try {
      const before = await this.#surfaces();
      this.#before(step);
      const reply = channel.send(call).then((answer) => ({ answer }));
      for (;;) {
        const replied = await Promise.race([reply, sleep(PATIENCE_MS)]);
        this.signal.throwIfAborted();
        // The reply to a call that runs a dialog comes only when that closes.
        if (!replied && (await Promise.race([reply.then(() => before), this.#surfaces()])) === before) continue;
        this.acknowledged = this.sent;
        return replied?.answer;
      }
    } finally {
      channel.close();
    }
  }

  /** Sends keys or pointer input, if they will reach the window, or popup, that the item is in. */
  async input(input: Input, { node }: Item, step: 'prepare' | 'send' = 'send'): Promise<void> {
    const { display } = this;
    const { xPopups, main, dialogs } = this.view.scope;
    const window = node.surface.x;
    if (!display || !window) throw this.refusal('takes no keys or pointer, because its window is not on an X server.');
    const popups = xPopups.filter(({ tooltip }) => !tooltip).map(({ id }) => id);
    // While a menu is open, the focus stays with the window that it belongs to.
    const behind = node.surface.popup ? [main, ...dialogs].flatMap(({ x }) => x?.id ?? []) : [window.id];
    const pointed = node.inPopup ? popups : [window.id];
    const windows = 'at' in input ? pointed : [...behind, ...popups];
    const popupOpen = explainsGrab(this.view, this.application.toolkit);
    await display.send(input, { windows, popupOpen }, () => this.#before(step), this.signal);
    this.acknowledged = this.sent;
  }

  /** Does all the waiting that a click needs, and only then says where the element is. */
  async aim(): Promise<Point> {
    this.pointAt(this.item);
    await this.activate();
    if (await this.display?.outlastDoubleClick(this.pointAt(this.item))) await this.recheck();
    return this.pointAt(this.item);
  }

  /** Where the pointer goes for an item. */
  pointAt({ node }: Item): Point {
    if (!node.surface.x) throw this.refusal('takes no pointer, because its window is not on an X server.');
    if (!node.visible || node.adrift) throw this.refusal('is not in view. Scroll to it first.');
    const area = surelyWithin(node);
    if (area) return centreOf(area);
    throw this.refusal('has no exact place in this toolkit, so the pointer could miss it. Reach it with the Tab key.');
  }

  #before(step: 'prepare' | 'send'): void {
    if (step === 'prepare') {
      this.#request.beforePrepare();
    } else {
      this.#request.beforeSend();
      this.sent = true;
      this.acknowledged = false;
    }
  }

  async #surfaces(): Promise<string> {
    const [listed, windows] = await Promise.all([
      this.application.ask(method(ROOT_PATH, 'Accessible', 'GetChildren')),
      this.display?.windows(this.application.pid),
    ]);
    return JSON.stringify([
      listed,
      windows
        ?.filter(({ tooltip }) => !tooltip)
        .map(({ id }) => id)
        .sort(),
    ]);
  }
}
