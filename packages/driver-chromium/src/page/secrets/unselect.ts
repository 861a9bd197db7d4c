import { currentDom } from '../act/identity.ts';
import { selectionHoldsEcho } from './echoes.ts';
import { echoes } from './held.ts';

/** Before each of these reaches the page, the selection may have changed, or be about to be used. */
const EVENTS = ['selectionchange', 'pointerup', 'keydown', 'keyup', 'contextmenu', 'dblclick', 'copy', 'dragstart'];

/** Says whether it had to. A part of a secret that is copied, dragged or quoted elsewhere would not be recognised. */
export function unselectEchoes(): boolean {
  const selection = getSelection();
  if (!echoes.isActive || selection?.type !== 'Range' || !selectionHoldsEcho(currentDom())) return false;
  selection.removeAllRanges();
  return true;
}

/** Call at the start of the document, to come before the page's listeners. */
export function keepEchoesUnselected(): void {
  for (const type of EVENTS) {
    addEventListener(type, (event) => unselectEchoes() && type === 'dragstart' && event.preventDefault(), true);
  }
}
