import type { ElementQuery } from '@computer-exec/program-api';
import { foldText, withoutGlyphs } from '@computer-exec/utils';
import { type Dom, type DomNode, FRAME_TAGS } from '../dom/nodes.ts';
import { contextOf } from './context.ts';
import { describe } from './describe.ts';
import { type Entry, entryOf } from './listing.ts';
import { mayHaveRole } from './roles.ts';
import { bareLabel, mayBeLabelled, mayHaveText } from './search.ts';
import { partialValueIn, valueIn } from './values.ts';

const FEW_NODES = 1_000;
const FEW_TO_LABEL = 30;

/** On a small page, to label the few elements of a role is quicker than to search all text. */
function fewWithRole({ nodes }: Dom, role: string): DomNode[] | undefined {
  const found = nodes.length < FEW_NODES ? nodes.filter((node) => mayHaveRole(node, role)) : undefined;
  return found && found.length <= FEW_TO_LABEL ? found : undefined;
}

const entriesOf = (nodes: Iterable<DomNode>) => [...nodes].flatMap((node) => entryOf(node) ?? []);

export function withAncestors(entries: Iterable<Entry>): Set<DomNode> {
  const nodes = new Set<DomNode>();
  for (const entry of entries) {
    for (let at: Entry | undefined = entry; at && !nodes.has(at.node); at = at.parent) nodes.add(at.node);
  }
  return nodes;
}

function withDescendants(entries: Entry[]): Set<DomNode> {
  const nodes = new Set<DomNode>();
  for (const { node } of entries) if (!nodes.has(node)) for (const inner of node.subtree) nodes.add(inner);
  return nodes;
}

const hasLabel = ({ label, rawLabel }: Entry, bare: string) =>
  bareLabel(label) === bare || (rawLabel !== undefined && bareLabel(rawLabel) === bare);

function hasState(entry: Entry, query: ElementQuery): boolean {
  const asked = (['value', 'focused', 'checked', 'selected', 'enabled'] as const).filter(
    (name) => query[name] !== undefined,
  );
  const element = asked.length > 0 ? { ...describe(entry) } : undefined;
  return asked.every((name) => (name === 'focused' ? !!element?.focused : element?.[name]) === query[name]);
}

/**
 * The part of the document that a query needs: matched against this, it finds just what it would in the whole. The
 * matching itself is the host's, so each step here may keep too much but never too little. The `witnesses` are the
 * elements for whose sake another can match: they have its `text`, or are what it or an ancestor `has`.
 */
export function neededFor(
  dom: Dom,
  whole: ElementQuery,
  inFrame: boolean,
): { needed: Set<DomNode>; witnesses: Entry[] } {
  // What a query asks of a descendant may be in a frame, and what it asks of an ancestor may be outside this one.
  const frames = entriesOf(dom.nodes.filter(({ tag }) => FRAME_TAGS.has(tag)));
  const needed = [entriesOf([dom.root]), frames];
  const witnesses: Entry[][] = [];

  function withText(text: string): Entry[] {
    const spellings = [foldText(text), foldText(withoutGlyphs(text) || text)];
    const { holders, spread } = mayHaveText(dom, text);
    const holds = (part: string | undefined) =>
      part !== undefined && spellings.some((wanted) => foldText(part).includes(wanted));
    const own = entriesOf([...holders, ...dom.select('textarea, [role=textbox]')]).filter(
      (entry) =>
        holds(entry.label) ||
        holds(entry.rawLabel) ||
        holds(valueIn(entry.node) ?? partialValueIn(entry.node)) ||
        holds(contextOf(entry)),
    );
    needed.push(own, entriesOf(spread));
    witnesses.push(own);
    return [...own, ...entriesOf(spread)];
  }

  function mayMatch(query: ElementQuery): Entry[] {
    const { role, label, text, within, has, anyOf } = query;
    const outer = within && mayMatch(within);
    const inner = has && mayMatch(has);
    if (inner) witnesses.push(inner);
    const limits = [
      outer && !inFrame && withDescendants(outer),
      inner && withAncestors([...inner, ...frames]),
      anyOf && new Set(anyOf.flatMap(mayMatch).map(({ node }) => node)),
      text !== undefined && withAncestors([...withText(text), ...frames]),
    ].flatMap((limit) => limit || []);
    // The host tries the text before the label, so an element with the text counts whatever its label.
    const wanted = text === undefined && label !== undefined ? bareLabel(label) : undefined;
    const [smallest] = limits.toSorted((a, b) => a.size - b.size);
    const few = smallest && smallest.size < FEW_NODES ? [...smallest] : label && role && fewWithRole(dom, role);
    const pool = few || (label && wanted ? mayBeLabelled(dom, label) : [...(smallest ?? dom.nodes)]);
    const found = entriesOf(
      pool.filter((node) => limits.every((limit) => limit.has(node)) && (!role || mayHaveRole(node, role))),
    ).filter((entry) => (wanted === undefined || hasLabel(entry, wanted)) && hasState(entry, query));
    needed.push(found);
    return found;
  }

  mayMatch(whole);
  return { needed: withAncestors(needed.flat()), witnesses: witnesses.flat() };
}
