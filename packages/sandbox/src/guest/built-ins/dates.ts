import { define, defineMethod } from './define.ts';
import { toPrimitive } from './describe.ts';
import { type AskNode, listOf } from './node.ts';

const FIELDS = ['Year', 'FullYear', 'Month', 'Date', 'Hours', 'Minutes', 'Seconds', 'Milliseconds'];
const TEXTS = ['String', 'DateString', 'TimeString'];

/** Leaves to Node all of `Date` that depends on the time zone or the locale, and the parsing of text. */
export function replaceLocalDates(ask: AskNode): void {
  const EngineDate = Date;
  const { prototype, now, UTC } = EngineDate;
  const { getTime, setTime } = prototype;
  const call = <Value>(date: Date, name: string, args: unknown[]) =>
    ask<Value>('Date', name, listOf([getTime.call(date), ...args]));
  const parse = (text: unknown) => ask<number>('Date', 'parse', listOf([`${text}`]));

  for (const name of [...FIELDS, 'Day', 'TimezoneOffset']
    .map((field) => `get${field}`)
    .concat(TEXTS.map((text) => `to${text}`))) {
    defineMethod(prototype, name, function (this: Date) {
      return call(this, name, []);
    });
  }
  for (const name of TEXTS.map((text) => `toLocale${text}`)) {
    defineMethod(prototype, name, function (this: Date, locales: unknown, options: unknown) {
      return call(this, name, [locales, options]);
    });
  }
  for (const name of FIELDS.map((field) => `set${field}`)) {
    defineMethod(prototype, name, function (this: Date, ...args: unknown[]) {
      return setTime.call(this, call(this, name, args));
    });
  }

  function timeOf(args: unknown[]): unknown {
    if (args.length === 0) return now();
    if (args.length > 1) return ask('Date', 'constructor', listOf(args));
    const value = args[0] instanceof EngineDate ? args[0] : toPrimitive(args[0], 'default');
    return typeof value === 'string' ? parse(value) : value;
  }

  function LocalDate(...args: unknown[]): unknown {
    return new.target
      ? Reflect.construct(EngineDate, [timeOf(args)], new.target)
      : call(new EngineDate(), 'toString', []);
  }
  Object.defineProperty(LocalDate, 'prototype', { value: prototype, writable: false });
  define(LocalDate, 'now', now);
  define(LocalDate, 'UTC', UTC);
  defineMethod(LocalDate, 'parse', parse);
  define(prototype, 'constructor', LocalDate);
  defineMethod(globalThis, 'Date', LocalDate);
}
