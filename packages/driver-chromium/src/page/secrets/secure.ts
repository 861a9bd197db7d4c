import { type DomNode, memo } from '../dom/nodes.ts';
import { isVisible } from '../dom/style.ts';
import { conceal, everSecure, isMasked } from '../dom/text.ts';
import { viewOf } from '../read/editors.ts';
import { holdsText, isMarkedSecret } from './attributes.ts';
import { showsSecret } from './clues.ts';
import { fieldsWithEchoes } from './echoes.ts';
import { slotsOf } from './slots.ts';
import { findSplitSecrets } from './split-fields.ts';
import { meaningOfField, wordingOf } from './wording.ts';

const TEXT_AREAS = 'textarea, [contenteditable]:not([contenteditable=false]), [role=textbox]:not(input)';

/** The fields that were visible and not secure at the last look. */
let ordinary = new WeakSet<Node>();
/** For each secure field that was visible at the last look, what would identify its replacement. */
let traits = new Map<Node, Traits>();

interface Traits {
  names: string[];
  parent: Node | undefined;
  wording: string;
}

function traitsOf(field: DomNode): Traits {
  const named = { id: field.attribute('id'), name: field.attribute('name'), value: Reflect.get(field.node, 'value') };
  const names = Object.entries(named).flatMap(([key, text]) => (text ? `${key} ${text}` : []));
  return { names, parent: field.parent?.node, wording: wordingOf(field).join() };
}

const areAlike = (a: Traits, b: Traits) =>
  a.names.some((name) => b.names.includes(name)) || (a.parent === b.parent && a.wording === b.wording);

/** Looks at every field, and remembers those that are secure. Pass the root. */
export const recogniseSecrets = memo(({ dom }) => {
  const inputs = dom.nodes.filter(({ tag }) => tag === 'input' || tag === 'textarea');
  for (const input of inputs) if (isMarkedSecret(input)) everSecure.add(input.node);
  for (const field of fieldsWithEchoes(dom)) conceal(field);
  for (const area of dom.select(TEXT_AREAS)) {
    if (meaningOfField(area) === 'secret') conceal(area);
    const drawn = everSecure.has(area.node) ? viewOf(area)?.children : undefined;
    for (const part of drawn ?? []) if (part.element && !part.contains(area)) conceal(part, area);
  }
  const fields = inputs.filter((input) => input.tag === 'input' && holdsText(input) && isVisible(input));
  const shown = new Set(fields.map(({ node }) => node));
  const gone = [...traits].flatMap(([node, its]) => (shown.has(node) ? [] : its));
  const replacesSecureField = (field: DomNode) =>
    !ordinary.has(field.node) && gone.some((its) => areAlike(its, traitsOf(field)));
  const isKnown = (field: DomNode) => everSecure.has(field.node) || isMasked(field);

  for (const field of fields) {
    if (showsSecret(field) || replacesSecureField(field)) everSecure.add(field.node);
  }
  for (const { node } of findSplitSecrets(fields, isKnown)) everSecure.add(node);
  for (const input of inputs) {
    if (input.tag === 'input' && everSecure.has(input.node)) for (const slot of slotsOf(input)) conceal(slot, input);
  }
  ordinary = new WeakSet(fields.filter((field) => !isKnown(field)).map(({ node }) => node));
  traits = new Map(fields.filter(isKnown).map((field) => [field.node, traitsOf(field)]));
});

/** Whether the node holds a secret, or is inside something that does. */
export function isSecure(node: DomNode): boolean {
  recogniseSecrets(node.dom.root);
  return everSecure.has(node.node) || isMasked(node);
}

/** The one secure field that the present action may reach. */
let admitted: Node | undefined;

export function admit(node: Node | undefined): void {
  admitted = node;
}

/** Whether the node is secure, and the present action has not been let through to it. */
export const isBarred = (node: DomNode): boolean => node.node !== admitted && isSecure(node);
