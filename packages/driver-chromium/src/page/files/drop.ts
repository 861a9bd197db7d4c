// Drops files by events of our own. The browser takes no part, so it never opens a file that the page leaves.
import type { Point } from '../../common/rects.ts';
import { send, sendFiles } from '../channel.ts';
import { elementAt } from '../dom/shadow-roots.ts';
import { transferOf } from './staging.ts';

/** Returns whether the page cancelled the event. */
function fire(target: Element, type: string, dataTransfer: DataTransfer, { x, y }: Point): boolean {
  const init = { bubbles: true, composed: true, cancelable: type !== 'dragleave', clientX: x, clientY: y };
  return !target.dispatchEvent(new DragEvent(type, { ...init, dataTransfer, view: window }));
}

/** As in a real drag, the page learns of the files' types alone until they are dropped. */
function carry(target: Element, types: string[], point: Point, events: string[]): boolean {
  const transfer = transferOf(types.map((type) => new File([], '', { type })));
  const isWatched = sendFiles('drag-files', transfer);
  const cancelled = events.map((type) => fire(target, type, transfer, point));
  return cancelled[events.indexOf('dragover')] === true && (!isWatched || send('drag-allowed'));
}

/** Whether the page would let such files be dropped there. They are carried over it, and away again. */
export const allowsDrop = (target: Element, types: string[], point: Point): boolean =>
  carry(target, types, point, ['dragenter', 'dragover', 'dragleave']);

/** Returns whether the page took the files. Many cancel every drop, only to keep the browser from opening the file. */
export function dropFiles(point: Point): boolean {
  const transfer = transferOf();
  const types = [...transfer.files].map(({ type }) => type);
  const first = elementAt(point.x, point.y);
  if (!first) return false;
  carry(first, types, point, ['dragenter', 'dragover']);
  // A page may answer by laying its drop zone over the element.
  const target = elementAt(point.x, point.y) ?? first;
  if (target !== first) carry(target, types, point, ['dragenter', 'dragover']);
  if (target !== first) carry(first, types, point, ['dragleave']);
  const isWatched = sendFiles('drag-files', transfer);
  send('files-given');
  const cancelled = fire(target, 'drop', transfer, point);
  return isWatched ? send('drag-taken') : cancelled;
}
