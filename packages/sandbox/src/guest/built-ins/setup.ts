import { isObject } from './describe.ts';
import { listOf } from './node.ts';

const { getPrototypeOf, keys, prototype: plainPrototype } = Object;

/** A locale or its options, as they were when last written out. */
interface Seen {
  /** A primitive as it is. For an object, something that no primitive equals. */
  value: unknown;
  /** For a plain object or array of primitives: its prototype, then each name and value. */
  parts: unknown[];
}

let last = { locales: see(undefined), options: see(undefined), setup: '' };

/** `listOf([locales, options])`. A loop or a sort passes equal ones each time, and comparing is quicker than writing. */
export function setupOf(locales: unknown, options: unknown): string {
  if (locales === undefined && options === undefined) return '';
  if (!isSame(locales, last.locales) || !isSame(options, last.options))
    last = { locales: see(locales), options: see(options), setup: listOf([locales, options]) };
  return last.setup;
}

function see(value: unknown): Seen {
  if (!isObject(value)) return { value, parts: [] };
  const prototype = getPrototypeOf(value);
  const fields = prototype === plainPrototype || prototype === Array.prototype ? Object.entries(value) : undefined;
  const isPlain = fields?.every(([, field]) => !isObject(field));
  return { value: plainPrototype, parts: fields && isPlain ? [prototype, ...fields.flat()] : [] };
}

function isSame(value: unknown, { value: seen, parts }: Seen): boolean {
  if (typeof value !== 'object' || value === null) return value === seen;
  if (getPrototypeOf(value) !== parts[0]) return false;
  const names = keys(value);
  for (let index = 0; index < names.length; index++) {
    const name = names[index] as keyof object;
    if (name !== parts[2 * index + 1] || value[name] !== parts[2 * index + 2]) return false;
  }
  return 2 * names.length + 1 === parts.length;
}
