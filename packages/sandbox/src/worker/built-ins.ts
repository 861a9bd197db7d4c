// Computes the built-ins that the guest leaves to Node. A script can tamper with how a call is written, so nothing in
// one is trusted: it can name only the members listed here.
import {
  type Answer,
  type Callee,
  type Described,
  type IntlShape,
  MAX_CALL_LENGTH,
  type Segment,
  TOO_LONG,
} from '../built-in-calls.ts';
import { revive } from './revive.ts';

type BuiltIn = (...args: unknown[]) => unknown;

const MAX_CACHED = 128;
const MAX_CACHED_LENGTH = 2048;
/** V8 does not count the memory that ICU holds for its objects, so it would let their garbage grow to gigabytes. */
const COLLECT_AFTER_BYTES = 16 * 1024 * 1024;
/** About the size of the largest such object, a date format. */
const ICU_OBJECT_BYTES = 48 * 1024;

const cache = new Map<string, BuiltIn>();
let garbageBytes = 0;

/** Answers one call. See `built-in-calls.ts`. */
export function compute(call: string): string | number {
  let answer: Answer;
  try {
    const lineEnd = call.indexOf('\n');
    const args: Described[] = JSON.parse(call.slice(lineEnd));
    const value = builtInFor(call.slice(0, lineEnd))(...args.map(revive));
    if (typeof value === 'number') return value;
    answer = value instanceof Intl.Locale ? { locale: value.toString() } : { value };
  } catch (error) {
    const { name, message } = error as Error;
    answer = { error: { name, message } };
  }
  const text = JSON.stringify(answer);
  return text.length <= MAX_CALL_LENGTH ? text : JSON.stringify({ error: { name: 'RangeError', message: TOO_LONG } });
}

function builtInFor(callee: string): BuiltIn {
  const cached = cache.get(callee);
  if (cached) return cached;
  countGarbage(callee.length);
  const parsed: Callee = JSON.parse(callee);
  const builtIn = find(parsed);
  if (cache.size >= MAX_CACHED) cache.clear();
  // Written afresh, since a slice keeps the whole of its call in memory.
  if (callee.length <= MAX_CACHED_LENGTH) cache.set(Buffer.from(callee).toString(), builtIn);
  return builtIn;
}

/** Call for each ICU object that is made, with the length of the text that it holds. */
function countGarbage(length = 0): void {
  garbageBytes += ICU_OBJECT_BYTES + 2 * length;
  if (garbageBytes < COLLECT_AFTER_BYTES) return;
  garbageBytes = 0;
  globalThis.gc?.();
}

function find([owner, member, ...setup]: Callee): BuiltIn {
  if (owner === 'Date') return dateMember(member);
  if (owner === 'String' && /^toLocale(Upper|Lower)Case$/.test(member))
    return (text, locales) => own(String.prototype, member).call(text, locales);
  if (owner === 'Math') return own(Math, member);
  if (owner === 'Number' && member === 'parseInt') return own(Number, member);
  if (owner === 'Number' && member === 'toString')
    return (number, radix) => own(Number.prototype, member).call(number, radix);
  if (owner === 'Intl') return member === 'shape' ? intlShape : own(Intl, /^[a-z]/.test(member) ? member : '');
  return intlMember(own(Intl, owner), member, setup.map(revive));
}

function dateMember(member: string): BuiltIn {
  if (member === 'constructor') return (...args) => Reflect.construct(Date, args).getTime();
  if (member === 'parse') return own(Date, member);
  const method = own(Date.prototype, member);
  const makesFormat = member.startsWith('toLocale');
  return (time, ...args) => {
    if (makesFormat) countGarbage();
    return method.apply(new Date(Number(time)), args);
  };
}

function intlMember(IntlClass: BuiltIn, member: string, setup: unknown[]): BuiltIn {
  if (member === 'supportedLocalesOf') return own(IntlClass, member);
  const instance = Reflect.construct(IntlClass, setup);
  if (member === 'constructor') {
    // Some of the classes may be called without `new`.
    return (withNew) => {
      if (withNew) return;
      countGarbage();
      IntlClass(...setup);
    };
  }
  if (member === 'rank') return (texts) => ranksOf(instance, texts as string[]);
  if (member === 'segment') return (text) => segmentsOf(instance, String(text));
  if (!Object.hasOwn(IntlClass.prototype, member)) throw notBuiltIn();
  const value = instance[member];
  if (typeof value !== 'function') return () => value;
  if (IntlClass !== (Intl.Locale as unknown)) return value.bind(instance);
  return () => {
    countGarbage();
    return value.call(instance);
  };
}

/** Each text's place in the collator's order. Texts that it holds equal share one. */
function ranksOf({ compare }: Intl.Collator, texts: string[]): number[] {
  const sorted = texts.map((text, at) => ({ text, at })).sort((first, second) => compare(first.text, second.text));
  const ranks = texts.map(() => 0);
  let rank = 0;
  for (const [place, { text, at }] of sorted.entries()) {
    if (compare(sorted[place - 1]?.text ?? text, text) !== 0) rank++;
    ranks[at] = rank;
  }
  return ranks;
}

function segmentsOf(segmenter: Intl.Segmenter, text: string): Segment[] {
  countGarbage(text.length);
  return Array.from(segmenter.segment(text), ({ index, isWordLike }) =>
    isWordLike === undefined ? [index] : [index, isWordLike],
  );
}

function intlShape(): IntlShape {
  const names = Object.getOwnPropertyNames(Intl);
  const classes = names
    .filter((name) => own(Intl, name).prototype)
    .map((name) => {
      const IntlClass = own(Intl, name);
      const members = Object.entries(Object.getOwnPropertyDescriptors(IntlClass.prototype));
      return {
        name,
        statics: 'supportedLocalesOf' in IntlClass ? ['supportedLocalesOf'] : [],
        methods: members.filter(([member, { get }]) => !get && member !== 'constructor').map(([member]) => member),
        getters: members.filter(([, { get }]) => get).map(([member]) => member),
      };
    });
  return { functions: names.filter((name) => !own(Intl, name).prototype), classes };
}

const notBuiltIn = () => new TypeError('There is no such built-in.');

/** The owner's own function of this name. An inherited one could lead to `Function`. */
function own(owner: object, name: string): BuiltIn {
  const value: unknown = Object.getOwnPropertyDescriptor(owner, name)?.value;
  if (typeof value !== 'function') throw notBuiltIn();
  return value as BuiltIn;
}
