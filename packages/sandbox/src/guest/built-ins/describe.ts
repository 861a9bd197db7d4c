import type { Described, DescribedObject } from '../../built-in-calls.ts';

const { getTime } = Date.prototype;
const { toString: plainToString, valueOf: plainValueOf } = Object.prototype;

export const isObject = (value: unknown): value is object => Object(value) === value;

/** The language's own conversion, which it offers no function for. */
export function toPrimitive(value: unknown, hint: 'default' | 'number' | 'string'): unknown {
  if (!isObject(value)) return value;
  const names = hint === 'string' ? ['toString', 'valueOf'] : ['valueOf', 'toString'];
  for (const name of Symbol.toPrimitive in value ? [Symbol.toPrimitive] : names) {
    const convert: unknown = Reflect.get(value, name);
    const result =
      typeof convert === 'function' ? convert.apply(value, name === Symbol.toPrimitive ? [hint] : []) : value;
    if (!isObject(result)) return result;
  }
  throw new TypeError('Cannot convert object to primitive value');
}

/** Describes an argument. No built-in looks further into one than its own fields or items. */
export function describe(value: unknown, nested = false): Described {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  if (typeof value === 'number') {
    if (Object.is(value, -0)) return { is: 'number', text: '-0' };
    return Number.isFinite(value) ? value : { is: 'number', text: `${value}` };
  }
  if (typeof value === 'bigint') return { is: 'bigint', text: `${value}` };
  if (!isObject(value)) return { is: value === undefined ? 'undefined' : 'symbol' };
  if (value instanceof Date) return { is: 'date', text: `${getTime.call(value)}` };
  if (Reflect.get(value, Symbol.toStringTag) === 'Intl.Locale') return { is: 'locale', text: `${value}` };
  if (Array.isArray(value) && !nested) return { is: 'array', items: describeItems(value) };
  return describeObject(value, nested);
}

const describeItems = (items: Iterable<unknown>) => Array.from(items, (item) => describe(item, true));

function describeObject(value: object, nested: boolean): DescribedObject {
  const described: DescribedObject = { is: 'object', fields: [] };
  const convertsItself = value.toString !== plainToString || value.valueOf !== plainValueOf;
  if (Symbol.toPrimitive in value || (convertsItself && 'toString' in value))
    described.primitives = [describe(toPrimitive(value, 'string')), describe(toPrimitive(value, 'number'))];
  if (nested) return described;
  if (Symbol.iterator in value) described.items = describeItems(value as Iterable<unknown>);
  for (const name in value) described.fields.push([name, describe(Reflect.get(value, name), true)]);
  return described;
}
