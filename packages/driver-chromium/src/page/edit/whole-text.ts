// All of the text of an editor that draws only a part of it.
import { takeFocus } from '../act/focus.ts';
import { lookAfresh, requireEntry } from '../act/identity.ts';
import { Refusal } from '../act/refusal.ts';
import type { DomNode } from '../dom/nodes.ts';
import { conceal } from '../dom/text.ts';
import { nextFrame } from '../drawing.ts';
import { isStillGuarded } from '../guard/gate.ts';
import { editorText } from '../read/editor-text.ts';
import { drawnTextOf, hasPreformattedLines, isTerminal, leavesLinesOut, viewOf } from '../read/editors.ts';
import { isFocusable } from '../read/roles.ts';
import { echoes } from '../secrets/held.ts';
import { copyFrom, isMac, pasteInto, sendKey } from './commands.ts';
import { terminalText } from './terminal.ts';

/** Editors draw hints, folds and marks among their text, so not every word that is drawn is in it. */
const LEAST_SHARE = 0.5;

const ownsSelection = (field: DomNode) => viewOf(field) !== undefined || hasPreformattedLines(field);
const wordsIn = (text = ''): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** Not by Mod+A, which edits the text in some key maps. Refuses an editor that is left with nothing selected. */
export async function selectAll(field: DomNode): Promise<void> {
  const hasText = wordsIn(drawnTextOf(field)).length > 0;
  const [start, end] = isMac() ? (['ArrowUp', 'ArrowDown'] as const) : (['Home', 'End'] as const);
  const byKeys = ownsSelection(field) && sendKey(field, start, 'Mod') && sendKey(field, end, 'Mod', 'Shift');
  if (!byKeys && field.node instanceof HTMLTextAreaElement) field.node.select();
  else if (!byKeys) getSelection()?.selectAllChildren(field.node);
  await nextFrame();
  if (hasText && isCollapsed(field))
    throw new Refusal('does not let all of its text be selected. Turn off any Vim mode', 'invalid_action');
}

/** Whether nothing is selected. An editor then copies the caret's line. */
function isCollapsed({ node }: DomNode): boolean {
  const holder: { selectionStart?: number; selectionEnd?: number } = Reflect.get(node, 'editContext') ?? node;
  if (holder.selectionStart === undefined) return getSelection()?.isCollapsed !== false;
  return holder.selectionStart === holder.selectionEnd;
}

export function collapse(field: DomNode, to: 'start' | 'end'): void {
  if (sendKey(field, to === 'start' ? 'ArrowLeft' : 'ArrowRight') || !(field.node instanceof HTMLTextAreaElement))
    return;
  const at = to === 'start' ? field.node.selectionStart : field.node.selectionEnd;
  field.node.setSelectionRange(at, at);
}

/** Returns the means to put the selection back, if it is in this editor. */
function saveSelection({ node }: DomNode): (() => void) | undefined {
  const { anchorNode, anchorOffset = 0, focusNode, focusOffset = 0 } = getSelection() ?? {};
  if (!anchorNode || !focusNode || !node.contains(anchorNode)) return undefined;
  return () => {
    if (anchorNode.isConnected && focusNode.isConnected)
      getSelection()?.setBaseAndExtent(anchorNode, anchorOffset, focusNode, focusOffset);
  };
}

/** It never leaves everything selected, or the next key would replace it all. */
export async function wholeText(id: number): Promise<string> {
  const restore = saveSelection(requireEntry(id).node);
  if (isFocusable(requireEntry(id).node)) await takeFocus(id, false);
  lookAfresh();
  const field = requireEntry(id).node;
  if (isTerminal(field)) return echoes.hide(await terminalText(field));
  const drawn = wordsIn(drawnTextOf(field));
  await selectAll(field);
  const selected = !isCollapsed(field);
  const copied = copyFrom(field);
  if (!ownsSelection(field)) {
    getSelection()?.collapseToEnd();
    restore?.();
  } else if (selected) {
    // The caret goes to the start if only that was in view, so that the view stays.
    const all = wordsIn(copied);
    collapse(field, all.length > drawn.length && drawn.every((word, at) => word === all[at]) ? 'start' : 'end');
  }
  await nextFrame();
  if (echoes.areIn(copied)) {
    conceal(field);
    throw new Refusal('holds a held secret, so it is secure', 'secure_element');
  }
  if (!selected && drawn.length === 0) return '';
  // An editor that leaves copying to the browser has no text but what it shows.
  if (copied === undefined && !viewOf(field) && !leavesLinesOut(field)) return editorText(field);
  if (copied && drawn.filter((word) => copied.includes(word)).length >= drawn.length * LEAST_SHARE) return copied;
  const reason = 'does not give its whole text when that is selected and copied, so only its partialValue can be read';
  throw new Refusal(reason, 'observation_failed');
}

/** Replaces the selection of the guarded editor. */
export function pasteText(id: number, text: string): 'held' | 'taken' | 'ignored' {
  if (!isStillGuarded()) return 'held';
  return pasteInto(requireEntry(id).node, text) ? 'taken' : 'ignored';
}
