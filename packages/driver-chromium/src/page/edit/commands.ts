// Works an editor through events that a script makes. They reach its handlers, but do nothing by themselves: the browser
// types nothing for them, and the person's clipboard is not involved.
import { KEY_CODES } from '../../common/key-codes.ts';
import type { DomNode } from '../dom/nodes.ts';

type MovingKey = `Page${'Up' | 'Down'}` | `Arrow${'Left' | 'Up' | 'Right' | 'Down'}` | 'Home' | 'End';

const SPREADS = { bubbles: true, cancelable: true, composed: true };

export const isMac = (): boolean => /^Mac/.test(navigator.platform);

/** Returns whether the page handled it. Only keys that move are sent, since no key map gives those an edit. */
export function sendKey({ node }: DomNode, key: MovingKey, ...held: ('Shift' | 'Mod')[]): boolean {
  const modifiers = { shiftKey: held.includes('Shift'), [isMac() ? 'metaKey' : 'ctrlKey']: held.includes('Mod') };
  const init = { ...SPREADS, ...modifiers, key, code: key, keyCode: KEY_CODES[key] };
  const handled = !node.dispatchEvent(new KeyboardEvent('keydown', init));
  node.dispatchEvent(new KeyboardEvent('keyup', init));
  return handled;
}

export function sendClick({ node }: DomNode, clientX: number, clientY: number, shiftKey = false): void {
  const init = { ...SPREADS, clientX, clientY, shiftKey, detail: 1, view: window };
  node.dispatchEvent(new MouseEvent('mousedown', { ...init, buttons: 1 }));
  node.dispatchEvent(new MouseEvent('mouseup', init));
}

/** What the editor gives for its selection. Some leave that to the browser, and put it in their hidden field. */
export function copyFrom({ node }: DomNode): string | undefined {
  const clipboardData = new DataTransfer();
  node.dispatchEvent(new ClipboardEvent('copy', { ...SPREADS, clipboardData }));
  if (clipboardData.types.includes('text/plain')) return clipboardData.getData('text/plain');
  return node instanceof HTMLTextAreaElement ? node.value.slice(node.selectionStart, node.selectionEnd) : undefined;
}

/** Returns whether the editor took it. Unlike typed text, a paste gets no added indentation or brackets. */
export function pasteInto({ node }: DomNode, text: string): boolean {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  return !node.dispatchEvent(new ClipboardEvent('paste', { ...SPREADS, clipboardData }));
}
