import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { apiAt, freePort, startServer } from '../server.mjs';

export async function start({ installed, home }) {
  const port = await freePort();
  const token = randomBytes(16).toString('hex');
  const root = path.join(home, 'work');
  await mkdir(path.join(root, 'archive'), { recursive: true });
  for (const name of ['january.csv', 'february.csv', 'march.csv']) await writeFile(path.join(root, name), name);
  await writeFile(path.join(root, 'sums.ipynb'), JSON.stringify(NOTEBOOK));

  const settings = path.join(home, '.jupyter/lab/user-settings/@jupyterlab/apputils-extension');
  await mkdir(settings, { recursive: true });
  await writeFile(
    path.join(settings, 'notification.jupyterlab-settings'),
    JSON.stringify({ fetchNews: 'false', checkForUpdates: false }),
  );

  const origin = `http://127.0.0.1:${port}/`;
  const api = apiAt(origin, { authorization: `token ${token}` });
  const PATH = [path.join(installed, 'bin'), process.env.PATH].join(path.delimiter);
  const stop = await startServer(
    [
      path.join(installed, 'bin/jupyter-lab'),
      ...['--allow-root', '--no-browser', '--ip=127.0.0.1', `--port=${port}`, '--ServerApp.port_retries=0'],
      '--LabApp.news_url=None',
      '--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate',
      '--LabApp.extension_manager=readonly',
    ],
    { cwd: root, env: { PATH, HOME: home, JUPYTER_TOKEN: token } },
    () => api('api/status'),
  );
  return { url: `${origin}lab?token=${token}`, api, stop, root };
}

const NOTEBOOK = {
  nbformat: 4,
  nbformat_minor: 4,
  metadata: { kernelspec: { name: 'python3', display_name: 'Python 3', language: 'python' } },
  cells: ['total = sum(range(101))', 'print("The total is", total)'].map((source) => ({
    cell_type: 'code',
    source,
    metadata: {},
    outputs: [],
    execution_count: null,
  })),
};

const LINES = Array.from({ length: 400 }, (_, index) => `limit_${index + 1} = ${index + 1}\n`);

export const jobs = {
  async 'upload a file'({ exec, filesDir, root }) {
    await writeFile(path.join(filesDir, 'limits.py'), LINES.join(''));
    await exec('jupyterlab/upload.ts', { file: 'limits.py' });
    assert.equal(await readFile(path.join(root, 'limits.py'), 'utf8'), LINES.join(''));
  },

  async 'change one line of 400 and save'({ exec, root }) {
    const result = await exec('jupyterlab/edit-line.ts', { file: 'limits.py', line: 317, text: 'limit_317 = 0' });
    assert.deepEqual(result, { was: 'limit_317 = 317' });
    assert.equal(await readFile(path.join(root, 'limits.py'), 'utf8'), LINES.with(316, 'limit_317 = 0\n').join(''));
  },

  async 'move two files by Control-click and drag'({ exec, root }) {
    await exec('jupyterlab/move-files.ts', { files: ['february.csv', 'march.csv'], folder: 'archive' });
    const tables = (await readdir(root, { recursive: true })).filter((name) => name.endsWith('.csv'));
    assert.deepEqual(tables.sort(), ['archive/february.csv', 'archive/march.csv', 'january.csv']);
  },

  async 'run a notebook'({ exec, api }) {
    const output = await exec('jupyterlab/run-notebook.ts', { file: 'sums.ipynb', until: 'The total is' });
    assert.equal(output, 'The total is 5050');
    const { content } = await api('api/contents/sums.ipynb');
    assert.deepEqual(
      content.cells.map(({ execution_count, outputs }) => [execution_count, ...outputs.map(({ text }) => text)]),
      [[1], [2, 'The total is 5050\n']],
    );
  },
};
