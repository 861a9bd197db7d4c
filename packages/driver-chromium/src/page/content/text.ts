// The page's side of `readText`.
import { MAX_CHARACTERS } from '../../common/limits.ts';
import { requireEntry } from '../act/identity.ts';
import { Refusal } from '../act/refusal.ts';
import type { DomNode } from '../dom/nodes.ts';
import { isVisible } from '../dom/style.ts';
import { tidy } from '../dom/text.ts';
import { wholeText } from '../edit/whole-text.ts';
import { describe } from '../read/describe.ts';
import { editorText } from '../read/editor-text.ts';
import { hasGaps, viewOf } from '../read/editors.ts';
import { heldValueIn } from '../read/held-values.ts';
import { roleOf } from '../read/roles.ts';
import { valueIn } from '../read/values.ts';
import { isSecure } from '../secrets/secure.ts';
import { leavesRowsOut } from './rows.ts';

export const tooMuchText = (advice: string) =>
  new Refusal(`has over ${MAX_CHARACTERS.toLocaleString('en')} characters. ${advice}`, 'observation_limit');

/** The last check before a reading, which a disabled element passes. */
export function checkReadable(id: number, role: string): void {
  const entry = requireEntry(id);
  if (entry.role !== role || isSecure(entry.node)) throw new Refusal({ changed: true, now: describe(entry) });
  if (role === 'iframe') throw new Refusal('has no text. Read an element inside it', 'invalid_action');
}

/** A field shows its value in place of any text. */
function shownBy(node: DomNode): string | undefined {
  if (!/^(input|textarea|select)$/.test(node.tag) || !isVisible(node)) return undefined;
  return heldValueIn(node) ?? (roleOf(node) === 'button' ? node.attribute('value') : undefined) ?? '';
}

export function textWithValues(node: DomNode): string {
  return isSecure(node) ? '' : editorText(node, shownBy).trim();
}

async function textIn(id: number): Promise<string> {
  const { node, label } = requireEntry(id);
  const isPartial = (part: DomNode) => viewOf(part) !== undefined || hasGaps(part);
  if (isPartial(node)) return wholeText(id);
  if (node.tag === '#text') return tidy(node.data);
  const value = valueIn(node);
  if (value !== undefined) return value;
  const parts = node.subtree.filter((part) => part.element && isVisible(part));
  const refuse = (reason: string) => new Refusal(reason, 'observation_failed');
  if (parts.some(isPartial))
    throw refuse('holds an editor that draws only a part of its text. Read that textbox itself');
  if (parts.some(leavesRowsOut))
    throw refuse('holds a list or a grid that draws only some of its rows. Use readTable on a grid, or scroll');
  return textWithValues(node) || label;
}

export async function readText(id: number): Promise<string> {
  const text = await textIn(id);
  if (text.length > MAX_CHARACTERS) throw tooMuchText('Read a part of it');
  return text;
}
