import querystring from 'node:querystring';
import { Echoes, HIDDEN } from '@computer-exec/program-api';
import { parse } from 'content-disposition';

export type Headers = readonly (readonly [name: string, value: string])[];

/** A mail header's encoded word (RFC 2047), which some servers send and the browser takes. */
const ENCODED_WORD = /=\?([\w-]+)\?([bq])\?([^?]*)\?=(?:\s+(?==\?))?/gi;

function decodeWord(word: string, charset: string, encoding: string, text: string): string {
  const bytes = /b/i.test(encoding)
    ? Buffer.from(text, 'base64')
    : Buffer.from(
        text.replaceAll('_', ' ').replace(/=([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))),
        'latin1',
      );
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    return word;
  }
}

export function dispositionOf(headers: Headers): { isAttachment: boolean; name: string } {
  // The protocol joins a repeated header's values with line ends.
  const [header = ''] = headers.find(([name]) => /^content-disposition$/i.test(name))?.[1].split('\n') ?? [];
  // The browser takes a header with no type for an inline one, and a type that it does not know for an attachment.
  const { type, parameters } = parse(/^[^;]*=/.test(header) ? `inline; ${header}` : header);
  const name = querystring.unescape(parameters.filename ?? '').replace(ENCODED_WORD, decodeWord);
  return { isAttachment: type !== '' && type !== 'inline', name };
}

/** The name that the server gives, or else the link, or else the address. Empty if the browser has to make one up. */
export function suggestedName(url: string, headers: Headers, linkName = ''): string {
  const inAddress = /^(https?|file):/.test(url) ? (new URL(url).pathname.split('/').at(-1) ?? '') : '';
  return dispositionOf(headers).name || linkName || querystring.unescape(inAddress);
}

/** The same length, with one mark for all that is no letter or digit. */
const withUnderscores = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, (found) => '_'.repeat(found.length));

/** The browser has already replaced some of a name's punctuation, so a secret in it is known by the rest. */
export function withoutSecrets(name: string, secrets: readonly string[]): string {
  return new Echoes(secrets.map((secret) => withUnderscores(secret.trim())))
    .placesIn(withUnderscores(name))
    .reduceRight((rest, { start, end }) => rest.slice(0, start) + HIDDEN + rest.slice(end), name);
}
