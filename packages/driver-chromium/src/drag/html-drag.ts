import type { Session } from '@computer-exec/browser';
import { finishesWithin } from '@computer-exec/utils';
import type { Protocol } from 'devtools-protocol';
import type { Point } from '../common/rects.ts';
import type { Tab } from '../tab/tab.ts';

/** A page can let `dragstart` pass and still get no drag, as when it hides the element at once. */
const HANDOVER_MS = 1_500;
/** Outside the viewport, where no element is. */
export const NOWHERE: Point = { x: -1, y: -1 };

type Sender = Pick<Session, 'send'>;

/** For each tab's session, what takes the next drag. A session's listeners cannot be removed. */
const dragListeners = new WeakMap<Session, (data: Protocol.Input.DragData) => void>();

/** An HTML drag and drop, which the browser hands to us so that it never reaches the desktop. */
export class HtmlDrag {
  /** What is being dragged, once the page has begun such a drag. Only text: never a file. */
  data: Protocol.Input.DragData | undefined;
  readonly #session: Session;
  #handover: Promise<void> | undefined;
  #waited: Promise<unknown> | undefined;

  constructor({ session }: Tab) {
    this.#session = session;
  }

  async intercept(): Promise<void> {
    const session = this.#session;
    if (!dragListeners.has(session))
      session.on('Input.dragIntercepted', ({ data }) => dragListeners.get(session)?.(data));
    this.#handover = new Promise((resolve) => {
      dragListeners.set(session, ({ items, dragOperationsMask }) => {
        this.data = { items, dragOperationsMask };
        resolve();
      });
    });
    await session.send('Input.setInterceptDrags', { enabled: true });
  }

  /** Call when the page has seen `dragstart`. The browser's own event can come later. */
  async untilBegun(): Promise<void> {
    this.#waited ??= this.#handover && finishesWithin(this.#handover, HANDOVER_MS);
    await this.#waited;
  }

  /** Each process must be entered before it hears of a move, and entering again only repeats the move. */
  moveTo(sender: Sender, point: Point): Promise<unknown> {
    return Promise.all([this.#send(sender, 'dragEnter', point), this.#send(sender, 'dragOver', point)]);
  }

  drop(sender: Sender, point: Point): Promise<unknown> {
    return this.#send(sender, 'drop', point);
  }

  /** Ends the drag with no drop. It first goes back to `start`, if given, so that a list can put its items back. */
  async cancel(start: Point | undefined): Promise<void> {
    for (const point of start ? [start, NOWHERE] : []) await this.moveTo(this.#session, point);
    await this.#send(this.#session, 'dragCancel', start ?? NOWHERE);
  }

  async stop(): Promise<void> {
    if (!this.#handover) return;
    dragListeners.set(this.#session, () => {});
    await this.#session.send('Input.setInterceptDrags', { enabled: false });
  }

  async #send(sender: Sender, type: Protocol.Input.DispatchDragEventRequest['type'], point: Point): Promise<void> {
    if (this.data) await sender.send('Input.dispatchDragEvent', { type, ...point, data: this.data });
  }
}
