import { expect, test } from 'vitest';
import { folderWith } from '../e2e/fixture.ts';
import { layerProblems } from './layers.mjs';

const manifests = Object.fromEntries(
  ['program-api', 'loader', 'testing', 'tool'].map((name) => [
    `packages/${name}/package.json`,
    '{"exports":{".":"a"}}',
  ]),
);

test.each([
  ['tool/src/a.ts', "import { a } from '@computer-exec/loader'; import 'node:fs'; import './b.ts';", undefined],
  ['loader/src/a.test.ts', "import '@computer-exec/testing';", undefined],
  ['loader/src/a.ts', "import '@computer-exec/testing';", 'not in a lower layer'],
  ['loader/src/a.ts', "import type { A } from '@computer-exec/tool';", 'not in a lower layer'],
  ['loader/src/a.test.ts', "await import('@computer-exec/tool');", 'not in a lower layer'],
  ['tool/src/a.ts', "export { a } from '@computer-exec/loader/src/a.ts';", 'not a public entry point'],
  ['tool/src/a.ts', "import '../../loader/src/a.ts';", 'reaches outside'],
  ['program-api/src/a.ts', "import 'node:fs';", 'brings Node'],
  ['tool/web/a.tsx', "import '../shared/b.ts';", undefined],
  ['tool/web/a.tsx', "import type { B } from '../src/b.ts';", 'which web may not import'],
  ['tool/shared/a.ts', "import '../src/b.ts';", 'which shared may not import'],
  ['novel/package.json', '{}', 'has no layer'],
])('%s with %s: %s', async (file, source, problem) => {
  const root = await folderWith({ ...manifests, [`packages/${file}`]: source });
  expect(layerProblems(root)).toEqual(problem ? [expect.stringContaining(problem)] : []);
});

test('a cycle is named file by file, even if it is only of types, and two ways to one file are no cycle', async () => {
  const root = await folderWith({
    ...manifests,
    'packages/tool/src/a.ts': "import './b.ts'; import './d.ts';",
    'packages/tool/src/b.ts': "export * from './inner/c.ts'; import './d.ts';",
    'packages/tool/src/inner/c.ts': "import type { A } from '../a.ts';",
    'packages/tool/src/d.ts': '',
  });
  const chain = ['a', 'b', 'inner/c', 'a'].map((name) => `packages/tool/src/${name}.ts`).join(' → ');
  expect(layerProblems(root)).toEqual([`An import cycle: ${chain}.`]);
});
