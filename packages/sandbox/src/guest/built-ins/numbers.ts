import { defineMethod } from './define.ts';
import { type AskNode, listOf } from './node.ts';

/** The language leaves their last digit to the engine. */
const APPROXIMATE =
  'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow sin sinh tan tanh';

/** Leaves to Node the arithmetic that QuickJS rounds differently, and mends `BigInt.asUintN`. */
export function replaceArithmetic(ask: AskNode): void {
  for (const name of APPROXIMATE.split(' ')) {
    // Only the arguments that count are sent: `list.map(Math.log)` also passes the whole list, for each item.
    const count: number | undefined = name === 'hypot' ? undefined : Reflect.get(Math, name).length;
    defineMethod(Math, name, (...args: number[]) => ask('Math', name, listOf(args.slice(0, count))));
  }

  const { toString: toDigits, valueOf: unwrap } = Number.prototype;
  defineMethod(Number.prototype, 'toString', function (this: number, radix: number | undefined) {
    const number = unwrap.call(this);
    const isExact = radix === undefined || radix === 10 || Number.isSafeInteger(number);
    return isExact ? toDigits.call(number, radix) : ask('Number', 'toString', listOf([number, radix]));
  });

  const { parseInt: parseDigits } = Number;
  defineMethod(Number, 'parseInt', (value: unknown, radix: number | undefined) => {
    const text = `${value}`;
    const number = parseDigits(text, radix);
    const isRounded = number > Number.MAX_SAFE_INTEGER || number < Number.MIN_SAFE_INTEGER;
    return isRounded ? ask('Number', 'parseInt', listOf([text, radix])) : number;
  });
  globalThis.parseInt = Number.parseInt;

  // The engine's own can give a negative number.
  const { asUintN } = BigInt;
  defineMethod(BigInt, 'asUintN', (bits: number, value: bigint) => {
    const low = asUintN(bits, value);
    return low < 0n ? low + (1n << BigInt(Math.trunc(bits))) : low;
  });
}
