import { shownAddress } from '@computer-exec/driver-kit';
import type { Protocol } from 'devtools-protocol';
import { MAX_URL_LENGTH } from '../limits.ts';
import { isAccessKey } from '../secret-values.ts';

/** An address as it may be shown. A very long one loses its query, or its path too, and ends in an ellipsis. */
export function shownUrl(url: string): string {
  const shown = shownAddress(url, isAccessKey);
  if (shown.length <= MAX_URL_LENGTH) return shown;
  // A cut at a fixed length could leave half of a held secret, which would then not be recognised.
  const path = shown.replace(/[?#].*/s, '');
  return `${path.length <= MAX_URL_LENGTH ? path : new URL(path).origin}…`;
}

/** A page can put its address in its title. */
export const shownTitle = (title: string): string =>
  title.replace(/\S+/g, (word) => (/[/?#]/.test(word) ? shownAddress(word, isAccessKey) : word));

/** An untitled tab has its URL as its title. The query is removed, as it can hold form data such as a password. */
export function titleOf({ title, url }: Protocol.Target.TargetInfo): string {
  const [name = title] = title.split(/[?#]/, 1);
  const isAddress =
    /[?#]/.test(url) && name !== '' && (url.includes(name) || url.includes(encodeURI(name.toWellFormed())));
  return shownTitle(isAddress ? name : title);
}
