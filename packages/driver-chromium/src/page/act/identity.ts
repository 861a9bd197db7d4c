// Makes sure that an action's element is still the same element, with the same label, in the same row.

import type { Description } from '../../common/packed-elements.ts';
import { observeAll } from '../dom/changes.ts';
import { nodeOf } from '../dom/ids.ts';
import { Dom, type DomNode, memo } from '../dom/nodes.ts';
import { contextOf, rowAround } from '../read/context.ts';
import { describe } from '../read/describe.ts';
import { type Entry, entryOf } from '../read/listing.ts';
import { isBarred } from '../secrets/secure.ts';
import { Refusal } from './refusal.ts';
import { groupWitnesses, testimonyOf, type Witnesses } from './witnesses.ts';

/** The steps of an action share one walk of the document, unless the DOM changes or this much time passes. */
const SHARED_MS = 250;
const MAX_ROW_NODES = 500;

interface Surroundings {
  labels: string;
  pieces: string[];
  witnesses: Witnesses | undefined;
}

let shared: { dom: Dom; since: number } | undefined;
/** The surroundings of the elements from which an action's query has just chosen. */
let chosenAmong = new WeakMap<Node, Surroundings>();
let onChange: ((records: MutationRecord[]) => void) | undefined;

const observer = new MutationObserver(noteChange);

function noteChange(records: MutationRecord[]): void {
  shared = undefined;
  if (onChange) onChange(records);
  else observer.disconnect();
}

function share(dom: Dom): Dom {
  observeAll(observer, dom);
  shared = { dom, since: performance.now() };
  return dom;
}

export function currentDom(): Dom {
  const records = observer.takeRecords();
  if (records.length > 0) noteChange(records);
  return shared && performance.now() - shared.since < SHARED_MS ? shared.dom : share(new Dom());
}

/** Styles can change with no change to the DOM, as they do under the pointer. */
export function lookAfresh(): void {
  shared = undefined;
}

/** Calls the listener after each change to the DOM. There is one at a time. */
export function followChanges(listener: typeof onChange): void {
  onChange = listener;
}

/** The texts and values in a row, drawn or not. They can be secrets, and never leave the page. */
function piecesOf(row: DomNode | undefined): string[] {
  const nodes = row ? row.dom.nodes.slice(row.index, Math.min(row.end, row.index + MAX_ROW_NODES)) : [];
  return nodes.flatMap(({ element, data }) => {
    const isField = element instanceof HTMLInputElement && !/^(checkbox|radio)$/.test(element.type);
    return (isField ? element.value : data).trim() || [];
  });
}

const piecesOnce = memo(piecesOf);

/** What a query can have gone by: the labels of the element's ancestors, its witnesses, and the pieces of its row. */
function surroundingsOf(
  entry: Entry,
  witnesses: Witnesses | undefined,
  piecesOfRow: (row: DomNode) => string[] = piecesOf,
): Surroundings {
  const row = rowAround(entry.node);
  let labels = witnesses ? testimonyOf(entry.node, witnesses) : '';
  for (let at = entry.parent; at; at = at.parent) if (!at.listsText) labels += `${at.label}\n`;
  return { labels, pieces: row ? piecesOfRow(row) : [], witnesses };
}

/** A row may gain something, as under the pointer it gains buttons, but must keep all that it had. */
function isKept(before: Surroundings, now: Surroundings): boolean {
  let kept = 0;
  for (const piece of now.pieces) if (piece === before.pieces[kept]) kept++;
  return before.labels === now.labels && kept >= before.pieces.length;
}

/** Call after each reading, with its entries if an action will choose its target from them. */
export function noteReading(dom: Dom, forAction: Entry[] | undefined, witnesses: Entry[] = []): void {
  const near = groupWitnesses(forAction ? witnesses : []);
  chosenAmong = new WeakMap(
    forAction?.map((entry) => [entry.node.node, surroundingsOf(entry, near(entry.node), piecesOnce)]),
  );
  if (forAction) share(dom);
  else shared = undefined;
}

/** From the first input on, the page may change the row in answer. */
export function forgetRows(): void {
  chosenAmong = new WeakMap();
}

export function entryFor(id: number): Entry | undefined {
  const node = currentDom().of(nodeOf(id));
  return node && entryOf(node);
}

export function requireEntry(id: number): Entry {
  const entry = entryFor(id);
  if (!entry) throw new Refusal({ changed: true });
  return entry;
}

export const isEnabled = (id: number): boolean => entryFor(id)?.enabled === true;

/** Returns a test of whether input for the element would still mean what it does now. */
export function identityTestOf(id: number): () => boolean {
  const node = nodeOf(id);
  const witnesses = node && chosenAmong.get(node)?.witnesses;
  const identify = () => {
    const entry = entryFor(id);
    if (!entry || isBarred(entry.node)) return undefined;
    const around = surroundingsOf(entry, witnesses);
    // Outside a row, only its context tells what it is about.
    const context = around.pieces.length === 0 && contextOf(entry);
    return { own: JSON.stringify([entry.role, entry.rawLabel ?? entry.label, entry.enabled, context]), around };
  };
  const before = identify();
  return () => {
    const now = identify();
    return !!before && !!now && before.own === now.own && isKept(before.around, now.around);
  };
}

/**
 * For a row that the page may rightly alter in answer to input: returns a test of whether a node's row still has the
 * words that this one's begins with.
 */
export function rowTestOf(node: DomNode): (now: DomNode) => boolean {
  const own = new Set(piecesOf(node));
  const first = piecesOf(rowAround(node)).find((piece) => !own.has(piece));
  return (now) => first === undefined || piecesOf(rowAround(now)).includes(first);
}

export const rowChanged = () => new Refusal('is in a row that has changed. Observe again', 'stale_snapshot');

/** The last check. Returns the element as it is now. */
export function check(
  id: number,
  observed: Pick<Description, 'role' | 'label' | 'context'>,
  mayBeDisabled: boolean,
): Description {
  const entry = requireEntry(id);
  if (entry.role === 'iframe') throw new Refusal('takes no actions. Act on an element inside it', 'invalid_action');
  const now = describe(entry);
  if (now.context !== observed.context) now.context = contextOf(entry, true);
  const isSame = now.role === observed.role && now.label === observed.label && now.context === observed.context;
  if (!isSame || isBarred(entry.node) || !(now.enabled || mayBeDisabled)) throw new Refusal({ changed: true, now });
  const before = chosenAmong.get(entry.node.node);
  if (before && !isKept(before, surroundingsOf(entry, before.witnesses))) throw rowChanged();
  return now;
}
