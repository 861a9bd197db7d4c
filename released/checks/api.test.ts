import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { breakingChanges } from './compatibility.ts';
import { declarationsIn, pairExports } from './declarations.ts';
import { RELEASED, readReleased } from './fixtures.ts';

const modules = readdirSync(path.join(RELEASED, 'api'))
  .filter((file) => file.endsWith('.api.md'))
  .map((file) => {
    const entryPoint = path.basename(file, '.api.md').replaceAll('.', '/');
    const released = declarationsIn(readReleased(`api/${file}`));
    return { entryPoint, released, present: `export * from '@computer-exec/${entryPoint}';` };
  });
const { checker, exports, errors } = pairExports(modules);

test('the released reports and the present entry points compile', () => {
  expect(errors).toEqual([]);
  expect(new Set(exports.map(({ entryPoint }) => entryPoint)).size).toBe(17);
});

test.each(modules)('$entryPoint still exports its released values at run time', async ({ entryPoint }) => {
  const present = await import(`@computer-exec/${entryPoint}`);
  const values = exports.filter((each) => each.entryPoint === entryPoint && each.isValue);
  expect(values.map(({ name }) => name).filter((name) => present[name] === undefined)).toEqual([]);
});

test('the present types can stand in for the released ones', () => {
  expect(breakingChanges(checker, exports)).toEqual([]);
});
