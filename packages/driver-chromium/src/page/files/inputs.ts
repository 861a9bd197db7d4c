// Hands files to a file input, or to a script that has asked for them.
import { takesOneFile } from '@computer-exec/driver-kit';
import { Refusal } from '../act/refusal.ts';
import { receive, send, sendFiles } from '../channel.ts';
import { announceChange } from '../dom/changes.ts';
import { idOf, nodeOf } from '../dom/ids.ts';
import type { DomNode } from '../dom/nodes.ts';
import { transferOf } from './staging.ts';

export const isFileInput = (node: unknown): node is HTMLInputElement =>
  node instanceof HTMLInputElement && node.type === 'file';

/** A transparent file input is often laid over the button that stands for it. */
export const isInputOver = (node: DomNode, hit: DomNode): boolean =>
  isFileInput(hit.element) && hit.parent?.contains(node) === true;

export function assertTakesFiles(input: unknown, count: number): asserts input is HTMLInputElement {
  if (!isFileInput(input)) throw new Refusal('has lost its file input', 'stale_snapshot');
  if (input.matches(':disabled')) throw new Refusal('is disabled');
  if (input.webkitdirectory) throw new Refusal('takes a folder, and not files', 'invalid_action');
  if (count > 1 && !input.multiple) throw new Refusal(takesOneFile(count), 'invalid_action');
}

/** The input whose chooser has opened. It may be in no document, so only this keeps it alive. */
let asking: HTMLInputElement | undefined;

export function noteChooser(input: unknown): void {
  asking = isFileInput(input) ? input : undefined;
}

export const askingInput = (): number => (asking ? idOf(asking) : 0);

export function fillInput(id: number): void {
  const input = nodeOf(id);
  const { files } = transferOf();
  assertTakesFiles(input, files.length);
  send('files-given');
  input.files = files;
  announceChange(input);
}

/** Tells a page that waits for its chooser that nothing was chosen. */
export function cancelChooser(): void {
  asking?.dispatchEvent(new Event('cancel', { bubbles: true }));
  asking = undefined;
  send('picker-closed');
}

let onPicker = (_multiple?: boolean) => {};
receive('picker-asked', (kind) => onPicker(kind === 'multiple'));

/** Resolves if a script of this document asks for files by `showOpenFilePicker`, to whether it takes several. */
export function expectPicker(): Promise<boolean | undefined> {
  onPicker();
  send('picker-expected');
  return new Promise((resolve) => {
    onPicker = resolve;
  });
}

export function answerPicker(): void {
  send('files-given');
  if (!sendFiles('picker-answer', transferOf())) throw new Refusal('no longer asks for files');
}

export function endChoosing(): void {
  asking = undefined;
  onPicker();
  send('picker-closed');
}
