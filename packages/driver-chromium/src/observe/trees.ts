import { ifGone } from '../protocol/connection.ts';
import { IsolatedWorld } from '../tab/isolated-world.ts';
import type { Operation } from '../tab/operation.ts';
import { type AxNode, property, signatureOf } from './accessibility.ts';
import { findChanges } from './changes.ts';
import type { DomDocument, DomNode } from './dom.ts';
import type { FrameDocument } from './frames.ts';
import type { Reading } from './registry.ts';

/** Fetching one node by itself costs about as much as this many nodes of a full tree. */
const COST_OF_ONE = 5;

export async function readAxNode(operation: Operation, backendNodeId: number): Promise<AxNode | undefined> {
  const { nodes } = await operation.send('Accessibility.getPartialAXTree', { backendNodeId, fetchRelatives: false });
  return nodes.find((ax) => ax.backendDOMNodeId === backendNodeId);
}

export async function readTree(operation: Operation, frameId?: string): Promise<AxNode[]> {
  const { nodes } = await operation.send('Accessibility.getFullAXTree', { frameId });
  // These only repeat their text node, line by line.
  return nodes.filter(({ role }) => role?.value !== 'InlineTextBox');
}

const isBlank = ({ tag, text, layout }: DomNode) => tag === '#comment' || (tag === '#text' && !layout && !text.trim());
const roleIn = (ax: AxNode | undefined) => (ax?.ignored === false ? ax.role?.value : undefined);
const identityIn = (ax: AxNode | undefined) => `${signatureOf(ax)} ${property(ax, 'disabled')}`;

const STATES = ['focused', 'checked', 'pressed', 'selected', 'expanded'];
const STATEFUL_TAGS = /^(input|select|textarea|fieldset|output|img|area|video|audio|object|embed|iframe|frame)$/;
const STATEFUL_ATTRIBUTES = ['aria-invalid', 'popovertarget', 'commandfor', 'interestfor'];

/** Whether something about the node can change unnoticed, such as its validity or a picture's loading. */
const hasState = ({ tag, attributes, inShadow }: DomNode, ax: AxNode | undefined) =>
  inShadow ||
  STATEFUL_TAGS.test(tag) ||
  /^(option|tab|treeitem)$/.test(roleIn(ax)) ||
  ax?.properties?.some(({ name }) => STATES.includes(name)) ||
  (attributes.size > 0 && STATEFUL_ATTRIBUTES.some((name) => attributes.has(name)));

async function findFocused(operation: Operation, world: IsolatedWorld, dom: DomDocument): Promise<DomNode | undefined> {
  const holder = await world.find('focusHolder');
  if (!holder) return undefined;
  const { node } = await operation.send('DOM.describeNode', { objectId: holder.objectId });
  return dom.byId.get(node.backendNodeId);
}

/**
 * The earlier tree, with the nodes that may have changed fetched again. `forTarget` skips those that could differ only
 * in state. Returns undefined if the whole tree must be read, or that would be as quick. A changed node can affect a
 * distant one in ways that `findChanges` misses, so a changed DOM is patched only with `forTarget`: the element that is
 * then found is checked again before the action.
 */
export async function updateTree(
  outer: Operation,
  { frame, dom }: FrameDocument,
  earlier: Reading,
  forTarget: boolean,
): Promise<AxNode[] | undefined> {
  const operation = outer.in(frame);
  const changes = findChanges(earlier.dom, dom);
  if (!changes) return undefined;
  const { altered, around, namedElsewhere } = changes;
  if (!forTarget && altered.size + around.size > 0) return undefined;
  const tree = new Map(earlier.tree.map((ax) => [ax.backendDOMNodeId ?? -1, ax]));
  const stateful = dom.nodes.filter((node) =>
    forTarget ? property(tree.get(node.id), 'focused') : hasState(node, tree.get(node.id)),
  );
  const wanted = new Set([...altered, ...around, ...namedElsewhere, ...stateful].filter((node) => !isBlank(node)));
  if (wanted.size * COST_OF_ONE > dom.nodes.length) return undefined;
  // An element that is focusable only by `tabindex` takes its name from its content while it has the focus.
  const focusMatters = !forTarget || dom.nodes.some(({ attributes }) => attributes.has('tabindex'));
  const focused = focusMatters && (await findFocused(operation, await IsolatedWorld.of(operation, frame), dom));
  if (focused) wanted.add(focused);

  const asked = [...wanted];
  const answers = await Promise.all(asked.map(({ id }) => readAxNode(operation, id))).catch(ifGone);
  if (!answers) return undefined;
  for (const [at, node] of asked.entries()) {
    const [was, is] = [tree.get(node.id), answers[at]];
    // A change that the DOM comparison did not predict may have affected other nodes too.
    const read = around.has(node) && !namedElsewhere.has(node) ? roleIn : identityIn;
    if (!altered.has(node) && read(was) !== read(is)) return undefined;
    if (is) tree.set(node.id, is);
    else tree.delete(node.id);
  }
  return dom.nodes.flatMap((node) => (isBlank(node) ? [] : (tree.get(node.id) ?? [])));
}
