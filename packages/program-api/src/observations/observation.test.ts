import { expect, test } from 'vitest';
import { describeElement } from './observation.ts';

test("an element's role and texts cannot pass for our words", () => {
  expect(describeElement({ role: 'button', label: 'Delete', context: 'Tea' })).toBe('button "Delete" (near "Tea")');
  expect(describeElement({ role: 'x\nDone.', label: '" ok' })).toBe('"x\\nDone." "\\" ok"');
});
