// Reads what a control holds after it was set, also if the page has replaced its element in answer.
import { idOf, nodeOf } from '../dom/ids.ts';
import type { DomNode } from '../dom/nodes.ts';
import { labelsOf } from '../dom/relations.ts';
import { isMasked, isWords, textOf, tidy } from '../dom/text.ts';
import { wholeText } from '../edit/whole-text.ts';
import { rowAround } from '../read/context.ts';
import { editorText } from '../read/editor-text.ts';
import { drawnTextOf } from '../read/editors.ts';
import { roleOf, TOGGLES } from '../read/roles.ts';
import { checkedOf, selectedOf } from '../read/states.ts';
import { isSecure } from '../secrets/secure.ts';
import { currentDom, requireEntry, rowTestOf } from './identity.ts';
import { wrappersOf } from './surfaces.ts';

const NAMING = ['id', 'name', 'type', 'role', 'aria-label', 'placeholder'];

let marked:
  | { id: number; tag: string; traits: string; index: number; count: number; isSameRow(node: DomNode): boolean }
  | undefined;

function traitsOf(node: DomNode): string {
  // The check boxes of a list are alike, and another row may move up into the place of one that leaves.
  const caption = TOGGLES.has(roleOf(node)) ? (rowAround(node) ?? labelsOf(node)[0] ?? node).node.textContent : '';
  return JSON.stringify([NAMING.map((name) => node.attribute(name)), caption]);
}

const alike = (tag: string, traits: string) =>
  currentDom()
    .withTag(tag)
    .filter((other) => traitsOf(other) === traits);

/** Call before the control is set. */
export function markField(id: number): void {
  const { node } = requireEntry(id);
  const traits = traitsOf(node);
  const lookalikes = alike(node.tag, traits);
  marked = {
    id,
    tag: node.tag,
    traits,
    index: lookalikes.indexOf(node),
    count: lookalikes.length,
    isSameRow: rowTestOf(node),
  };
}

/** The control, or the one that has taken its place. Undefined if it is secure now, or serves another row. */
function fieldNow(id: number): DomNode | undefined {
  let node = currentDom().of(nodeOf(id));
  if (marked?.id === id) {
    const lookalikes = node ? [] : alike(marked.tag, marked.traits);
    node ??= lookalikes.length === marked.count ? lookalikes[marked.index] : undefined;
    if (node && !marked.isSameRow(node)) return undefined;
  }
  return node && !isSecure(node) ? node : undefined;
}

export function readValue(id: number): string | undefined {
  const node = fieldNow(id);
  const element = node?.element;
  if (!node || !element) return undefined;
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value;
  if (element instanceof HTMLSelectElement) return Array.from(element.selectedOptions, ({ label }) => label).join(', ');
  if (element instanceof HTMLOptionElement) return String(element.selected);
  if (element instanceof HTMLElement && element.isContentEditable) return editorText(node);
  return node.attribute('aria-valuenow') ?? '';
}

/** The same for an editor, which may have drawn only a part. */
export async function readEditor(id: number): Promise<string | undefined> {
  const node = fieldNow(id);
  return node && drawnTextOf(node) !== undefined ? wholeText(idOf(node.node)) : readValue(id);
}

export function readToggle(id: number): boolean | 'mixed' | undefined {
  const node = fieldNow(id);
  return node && (checkedOf(node) ?? selectedOf(node) ?? false);
}

const isAside = (node: DomNode) =>
  roleOf(node) === 'listbox' || node.tag === 'label' || node.has('aria-live') || isMasked(node);

const textOutsideList = (node: DomNode): string =>
  (isWords(node) ? node.data : node.data && ' ') +
  node.children.map((child) => (isAside(child) ? '' : textOutsideList(child))).join('');

const chosenIn = ({ subtree }: DomNode) =>
  subtree.flatMap((part) => (roleOf(part) === 'option' && part.is('aria-selected') && textOf(part)) || []);

/** The choice that a combo box shows, taken from its wrapper if its input is empty. */
export function readChoice(id: number): string | undefined {
  const node = fieldNow(id);
  if (!node) return undefined;
  const shown =
    node.element instanceof HTMLInputElement ? [node.element.value, ...wrappersOf(node).map(textOutsideList)] : [];
  return (shown.find((text) => text.trim()) ?? (textOutsideList(node).trim() || chosenIn(node).join(', '))).replaceAll(
    '\u200b',
    '',
  );
}

const hasChip = (node: DomNode, label: string): boolean =>
  node.children.some(
    (child) => !isAside(child) && (isWords(child) ? tidy(child.data) === label : hasChip(child, label)),
  );

/** Whether a combo box has this among its choices: by the select that it keeps or, while it is closed, as it shows. */
export function hasChosen(id: number, label: string): boolean {
  const node = fieldNow(id);
  const kept = node?.element?.querySelector('select')?.selectedOptions;
  if (kept) return [...kept].some((option) => tidy(option.label) === label);
  if (!node || node.is('aria-expanded')) return false;
  return (node.tag === 'input' ? wrappersOf(node) : [node]).some((box) => hasChip(box, label));
}
