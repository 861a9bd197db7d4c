import type { Described, DescribedObject } from '../built-in-calls.ts';

/** A value that a built-in treats as it would the script's own. It holds none of the script's code. */
export function revive(value: Described): unknown {
  if (typeof value !== 'object' || value === null) return value;
  switch (value.is) {
    case 'undefined':
      return undefined;
    case 'symbol':
      return Symbol();
    case 'number':
      return Number(value.text);
    case 'bigint':
      return BigInt(value.text);
    case 'date':
      return new Date(Number(value.text));
    case 'locale':
      return new Intl.Locale(value.text);
    case 'array':
      return value.items.map(revive);
    case 'object':
      return reviveObject(value);
  }
}

function reviveObject({ fields, items, primitives }: DescribedObject): object {
  return {
    ...Object.fromEntries(fields.map(([name, field]) => [name, revive(field)])),
    ...(items && { [Symbol.iterator]: () => items.map(revive).values() }),
    ...(primitives && { [Symbol.toPrimitive]: (hint: string) => revive(primitives[hint === 'string' ? 0 : 1]) }),
  };
}
