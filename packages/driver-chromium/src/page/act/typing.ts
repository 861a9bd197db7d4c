// The page's side of replacing a field's text.
import { nodeOf } from '../dom/ids.ts';
import { listensForCharacters, mayHear } from '../dom/listeners.ts';
import { guardTyping, keyOutcome } from '../guard/gate.ts';
import { isReadOnly } from '../read/states.ts';
import { fieldOf } from './fields.ts';
import { hasFocus, takeFocus } from './focus.ts';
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

export interface TypingPlan {
  /**
   * `insert`: nothing can tell keys from text. `trial`: the first key is tried, in case the field builds its own value
   * from keys. `keys`: it listens for characters, as older input masks do, so it gets every key.
   */
  way: 'insert' | 'trial' | 'keys';
  rich: boolean;
  hearsKeys: boolean;
  wasEmpty: boolean;
}

/** Focuses a text field, selects its text and guards it. Does nothing to one that is read-only, or to any other control. */
export async function startTyping(id: number, typable: boolean): Promise<TypingPlan | undefined> {
  const field = fieldOf(id);
  const { node } = requireEntry(id);
  if (field.kind !== 'text' || isReadOnly(node)) return undefined;
  const { rich } = field;
  const byKeys = listensForCharacters(node) ? 'keys' : mayHear(node, 'keydown') ? 'trial' : 'insert';
  const way = rich || !typable ? 'insert' : byKeys;
  const hearsKeys = mayHear(node, 'key');
  markField(id);
  await takeFocus(id, false);
  selectContents(id);
  guardTyping(id, way === 'trial' ? 'trial' : 'text');
  return { way, rich, hearsKeys, wasEmpty: readValue(id) === '' };
}

/** Says what became of the trial key. If the field let it `pass`, gets ready for the whole text. */
export function endTrial(id: number): 'held' | 'unfocused' | 'taken' | 'passed' {
  const { held, taken } = keyOutcome();
  if (held || !hasFocus(id) || taken) return held ? 'held' : hasFocus(id) ? 'taken' : 'unfocused';
  selectContents(id);
  guardTyping(id, 'text');
  return 'passed';
}
