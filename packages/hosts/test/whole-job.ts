import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { MemoryApp } from '@computer-exec/testing';
import { expect } from 'vitest';

const PASSWORD = 'correct-horse-battery';
const on = (label) => ({ target: { label } });

const ACTIONS = [
  { kind: 'set_value', ...on('Password'), secret: 'PASSWORD' },
  { kind: 'press', ...on('Card'), count: 3, modifiers: ['Shift'], at: { x: 1, y: 2 } },
  { kind: 'drag', ...on('Card'), to: { label: 'Bin' }, via: [{ x: 5, y: 5 }] },
  { kind: 'scroll', ...on('Bin'), direction: 'down', amount: 'end' },
  { kind: 'upload', ...on('Attach'), files: ['in.txt'] },
  { kind: 'switch_window', window: 'w2' },
  { kind: 'close_window', window: 'w2' },
  { kind: 'navigate', url: '/next' },
  { kind: 'navigate', to: 'back' },
];

/** An application and a grant for a job with a secret, files and windows, which every adapter must carry through. */
export async function wholeJob(root) {
  const filesDir = path.join(root, 'files');
  await mkdir(filesDir);
  await writeFile(path.join(filesDir, 'in.txt'), 'Hello');
  function onFiles([{ bytes }]) {
    app.openPopup({ title: 'Receipt', elements: [] });
    void app.download('out.txt', [bytes]);
  }
  const app = new MemoryApp({
    url: 'https://shop.example/',
    pages: () => ({ title: 'Next', elements: [] }),
    elements: [
      { role: 'textbox', label: 'Password', secure: true },
      { role: 'button', label: 'Card' },
      { role: 'list', label: 'Bin', scroll: { x: 0, y: 0 } },
      { role: 'button', label: 'Attach', onFiles },
    ],
  });

  /** `act` makes one call of `computer_action`. */
  async function check(act) {
    const results = [];
    for (const action of ACTIONS) results.push(await act(action));
    const withoutQueries = ACTIONS.map(({ target, to, ...rest }) => (target || !to ? rest : { ...rest, to }));
    expect(app.applied).toMatchObject(withoutQueries);
    expect(app.find('Password').value).toBe(PASSWORD);
    await expect.poll(() => readFile(path.join(filesDir, 'out.txt'), 'utf8')).toBe('Hello');
    expect(JSON.stringify(results)).not.toContain(PASSWORD);
  }
  return { app, holdings: { filesDir, secrets: { PASSWORD: { value: PASSWORD } } }, check };
}
