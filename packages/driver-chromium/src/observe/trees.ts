import { ifGone } from '../protocol/connection.ts';
import type { Operation } from '../tab/operation.ts';
import { type AxNode, signatureOf } from './accessibility.ts';
import { findChanges } from './changes.ts';
import type { DomDocument, DomNode } from './dom.ts';

/** A document, and its accessibility tree as read just afterwards. */
export interface Reading {
  dom: DomDocument;
  tree: AxNode[];
}

/** Asking for one node costs about as much as this many do in a whole tree. */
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

/**
 * The earlier tree, with those nodes read again whose role or name may have changed. Focus, ticks and selection may be
 * out of date in the others. Undefined if the whole tree has to be read, or would be as quick.
 */
export async function updateTree(
  operation: Operation,
  earlier: Reading,
  dom: DomDocument,
): Promise<AxNode[] | undefined> {
  const changes = findChanges(earlier.dom, dom);
  if (!changes) return undefined;
  const { altered, around, opaque } = changes;
  const asked = [...new Set([...altered, ...around, ...opaque])].filter((node) => !isBlank(node));
  if (asked.length * COST_OF_ONE > dom.nodes.length) return undefined;

  const answers = await Promise.all(asked.map(({ id }) => readAxNode(operation, id))).catch(ifGone);
  if (!answers) return undefined;
  const tree = new Map(earlier.tree.map((ax) => [ax.backendDOMNodeId ?? -1, ax]));
  for (const [at, node] of asked.entries()) {
    const [was, is] = [tree.get(node.id), answers[at]];
    // A change that the DOM did not foretell may have reached other nodes as well.
    const foretold =
      altered.has(node) || (opaque.has(node) ? signatureOf(was) === signatureOf(is) : roleIn(was) === roleIn(is));
    if (!foretold) return undefined;
    if (is) tree.set(node.id, is);
    else tree.delete(node.id);
  }
  return dom.nodes.flatMap((node) => (isBlank(node) ? [] : (tree.get(node.id) ?? [])));
}
