import { type AxNode, FIELDS, nameOf, nameOrigin, TOGGLES } from './accessibility.ts';
import { type DomDocument, type DomNode, isInside } from './dom.ts';
import { nameSourcesOf } from './tainted-names.ts';

const LABELABLE = new Set(['select', 'textarea', 'button', 'meter', 'progress', 'output']);
const isLabelable = ({ tag, attributes }: DomNode) =>
  tag === 'input' ? attributes.get('type')?.toLowerCase() !== 'hidden' : LABELABLE.has(tag);
const squeezed = (text: string) => text.replace(/\s+/g, '').toLowerCase();

/** For each node that a drawn `<label>` points at or wraps, that label. The browser ignores some of these pairs. */
export function findLabels(dom: DomDocument, hiddenToo = false): Map<DomNode, DomNode> {
  const labels = new Map<DomNode, DomNode>();
  const drawn = dom.nodes.filter(({ tag, layout }) => tag === 'label' && (hiddenToo || layout?.visible));
  if (drawn.length === 0) return labels;
  const named = new Map<string, DomNode[]>();
  for (const node of dom.nodes) {
    const id = node.attributes.get('id');
    if (id && !named.get(id)?.push(node)) named.set(id, [node]);
  }
  for (const label of drawn) {
    const id = label.attributes.get('for');
    const control =
      id === undefined
        ? dom.nodes.slice(label.index, label.end).find(isLabelable)
        : nearest(label, named.get(id) ?? []);
    if (control && !labels.has(control)) labels.set(control, label);
  }
  return labels;
}

/** Each shadow root has ids of its own, and the snapshot does not say where a root begins. */
function nearest(label: DomNode, candidates: DomNode[]): DomNode | undefined {
  if (candidates.length < 2) return candidates[0];
  for (let around: DomNode | undefined = label; around; around = around.parent) {
    const outer = around;
    const found = candidates.find((candidate) => isInside(candidate, outer));
    if (found) return found;
  }
  return undefined;
}

/** The text nodes that only repeat the name of the field that they label. */
export function findCaptions(
  dom: DomDocument,
  tree: ReadonlyMap<number, AxNode>,
  roles: ReadonlyMap<DomNode, string>,
  unlinkedLabels: ReadonlyMap<DomNode, DomNode>,
): Set<DomNode> {
  const captions = new Set<DomNode>();
  const claim = (label: DomNode, says: (text: DomNode) => boolean) => {
    const texts = dom.nodes.slice(label.index, label.end).filter(({ tag }) => tag === '#text');
    for (const text of texts.filter(says)) captions.add(text);
  };
  for (const label of unlinkedLabels.values()) claim(label, () => true);
  for (const [node, role] of roles) {
    const ax = tree.get(node.id);
    if (!ax || !(FIELDS.has(role) || TOGGLES.has(role) || role === 'listbox')) continue;
    if (nameOrigin(ax) !== 'relatedElement') continue;
    const name = squeezed(nameOf(ax));
    for (const source of nameSourcesOf(ax).flatMap((id) => dom.byId.get(id) ?? [])) {
      // A row's check box is often named after the row's text, which has a use of its own.
      if (source.tag === 'label' || !TOGGLES.has(role)) claim(source, ({ text }) => name.includes(squeezed(text)));
    }
  }
  return captions;
}
