// What follows from an application showing a held secret: secure fields, masks, and text that cannot be selected.
import type { Rect } from '../../common/rects.ts';
import { boxOf } from '../dom/geometry.ts';
import type { Dom, DomNode } from '../dom/nodes.ts';
import { isDrawn } from '../dom/style.ts';
import { isTerminal, viewOf } from '../read/editors.ts';
import { generatedWords } from '../read/generated-text.ts';
import { echoes } from './held.ts';

/** The attributes whose text the browser draws. */
const DRAWN = ['placeholder', 'alt', 'value', 'label'];
/** Letters can reach a little beyond their boxes. */
const MARGIN = 2;

const isEditable = ({ element }: DomNode) => element instanceof HTMLElement && element.isContentEditable;

/** The fields and editors that hold one. An edit there would leave a part that is no longer recognised. */
export function fieldsWithEchoes(dom: Dom): DomNode[] {
  if (!echoes.isActive) return [];
  const holds = ({ element }: DomNode) => echoes.areIn((element as HTMLInputElement).value);
  const fields = dom.select(
    'textarea, input:not([type=submit], [type=button], [type=reset], [type=checkbox], [type=radio])',
  );
  const texts = [...dom.echoes.keys()];
  const editors = texts.flatMap((text) => text.lineage.findLast(isEditable) ?? []);
  // Some editors take their keys in a hidden field. So does a terminal, but no key edits what it has printed.
  const draws = (field: DomNode) => texts.some((text) => viewOf(field)?.contains(text)) && !isTerminal(field);
  return [...fields.filter(holds), ...editors, ...dom.select('textarea, [role=textbox]').filter(draws)];
}

function rangesIn(dom: Dom): Range[] {
  return [...dom.echoes].flatMap(([{ node }, parts]) =>
    parts.map(({ start, end }) => {
      const range = document.createRange();
      const { length } = node as Text;
      range.setStart(node, Math.min(start, length));
      range.setEnd(node, Math.min(end, length));
      return range;
    }),
  );
}

/** The elements that draw one by other means than a text node of their own. */
function drawersIn(dom: Dom): DomNode[] {
  const has = ({ element }: DomNode) => DRAWN.some((name) => echoes.areIn(element?.getAttribute(name)));
  const generated = [...generatedWords(dom.root)].flatMap(([element, words]) =>
    words.some((text) => echoes.areIn(text)) ? (dom.of(element) ?? []) : [],
  );
  const elements = [...dom.nodes.filter(has), ...generated];
  const selects = [...elements, ...dom.echoes.keys()].flatMap(
    (node) => node.above(({ tag }) => tag === 'select') ?? [],
  );
  return [...elements, ...selects].filter(isDrawn);
}

/** Returns the means to measure where the document draws held secrets. */
export function locateEchoes(dom: Dom): () => Rect[] {
  if (!echoes.isActive) return () => [];
  const [ranges, drawers] = [rangesIn(dom), drawersIn(dom)];
  return () =>
    [...ranges.flatMap((range) => [...range.getClientRects()]), ...drawers.flatMap((node) => boxOf(node) ?? [])].map(
      ({ x, y, width, height }) => ({
        x: x - MARGIN,
        y: y - MARGIN,
        width: width + 2 * MARGIN,
        height: height + 2 * MARGIN,
      }),
    );
}

/** Where each selected range begins and ends. */
export function selectedSpans(dom: Dom): [from: Place, to: Place][] {
  const selected = getSelection()?.getComposedRanges({ shadowRoots: dom.shadowRoots }) ?? [];
  return selected.map(({ startContainer, startOffset, endContainer, endOffset }) => [
    placeOf(dom, startContainer, startOffset),
    placeOf(dom, endContainer, endOffset),
  ]);
}

/** Whether the selection has any part of one in it. */
export function selectionHoldsEcho(dom: Dom): boolean {
  return selectedSpans(dom).some(([from, to]) =>
    [...dom.echoes].some(([{ index }, parts]) =>
      parts.some(({ start, end }) => isBefore(from, [index, end]) && isBefore([index, start], to)),
    ),
  );
}

/** A node's index in the tree as it is drawn, and an offset in its text. */
type Place = [index: number, offset: number];

const isBefore = (a: Place, b: Place) => a[0] < b[0] || (a[0] === b[0] && a[1] < b[1]);

function placeOf(dom: Dom, container: Node, offset: number): Place {
  if (container instanceof Text) return [dom.of(container)?.index ?? 0, offset];
  const next = [...container.childNodes].slice(offset).flatMap((child) => dom.of(child) ?? []);
  return [next[0]?.index ?? dom.of(container instanceof ShadowRoot ? container.host : container)?.end ?? 0, 0];
}
