import querystring from 'node:querystring';
import { Echoes, HIDDEN } from '@computer-exec/program-api';
import { parse } from 'content-disposition';

export type Headers = readonly (readonly [name: string, value: string])[];

export function dispositionOf(headers: Headers): { isAttachment: boolean; name: string } {
  const { type, parameters } = parse(headers.find(([name]) => /^content-disposition$/i.test(name))?.[1] ?? '');
  // The browser takes a type that it does not know for an attachment.
  return { isAttachment: /^(?!inline$)[^=]+$/.test(type), name: querystring.unescape(parameters.filename ?? '') };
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
