// Held secrets are hidden first here, since what is left of one that has been cut or rewritten is not recognised.
import { shownAddress } from '@computer-exec/driver-kit';
import type { Echoes } from '@computer-exec/program-api';
import type { Protocol } from 'devtools-protocol';
import { MAX_URL_LENGTH } from '../common/limits.ts';
import { isAccessKey } from '../common/secret-values.ts';

/** An address as it may be shown. A very long one loses its query, or its path too, and ends in an ellipsis. */
export function shownUrl(url: string, echoes: Echoes): string {
  const shown = shownAddress(echoes.hide(url), isAccessKey);
  if (shown.length <= MAX_URL_LENGTH) return shown;
  const path = shown.replace(/[?#].*/s, '');
  return `${path.length <= MAX_URL_LENGTH ? path : new URL(path).origin}…`;
}

/** A page can put its address in its title. */
export const shownTitle = (title: string, echoes: Echoes): string =>
  echoes.hide(title).replace(/\S+/g, (word) => (/[/?#]/.test(word) ? shownAddress(word, isAccessKey) : word));

/** An untitled tab has its URL as its title. The query is removed, as it can hold form data such as a password. */
export function titleOf(target: Protocol.Target.TargetInfo, echoes: Echoes): string {
  const [title, url] = [echoes.hide(target.title), echoes.hide(target.url)];
  const [name = title] = title.split(/[?#]/, 1);
  const isAddress =
    /[?#]/.test(url) && name !== '' && (url.includes(name) || url.includes(encodeURI(name.toWellFormed())));
  return shownTitle(isAddress ? name : title, echoes);
}
