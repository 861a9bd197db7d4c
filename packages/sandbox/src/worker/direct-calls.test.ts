import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import { expect, test } from 'vitest';
import { DirectCalls } from './direct-calls.ts';

const wasmMemory = new WebAssembly.Memory({ initial: 256, maximum: 256 });
const context = (await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }))).newContext();
const calls = new DirectCalls(context);
const evaluate = (code: string) => context.evalCode(code).unwrap();

const keepInJob = evaluate('(value) => Promise.resolve().then(() => { globalThis.kept = value; })');
const showKept = evaluate('() => JSON.stringify(globalThis.kept)');

function roundTrip(value: unknown): unknown {
  calls.give(keepInJob, value);
  calls.runJobs();
  return JSON.parse(calls.ask(showKept));
}

test('a value goes in, a job runs, and the text comes back unchanged', () => {
  const value = { texts: ['', 'a\0b', 'é', '語', '😀', '\ud83d'], number: 0.5 };
  expect(roundTrip(value)).toEqual(value);
});

test('calls free what they allocate, so more can pass through the heap than it holds', () => {
  const text = 'é'.repeat(100_000);
  for (let count = 0; count < 200; count++) expect(roundTrip(text)).toBe(text);
});

test('what a function throws is thrown to its caller', () => {
  const fail = evaluate('() => { throw new TypeError("no") }');
  expect(() => calls.give(fail, 1)).toThrow('no');
  expect(() => calls.ask(fail)).toThrow('no');
});

test.each(['new Error("no")', 'null'])('a job that throws %s is not taken for a success', (thrown) => {
  evaluate(`{
    const fail = () => { throw ${thrown}; };
    const promise = Promise.resolve();
    promise.constructor = { [Symbol.species]: function (start) { start(fail, fail); } };
    promise.then(() => {});
  }`);
  expect(() => calls.runJobs()).toThrow();
});
