import type { Collation } from './collation.ts';
import { defineMethod } from './define.ts';
import { type AskNode, listOf } from './node.ts';
import { setupOf } from './setup.ts';

function textOf(receiver: unknown, method: string): string {
  if (receiver === undefined || receiver === null)
    throw new TypeError(`String.prototype.${method} called on null or undefined`);
  return `${receiver}`;
}

/** Leaves to Node the methods of numbers, strings and arrays that take a locale. */
export function replaceLocaleMethods(ask: AskNode, collation: Collation): void {
  for (const prototype of [Number.prototype, BigInt.prototype]) {
    const unwrap: () => unknown = prototype.valueOf;
    defineMethod(prototype, 'toLocaleString', function (this: unknown, ...[locales, options]: unknown[]) {
      return ask('NumberFormat', 'format', listOf([unwrap.call(this)]), setupOf(locales, options));
    });
  }

  defineMethod(
    String.prototype,
    'localeCompare',
    function (this: unknown, other: unknown, locales: unknown, options: unknown) {
      return collation.compare(textOf(this, 'localeCompare'), `${other}`, setupOf(locales, options));
    },
  );
  for (const name of ['toLocaleUpperCase', 'toLocaleLowerCase']) {
    defineMethod(String.prototype, name, function (this: unknown, locales: unknown) {
      return ask('String', name, listOf([textOf(this, name), locales]));
    });
  }

  // The engine's own do not pass their arguments on to the items.
  type Item = { toLocaleString(locales: unknown, options: unknown): unknown } | null | undefined;
  const joining = new Set<unknown>();
  for (const prototype of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) {
    defineMethod(prototype, 'toLocaleString', function (this: ArrayLike<Item>, locales: unknown, options: unknown) {
      if (joining.has(this)) return '';
      joining.add(this);
      try {
        return Array.from(this, (item) =>
          item === undefined || item === null ? '' : `${item.toLocaleString(locales, options)}`,
        ).join();
      } finally {
        joining.delete(this);
      }
    });
  }
}
