// The page's side of `set_value` with a secret.
import { nodeOf } from '../dom/ids.ts';
import { mayHear } from '../dom/listeners.ts';
import { activeElement } from '../dom/shadow-roots.ts';
import { guardTyping, isStillGuarded } from '../guard/gate.ts';
import { admit } from '../secrets/secure.ts';
import { hasFocus } from './focus.ts';
import { requireEntry } from './identity.ts';
import { Refusal } from './refusal.ts';
import { enter } from './typing.ts';

function passwordField(id: number): HTMLInputElement | undefined {
  const node = nodeOf(id);
  return node instanceof HTMLInputElement && node.type === 'password' ? node : undefined;
}

/** Lets this action reach one secure field. */
export const admitField = (id: number): void => admit(nodeOf(id));

/** Undefined unless it is a password input. A sandboxed frame's origin is "null", whatever its address. */
export function passwordFacts(id: number): { origin: string; maxLength: number } | undefined {
  const field = passwordField(id);
  return field && { origin: location.protocol === 'file:' ? location.protocol : origin, maxLength: field.maxLength };
}

export async function startPassword(id: number): Promise<void> {
  await enter(id);
  if (!hasFocus(id)) throw new Refusal('does not keep the focus');
  guardTyping(id, 'text');
}

/**
 * Checks and types with none of the page's code in between. Input from the browser would go wherever the focus was when
 * it arrived, and that could be another origin's frame or the next document.
 */
export function typePassword(id: number, secret: string): 'held' | 'kept' | 'changed' {
  const hearsKeys = isStillGuarded() && mayHear(requireEntry(id).node, 'key');
  const field = passwordField(id);
  if (!field || !isStillGuarded() || !hasFocus(id)) return 'held';
  field.select();
  if (activeElement() !== field || field.type !== 'password') return 'held';
  const typed = document.execCommand('insertText', false, secret);
  const isKept = typed && (field.value === secret || !field.isConnected);
  // For a form that looks at its fields only after a key.
  if (hearsKeys)
    field.dispatchEvent(new KeyboardEvent('keyup', { key: 'Unidentified', bubbles: true, composed: true }));
  return isKept ? 'kept' : 'changed';
}
