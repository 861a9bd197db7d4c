// Any part of an address can be a secret, so none of these errors repeats what was typed, as commander's own would.
import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { withScheme } from '@computer-exec/utils';
import { UsageError } from './usage.ts';

export const PAGE_EXAMPLES = 'an address such as localhost:3000 or https://example.com, or a file:// URL';
export const ORIGIN_EXAMPLES = 'an origin such as localhost:3000 or https://example.com';

function wholeAddress(text: string, schemes: RegExp): string | undefined {
  const address = withScheme(text);
  return schemes.test(address) && URL.canParse(address) ? address : undefined;
}

/** These two give the whole URL for what a person has typed, or undefined if it is none. */
export const pageAddress = (text: string) => wholeAddress(text, /^(https?|file):/i);
export const originAddress = (text: string) => (text.includes('*') ? undefined : wholeAddress(text, /^https?:/i));

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function takeUrl(text: string): string {
  // A name such as index.html would otherwise be looked up as a host.
  if (isFile(text)) throw new UsageError(`That is a file. To open it, give --url ${pathToFileURL(text).href}`);
  const address = pageAddress(text);
  if (address) return address;
  throw new UsageError(`Give --url ${PAGE_EXAMPLES}.`);
}

export function takeOrigin(text: string, earlier: string[] = []): string[] {
  const address = originAddress(text);
  if (address) return [...earlier, address];
  throw new UsageError(`Give --allow-origin ${ORIGIN_EXAMPLES}, with no wildcard.`);
}
