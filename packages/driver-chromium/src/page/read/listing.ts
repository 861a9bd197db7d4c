// Decides which nodes are listed as elements, and with which role and label.
import { type DomNode, memo } from '../dom/nodes.ts';
import { borrowersOf, controlOf, labelsOf } from '../dom/relations.ts';
import { isDrawn, isVisible, scrolls } from '../dom/style.ts';
import { isMasked, isWords, textOf, tidy } from '../dom/text.ts';
import { isSecure } from '../secrets/secure.ts';
import { exposedRoleOf, holdsControl, isClickable, isShown, NEVER_GENERIC, standInLabelOf } from './clickable.ts';
import { drawnListFor, roleInDrawnList } from './drawn-lists.ts';
import { isGlyphs, isLigature, type Wording, wordingFrom, wordsOf } from './icon-fonts.ts';
import { nameOf } from './names.ts';
import { widgetFor } from './replaced-selects.ts';
import { CELLS, FIELDS, hasAuthoredName, isControl, isFocusable, roleOf, TOGGLES } from './roles.ts';
import { isCurrent, isDisabled } from './states.ts';

const MAX_GENERIC_LABEL = 200;

/** A node that is listed. */
export interface Entry {
  node: DomNode;
  role: string;
  label: string;
  /** The label with the text of its icon fonts, if it has any. */
  rawLabel: string | undefined;
  enabled: boolean;
  parent: Entry | undefined;
  /** Whether its label or value already holds the text inside it. */
  listsText: boolean;
  /** Whether it, or an unlisted wrapper of it, has `aria-current`. */
  current: boolean;
}

/** The role under which the node may be listed: its own, or `generic` if it can be used although it has none. */
export const listedRoleOf = memo((node) => {
  const role = exposedRoleOf(node);
  if (role === 'listbox' && drawnListFor(node)) return undefined;
  if (role || NEVER_GENERIC.has(node.tag) || !isShown(node)) return role;
  const drawn = roleInDrawnList(node);
  if (drawn === 'listbox' || (drawn && isClickable(node) && textOf(node, 1) !== '')) return drawn;
  const named = node.tag === 'div' && hasAuthoredName(node) && nameOf(node).text !== '';
  const notable = named || isFocusable(node) || node.is('aria-busy') || isMasked(node) || scrolls(node);
  return notable || isClickable(node) ? 'generic' : undefined;
});

/** The `<label>` that names a control where the browser makes no such link, or exposes no such control. */
function unlinkedLabelOf(node: DomNode): DomNode | undefined {
  const custom = roleOf(node) === 'combobox' && /^(span|div)$/.test(node.tag) && !node.has('aria-label');
  return custom ? labelsOf(node).find(isVisible) : standInLabelOf(node);
}

/** The name follows `text-transform`, so that a style sheet would turn "Save" into "SAVE". */
function asWritten(node: DomNode, name: Wording): Wording {
  const { text, raw = text } = wordsOf(node, (name.raw ?? name.text).length);
  const respell = (drawn: string) => [text, raw].find((each) => each.toUpperCase() === drawn.toUpperCase()) ?? drawn;
  return { text: respell(name.text), raw: name.raw && respell(name.raw) };
}

function labelOf(node: DomNode, role: string): Wording & { fromContent?: boolean } {
  // The title is the window's, and would only collide with the heading that repeats it.
  if (role === 'document') return { text: '' };
  if (role === 'text') return wordingFrom(tidy(node.data), '');
  const unlinked = unlinkedLabelOf(node);
  if (unlinked) return wordsOf(unlinked, undefined, (part) => part === node);
  const whole = CELLS.has(role) ? wordsOf(node) : undefined;
  if (whole?.text || whole?.raw) return { ...whole, fromContent: true };
  const name = nameOf(node);
  // A secure field is labelled with the plain text of its labels.
  const plain = name.sources && isSecure(node) && tidy(name.sources.map((source) => textOf(source)).join(' '));
  if (plain) return wordingFrom(plain, '');
  if (name.fromContent) return { ...asWritten(node, name), fromContent: true };
  if (name.text || !/^(generic|option)$/.test(role) || !isClickable(node) || holdsControl(node)) return name;
  const words = wordsOf(node, MAX_GENERIC_LABEL);
  return (words.raw ?? words.text).length > MAX_GENERIC_LABEL ? { text: '' } : { ...words, fromContent: true };
}

const squeezed = (text: string) => text.replace(/\s+/g, '').toLowerCase();

/** The names of the fields that take theirs from this node or from one around it. `true` stands for any text. */
const captionsAround: (node: DomNode) => (string | true)[] = memo((node) => {
  const outer = node.parent ? captionsAround(node.parent) : [];
  const own = borrowersOf(node).flatMap((field): (string | true)[] => {
    const role = exposedRoleOf(field) ?? '';
    if (controlOf(node) === field && unlinkedLabelOf(field) === node) return role ? [true] : [];
    // A row's check box is often named after the row's text, which has a use of its own.
    const repeats = FIELDS.has(role) || role === 'listbox' || (TOGGLES.has(role) && node.tag === 'label');
    return repeats && nameOf(field).sources?.includes(node) ? [squeezed(nameOf(field).raw ?? nameOf(field).text)] : [];
  });
  return own.length > 0 ? [...outer, ...own] : outer;
});

/** Whether a text only repeats the name of the field that it labels. */
const isCaption = ({ parent, data }: DomNode) =>
  !!parent && captionsAround(parent).some((name) => name === true || name.includes(squeezed(data)));

/** Whether the node's text is in separate pieces, each of which a person could point at. */
function hasParts(node: DomNode): boolean {
  const words = node.subtree.filter((part) => isWords(part) && !isGlyphs(part) && !isLigature(part));
  const holders = new Set(words.map(({ parent }) => parent));
  return !holders.has(node) && holders.size > 1;
}

/** Whether anything inside the node can be listed. */
export const isOpen: (node: DomNode) => boolean = memo((node) => {
  const sealed = isMasked(node) || node.tag === 'option' || node.tag === 'rt' || roleOf(node) === 'iframe';
  return !sealed && !widgetFor(node) && !drawnListFor(node) && (!node.parent || isOpen(node.parent));
});

/** A cell that has words is labelled with those alone. */
const tellsOfPicture = (entry: Entry | undefined, name: string) =>
  entry?.listsText === true && (!CELLS.has(entry.role) || entry.label.includes(name));

/** The nearest entry at or above the node. */
const nearestEntry: (node: DomNode) => Entry | undefined = memo(
  (node) => entryOf(node) ?? (node.parent && nearestEntry(node.parent)),
);

const inheritsCurrent = (node: DomNode): boolean =>
  isCurrent(node) || (!!node.parent && !entryOf(node.parent) && inheritsCurrentOnce(node.parent));
const inheritsCurrentOnce = memo(inheritsCurrent);

export const entryOf: (node: DomNode) => Entry | undefined = memo((node) => {
  const isText = node.tag === '#text';
  if ((isText && node.data.trim() === '') || (node.parent && !isOpen(node.parent))) return undefined;
  if (!isText && !isDrawn(node) && !standInLabelOf(node)) return undefined;
  const parent = node.parent && nearestEntry(node.parent);
  if (isText && (parent?.listsText || isGlyphs(node) || (parent?.rawLabel && isLigature(node)))) return undefined;
  const role = listedRoleOf(node);
  if (!role || (isText && isCaption(node))) return undefined;
  const label = labelOf(node, role);
  if (role === 'img' && (!label.text || tellsOfPicture(parent, label.text)) && !isClickable(node)) return undefined;
  const isWhole = label.fromContent === true && label.text !== '' && !(role === 'generic' && hasParts(node));
  return {
    node,
    role,
    label: label.text,
    rawLabel: label.raw,
    enabled: !isDisabled(node) && !(parent && !parent.enabled && isControl(parent.role)),
    parent,
    listsText: isWhole || FIELDS.has(role) || (parent?.listsText === true && (role === 'generic' || role === 'img')),
    current: inheritsCurrent(node),
  };
});
