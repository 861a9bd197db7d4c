// The page's side of typing, and of replacing a field's text.
import { nodeOf } from '../dom/ids.ts';
import { listensFor, mayHear } from '../dom/listeners.ts';
import { nextFrame } from '../drawing.ts';
import { selectAll } from '../edit/whole-text.ts';
import { guardTyping, keyOutcome } from '../guard/gate.ts';
import type { Typing } from '../guard/typing.ts';
import { isCodeEditor, isTerminal, viewOf } from '../read/editors.ts';
import { takesTyping } from '../read/held-values.ts';
import { isEditor } from '../read/roles.ts';
import { isReadOnly, unlocksOnFocus } from '../read/states.ts';
import { fieldOf } from './fields.ts';
import { hasFocus, isFocusInFrame, isFocusSecure, takeFocus } from './focus.ts';
import { requireEntry } from './identity.ts';
import { markField, readValue } from './read-back.ts';
import { Refusal } from './refusal.ts';

/** Selects all that typing should replace. */
export function selectContents(id: number): void {
  const node = nodeOf(id);
  if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) node.select();
  else if (node) getSelection()?.selectAllChildren(node);
  if (!hasFocus(id)) throw new Refusal('does not keep the focus');
}

/** Focuses an element for typing, and refuses one that is then read-only. */
export async function enter(id: number): Promise<void> {
  const isLocked = () => isReadOnly(requireEntry(id).node);
  const mayUnlock = isLocked() && unlocksOnFocus(requireEntry(id).node);
  if (mayUnlock || !isLocked()) await takeFocus(id, false);
  if (mayUnlock) await nextFrame();
  if (isLocked()) throw new Refusal('is read-only');
}

export interface TypingPlan {
  /**
   * `insert`: nothing can tell keys from text. `trial`: the first key is tried, in case the field builds its own value
   * from keys. `keys`: it listens for characters, as older input masks do, so it gets every key. `paste`: it is an
   * editor, which may add to what is typed. `terminal`: it has no text to replace.
   */
  way: 'insert' | 'trial' | 'keys' | 'paste' | 'terminal';
  rich: boolean;
  hearsKeys: boolean;
  wasEmpty: boolean;
}

/** Focuses a text field, selects its text and guards it. Does nothing to any other control. */
export async function startTyping(id: number, typable: boolean): Promise<TypingPlan | undefined> {
  const field = fieldOf(id);
  if (field.kind !== 'text') return undefined;
  const { node } = requireEntry(id);
  const { rich } = field;
  const plan = { rich, hearsKeys: mayHear(node, 'key'), wasEmpty: readValue(id) === '' };
  if (isTerminal(node)) return { ...plan, way: 'terminal' };
  const byKeys = listensFor(node, 'character') ? 'keys' : mayHear(node, 'keydown') ? 'trial' : 'insert';
  const way = isCodeEditor(node) ? 'paste' : rich || !typable ? 'insert' : byKeys;
  markField(id);
  await enter(id);
  if (way === 'paste') await selectAll(node);
  else selectContents(id);
  guardTyping(id, way === 'trial' ? 'trial' : 'text');
  return { ...plan, way };
}

/** Says what became of the trial key. If the field let it `pass`, gets ready for the whole text. */
export function endTrial(id: number): 'held' | 'unfocused' | 'taken' | 'passed' {
  const { held, taken } = keyOutcome();
  if (held || !hasFocus(id) || taken) return held ? 'held' : hasFocus(id) ? 'taken' : 'unfocused';
  selectContents(id);
  guardTyping(id, 'text');
  return 'passed';
}

export interface Caret {
  /** Whether it takes a piece of text as well as keys. */
  takesText: boolean;
  /** Whether it cannot tell several lines at once from their keys. */
  takesLines: boolean;
  isEditor: boolean;
}

/** Focuses the element. If it has no caret of its own yet, that goes to the end of its text. */
export async function placeCaret(id: number): Promise<Caret> {
  const { node } = requireEntry(id);
  const { element } = node;
  const editor = isEditor(node) || viewOf(node) !== undefined;
  const hasCaret = isEditor(node)
    ? node.node.contains(getSelection()?.anchorNode ?? null)
    : editor || !takesTyping(node) || hasFocus(id) || Boolean((element as HTMLInputElement).selectionEnd);
  if (!element?.matches(':focus-within') || takesTyping(node)) await enter(id);
  else if (isReadOnly(node)) throw new Refusal('is read-only');
  if (!hasCaret) getSelection()?.modify('move', 'forward', 'documentboundary');
  if (!hasCaret && editor) await nextFrame();
  const takesLines = node.tag === 'textarea' && !editor && !mayHear(node, 'key') && !mayHear(node, 'character');
  return { takesText: editor || takesTyping(node), takesLines, isEditor: editor };
}

/** Guards the next key, and returns whether it would go to the element. */
export function guardNextKey(id: number, kind: Typing): boolean {
  const node = nodeOf(id);
  const isInside = node instanceof Element ? node.matches(':focus-within') : node === document;
  if (!isInside || isFocusSecure() || isFocusInFrame()) return false;
  guardTyping(id, kind);
  return true;
}
