import { Echoes, HIDDEN } from '@computer-exec/program-api';

/** The same length, with one mark for all that is no letter or digit. */
const withUnderscores = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, (found) => '_'.repeat(found.length));

/** The browser has already replaced some of a name's punctuation, so a secret in it is known by the rest. */
export function withoutSecrets(name: string, secrets: readonly string[]): string {
  return new Echoes(secrets.map((secret) => withUnderscores(secret.trim())))
    .placesIn(withUnderscores(name))
    .reduceRight((rest, { start, end }) => rest.slice(0, start) + HIDDEN + rest.slice(end), name);
}
