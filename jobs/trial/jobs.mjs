import assert from 'node:assert/strict';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';

const REPO = 'api/v1/repos/ada/notes';
const has = (result, ...texts) => {
  for (const text of texts) assert.ok(result.includes(text), `The result lacks ${text}.`);
};
const deploy = (api, nodes) => api('flows', [{ id: 'tab1', type: 'tab', label: 'Flow 1' }, ...nodes]).catch(() => {});

export const jobs = [
  {
    application: 'gitea',
    page: '/ada/notes/issues',
    task: 'Return the titles of all open issues that have the label "bug". There is more than one page of issues.',
    async prepare({ api }) {
      for (let at = 1; at <= 26; at++)
        await api(`${REPO}/issues`, { title: `Desk ${100 + at}`, labels: at % 8 === 2 ? [1] : [2] });
    },
    check({ result }) {
      assert.deepEqual([...new Set(result.match(/Desk \d+/g))].sort(), [
        'Desk 102',
        'Desk 110',
        'Desk 118',
        'Desk 126',
      ]);
    },
  },
  {
    application: 'gitea',
    page: '/ada/notes/issues/3',
    task: 'Comment "Fixed by the new cable" on this issue, and close it.',
    async check({ api }) {
      assert.equal((await api(`${REPO}/issues/3`)).state, 'closed');
      assert.deepEqual(
        (await api(`${REPO}/issues/3/comments`)).map(({ body }) => body),
        ['Fixed by the new cable'],
      );
    },
  },
  {
    application: 'gitea',
    page: '/ada/notes/labels',
    task: 'Create the labels "urgent" (colour #ff0000) and "later" (colour #00aaff).',
    async check({ api }) {
      const labels = (await api(`${REPO}/labels`)).map(({ name, color }) => `${name} ${color}`);
      assert.deepEqual(labels.sort(), ['bug ee0701', 'idea ee0701', 'later 00aaff', 'urgent ff0000']);
    },
  },
  {
    application: 'gitea',
    page: '/ada/notes/settings',
    task: 'Set the description of this repository to "Office notes", and turn its wiki off.',
    async check({ api }) {
      const { description, has_wiki } = await api(REPO);
      assert.deepEqual([description, has_wiki], ['Office notes', false]);
    },
  },
  {
    application: 'node-red',
    task: 'Rename the node "Tick" to "Every morning", and deploy.',
    prepare: ({ api }) =>
      deploy(api, [
        {
          id: 'a',
          type: 'inject',
          z: 'tab1',
          name: 'Tick',
          props: [{ p: 'payload' }],
          payloadType: 'date',
          payload: '',
          repeat: '',
          x: 150,
          y: 100,
          wires: [['b']],
        },
        {
          id: 'b',
          type: 'debug',
          z: 'tab1',
          name: 'Show',
          active: true,
          tosidebar: true,
          complete: 'payload',
          x: 400,
          y: 100,
          wires: [],
        },
      ]),
    async check({ api }) {
      assert.equal((await api('flows')).find(({ id }) => id === 'a').name, 'Every morning');
    },
  },
  {
    application: 'node-red',
    task: 'Add a comment node to the flow, and deploy.',
    async check({ api }) {
      assert.equal((await api('flows')).filter(({ type }) => type === 'comment').length, 1);
    },
  },
  {
    application: 'node-red',
    task: 'Delete the node "Show", and deploy.',
    async check({ api }) {
      const ids = (await api('flows')).map(({ id }) => id);
      assert.deepEqual([ids.includes('a'), ids.includes('b')], [true, false]);
    },
  },
  {
    application: 'jupyterlab',
    page: '/lab',
    task: 'Rename january.csv to 2026-01.csv.',
    async check({ root }) {
      assert.deepEqual((await readdir(root)).filter((name) => name.endsWith('.csv')).sort(), [
        '2026-01.csv',
        'february.csv',
        'march.csv',
      ]);
    },
  },
  {
    application: 'jupyterlab',
    page: '/lab',
    task: 'In settings.py, change the value of RETRIES to 5, and save the file.',
    prepare: ({ root }) => writeFile(path.join(root, 'settings.py'), 'HOST = "a"\nRETRIES = 3\nPORT = 3\n'),
    async check({ root }) {
      assert.equal(await readFile(path.join(root, 'settings.py'), 'utf8'), 'HOST = "a"\nRETRIES = 5\nPORT = 3\n');
    },
  },
  {
    application: 'jupyterlab',
    page: '/lab',
    task: 'Open sums.ipynb, run all its cells, and return the line that it prints.',
    check: ({ result }) => has(result, 'The total is 5050'),
  },
];
