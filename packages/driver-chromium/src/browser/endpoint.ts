import { validateHeaderName, validateHeaderValue } from 'node:http';
import { unescape as percentDecode } from 'node:querystring';
import { withScheme } from '@computer-exec/utils';
import { BROWSER_NAMES } from './own-browser.ts';

/** Any part of an endpoint but its host can be a secret. Only `name` may be shown. */
export interface Endpoint {
  /** The host and port, or the word for a person's own browser. */
  name: string;
  /** Absent for such a word. Its user and password have been moved to `headers`. */
  url?: URL;
  headers: Record<string, string>;
}

const MALFORMED = `That is not a debugging endpoint. Give an address such as 127.0.0.1:9222 or wss://host/path, with any password percent-encoded, or one of: ${BROWSER_NAMES.join(', ')}.`;

function checked([name, value]: [string, string]): [string, string] {
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  } catch {
    throw new Error('A header for the debugging endpoint has a character that HTTP does not allow.');
  }
  return [name.toLowerCase(), value];
}

export function parseEndpoint(text: string, given: Readonly<Record<string, string>> = {}): Endpoint {
  const headers = Object.fromEntries(Object.entries(given).map(checked));
  const word = text.trim().toLowerCase();
  if (BROWSER_NAMES.includes(word)) return { name: word, headers: {} };
  const address = withScheme(text, /[@?]/.test(text) || Object.keys(headers).length > 0);
  if (!/^(http|ws)s?:\/\//i.test(address) || !URL.canParse(address)) throw new Error(MALFORMED);
  const url = new URL(address);
  // A password with a bare `/` or `#` ends the host early, and what is taken for that is a part of the secret.
  if (`${url.pathname}${url.hash}`.includes('@')) throw new Error(MALFORMED);
  if (url.username || url.password) {
    const pair = `${percentDecode(url.username)}:${percentDecode(url.password)}`;
    headers.authorization ??= `Basic ${Buffer.from(pair).toString('base64')}`;
  }
  Object.assign(url, { username: '', password: '', hash: '' });
  return { name: url.host, url, headers };
}

/** What may be shown of a debugging endpoint: its host, or the browser's name. Throws if it is malformed. */
export const describeEndpoint = (endpoint: string, headers?: Readonly<Record<string, string>>): string =>
  parseEndpoint(endpoint, headers).name;
