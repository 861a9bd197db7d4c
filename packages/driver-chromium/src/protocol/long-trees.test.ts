import { paced } from '@computer-exec/utils';
import { expect, test } from 'vitest';
import { isLongTree, parseLongTree } from './long-trees.ts';

test.each([undefined, 'A1'])(
  'a long tree is parsed as JSON is, whatever its names hold (session %s)',
  async (sessionId) => {
    const names = ['},{"nodeId":"7"}', ']}', '[', '\\', '},{', '語'.repeat(300)];
    const nodes = Array.from({ length: 9000 }, (_, at) => ({ nodeId: `${at}`, name: names[at % 6], childIds: [] }));
    const text = JSON.stringify({ id: 3, result: { nodes }, sessionId });
    expect(isLongTree(text)).toBe(true);
    expect([...parseLongTree(text)].length).toBeGreaterThan(2);
    expect(JSON.stringify(await paced(parseLongTree(text)))).toBe(text);
  },
);
