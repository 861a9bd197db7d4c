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
  ['novel/package.json', '{}', 'has no layer'],
])('%s with %s: %s', async (file, source, problem) => {
  const root = await folderWith({ ...manifests, [`packages/${file}`]: source });
  expect(layerProblems(root)).toEqual(problem ? [expect.stringContaining(problem)] : []);
});
