import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant } from 'quickjs-emscripten-core';
import { expect, test } from 'vitest';
import { toBinaryJson } from './binary-json.ts';

const context = (await newQuickJSWASMModuleFromVariant(variant)).newContext();
const stringify = context.evalCode('JSON.stringify').unwrap();

test.each([
  ['constants', [null, true, false, [], {}]],
  ['numbers', [0, -1, 63, 64, 2 ** 31 - 1, -(2 ** 31), 2 ** 31, 2 ** 53, 0.1, -1e300]],
  ['texts', ['', 'a\0b', 'é', 'a№', '😀', '\ud83d', 'x'.repeat(64), `${'x'.repeat(70_000)}語`]],
  ['awkward names', JSON.parse('{"0":1,"4294967295":2,"":3,"length":4,"語":5,"__proto__":{"a":6}}')],
  ['many names', Object.fromEntries(Array.from({ length: 20_000 }, (_, index) => [`name${index}`, [index]]))],
  ['a text alone', 'text'],
])('the engine reads %s as JSON would give them', (_name, value) => {
  const read = context.decodeBinaryJSON(context.newArrayBuffer(toBinaryJson(value).slice().buffer));
  const json = context.getString(context.callFunction(stringify, context.undefined, read).unwrap());
  expect(json).toBe(JSON.stringify(value));
});
