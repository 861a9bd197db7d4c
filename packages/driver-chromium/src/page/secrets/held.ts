// The secrets that the host holds, as this document knows them while a grant lasts.
import { Echoes, HIDDEN } from '@computer-exec/program-api';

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

/**
 * Where these texts of a document show secrets, by their indexes. Markup can split a secret, as a search's highlight
 * does, so they are searched as one.
 */
export function findEchoes(pieces: string[]): Map<number, Echo[]> {
  const found = new Map<number, Echo[]>();
  let [index, offset] = [0, 0];
  for (const { start, end } of echoes.placesIn(pieces.join(''))) {
    for (; index < pieces.length; index++) {
      const length = pieces[index]?.length ?? 0;
      const part = {
        start: Math.max(0, start - offset),
        end: Math.min(length, end - offset),
        isFirst: start >= offset,
      };
      if (part.start < part.end) found.set(index, [...(found.get(index) ?? []), part]);
      if (offset + length >= end) break;
      offset += length;
    }
  }
  return found;
}

/** A text with a mark in place of each of these. */
export function withoutEchoes(text: string, parts: Echo[] = []): string {
  const hide = (rest: string, { start, end, isFirst }: Echo) =>
    rest.slice(0, start) + (isFirst ? HIDDEN : '') + rest.slice(end);
  return parts.reduceRight(hide, text);
}
