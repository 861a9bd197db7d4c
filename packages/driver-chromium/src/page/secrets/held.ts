// The secrets that the host holds, as this document knows them while a grant lasts.
import { Echoes, HIDDEN } from '@computer-exec/program-api';
import type { Dom, DomNode } from '../dom/nodes.ts';

export let echoes = new Echoes();

export function holdSecrets(secrets: readonly string[]): void {
  echoes = new Echoes(secrets);
}

/** The part of a text node that shows a secret, or a piece of one. */
export interface Echo {
  start: number;
  end: number;
  isFirst: boolean;
}

const known = new WeakMap<Dom, Map<DomNode, Echo[]>>();

/** Markup can split a secret, as a search's highlight does, so all of the document's text is searched as one. */
function findEchoes({ nodes }: Dom): Map<DomNode, Echo[]> {
  const texts = nodes.filter(({ tag }) => tag === '#text');
  const pieces = texts.map(({ node }) => (node as Text).data);
  const found = new Map<DomNode, Echo[]>();
  let [index, offset] = [0, 0];
  for (const { start, end } of echoes.placesIn(pieces.join(''))) {
    for (let text = texts[index]; text; text = texts[++index]) {
      const length = pieces[index]?.length ?? 0;
      const part = {
        start: Math.max(0, start - offset),
        end: Math.min(length, end - offset),
        isFirst: start >= offset,
      };
      if (part.start < part.end) found.set(text, [...(found.get(text) ?? []), part]);
      if (offset + length >= end) break;
      offset += length;
    }
  }
  return found;
}

/** The text nodes that show a held secret. */
export function echoesIn(dom: Dom): Map<DomNode, Echo[]> {
  const found = known.get(dom) ?? (echoes.isActive ? findEchoes(dom) : new Map());
  known.set(dom, found);
  return found;
}

/** A text node's text, with a mark in place of each held secret. */
export function withoutEchoes(node: DomNode, text: string): string {
  const parts = echoesIn(node.dom).get(node) ?? [];
  const hide = (rest: string, { start, end, isFirst }: Echo) =>
    rest.slice(0, start) + (isFirst ? HIDDEN : '') + rest.slice(end);
  return parts.reduceRight(hide, text);
}
