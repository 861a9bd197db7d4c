import { expect, test } from 'vitest';
import { readFromRoot } from './browser.ts';

test('each snippet of the embedding guide is the type-checked file that it names', async () => {
  const snippets = [...(await readFromRoot('docs/embedding.md')).matchAll(/(?:<!-- (\S+) -->\n\n)?```ts\n(.*?)```/gs)];
  expect(snippets).toHaveLength(6);
  for (const [, file, code] of snippets) expect(code, file).toBe(await readFromRoot(file));
});
