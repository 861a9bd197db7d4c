import assert from 'node:assert/strict';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { desktopFor, eventually, writeFiles } from '../desktop.mjs';

const FILES = ['agenda.txt', 'budget.csv', 'minutes.txt', 'notes.md', 'plan.txt'];

// The icon view, which is the default, exposes no files.
const SETTINGS = `<?xml version="1.0" encoding="UTF-8"?>
<channel name="thunar" version="1.0">
  <property name="default-view" type="string" value="ThunarDetailsView"/>
  <property name="last-view" type="string" value="ThunarDetailsView"/>
</channel>`;

export async function start({ home }) {
  const documents = path.join(home, 'Documents');
  await writeFiles(documents, Object.fromEntries(FILES.map((name) => [name, `This is ${name}.\n`])));
  const settings = { '.config/xfce4/xfconf/xfce-perchannel-xml/thunar.xml': SETTINGS };
  return { ...(await desktopFor(['thunar', documents], settings)), documents };
}

export const jobs = {
  async 'Control-click two files, and drag them into a new folder'({ exec, documents }) {
    const [folder, files] = ['Archive', ['budget.csv', 'notes.md']];
    await exec('thunar/move-files.ts', { folder, files });
    const expected = [folder, ...FILES.map((name) => (files.includes(name) ? path.join(folder, name) : name))];
    await eventually(async () =>
      assert.deepEqual((await readdir(documents, { recursive: true })).sort(), expected.sort()),
    );
  },
};
