import { expect, test } from 'vitest';
import { breakingChanges } from './compatibility.ts';
import { pairExports } from './declarations.ts';

/** Declarations with a change in them, written `«released→present»`, and what it breaks. */
const CHANGES = [
  ['function f(): void; «→function g(): void;»'],
  ['function f(a: string«→ | number, b?: 1»): void;'],
  ['function f(a: «→readonly »string[], b: «AbortSignal→{ aborted: boolean }»): «void→number»;'],
  ['function f(o: { a?: 1; «→b?: 2» }): { a«?→»: 1; «→b: 2» };'],
  ['«function f<T>(a: T): T[]→const f: <U>(a: U) => U[]»;'],
  ['class C { a(): void; «→b(): void» } function f(c: C): void;'],
  ['interface View { a: 1; «→b: 2» } function f(listener: (view: View) => void): void;'],
  ["type Reason = 'a' | 'b'«→ | 'c'»; function f(): Promise<{ reason?: Reason }>;"],
  ["function f(): { type: 'a' } | { type: 'b' }«→ | { type: 'c' }»;"],
  ["const CODES: readonly ['a', «→'c', »'b'];"],
  ['type Run«→<P = { a: 1 }>» = (program: «{ a: 1 }→P») => void;'],

  ['const a: 1; «function f(): void;→»', 'm no longer exports the value f.'],
  ['«class C {}→const C: new () => {};»', 'm no longer exports the type C.'],
  ['class C { m(a: string« | number→»): void }', 'C.m(a) no longer includes number.'],
  ["class C { constructor(a: «string→'a'») }", 'new C(a) was string, and is "a".'],
  ['class C { «→private »a: 1 }', 'C.a is gone.'],
  ['class C { «→readonly »a: 1 }', 'C.a is now read-only.'],
  ['function f(a: 1«→, b: 2»): void;', 'f needs more arguments.'],
  ['function f(a: 1«, b?: 2→»): void;', 'f(b) is gone.'],
  ['function f(a: «readonly →»1[]): void;', 'f(a) was readonly 1[], and is 1[].'],
  ['function f(a: unknown): «a is 1→boolean»;', 'f no longer narrows its argument.'],
  ['function f(o: { a?: 1; «b?: 2→» }): void;', 'f(o).b is gone.'],
  ['function f(o: { a«?→»: unknown }): void;', 'f(o).a is now required.'],
  ['interface D { a(): void; «→b(): void» } function f(d: D): void;', 'D.b is new and required.'],
  ['function f(): Promise<{ a«→?»: 1 }>;', 'f().a can now be undefined.'],
  ["function f(): 'a' | 'b'« | 'c'→»;", 'f() no longer includes c.'],
  ["function f(): { type: 'a'; «x→y»?: 1 } | { type: 'b' };", 'f().x is gone.'],
];

const side = (source, which) =>
  source.replace(/«(.*?)→(.*?)»/g, which).replace(/\b(?=(?:function|class|interface|const|type) \w)/g, 'export ');
const { checker, exports, errors } = pairExports(
  CHANGES.map(([source], index) => ({
    entryPoint: `m${index}`,
    released: side(source, '$1'),
    present: side(source, '$2'),
  })),
);

test('the declarations compile', () => expect(errors).toEqual([]));

test.each(CHANGES.map(([source, ...problems], index) => [source, problems, `m${index}`]))(
  '%s breaks %j',
  (_, problems, name) => {
    const own = exports.filter(({ entryPoint }) => entryPoint === name).map((each) => ({ ...each, entryPoint: 'm' }));
    expect(breakingChanges(checker, own)).toEqual(problems);
  },
);
