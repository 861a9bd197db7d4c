import assert from 'node:assert/strict';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';

const REPOS = 'api/v1/repos/ada';
const found = (result, pattern) => [...new Set(result.match(pattern))].sort();

const createRepo = (api, name) => api('api/v1/user/repos', { name, private: true, auto_init: true, readme: 'Default' });
const commit = (api, repo, texts, options) =>
  api(`${REPOS}/${repo}/contents`, {
    files: Object.entries(texts).map(([file, text]) => ({ operation: 'create', path: file, content: btoa(text) })),
    ...options,
  });

const tab = (id, label) => ({ id, type: 'tab', label });
const node = (type, id, fields) => ({ id, type, z: 'tab1', x: 160, y: 100, wires: [[]], ...fields });
const inject = (id, fields) =>
  node('inject', id, { props: [{ p: 'payload' }], payloadType: 'date', payload: '', repeat: '', ...fields });
const debug = (id, fields) =>
  node('debug', id, { active: true, tosidebar: true, complete: 'payload', x: 420, wires: [], ...fields });
const func = (id, code, fields) =>
  node('function', id, { func: code, outputs: 1, timeout: 0, noerr: 0, libs: [], x: 360, ...fields });
const deploy = (api, nodes) => api('flows', [tab('tab1', 'Flow 1'), ...nodes]);
const nodesOf = async (api) => Object.fromEntries((await api('flows')).map((one) => [one.id, one]));

async function writeFolder(root, folder, texts) {
  await mkdir(path.join(root, folder));
  for (const [name, text] of Object.entries(texts)) await writeFile(path.join(root, folder, name), text);
}

export const jobs = [
  {
    application: 'gitea',
    page: '/ada/engine/commits/branch/main',
    task: 'Return the messages of all the commits on main whose author is Grace Hopper.',
    async prepare({ api }) {
      await createRepo(api, 'engine');
      const parts = ['parser', 'lexer', 'linker', 'cache', 'loader', 'printer', 'timer', 'logger'];
      for (const [at, part] of parts.entries()) {
        const author =
          at % 3 === 1
            ? { name: 'Grace Hopper', email: 'grace@example.com' }
            : { name: 'Alan Turing', email: 'alan@example.com' };
        await commit(api, 'engine', { [`${part}.txt`]: part }, { message: `Add the ${part}`, author });
      }
    },
    check: ({ result }) => assert.deepEqual(found(result, /(?<=Add the )[a-z]+/g), ['lexer', 'loader', 'logger']),
  },
  {
    application: 'gitea',
    page: '/ada/planner/releases',
    task: 'Publish a pre-release from main with the new tag v2.0.0-rc1, the title "Autumn preview" and the notes "Adds the week view".',
    prepare: ({ api }) => createRepo(api, 'planner'),
    async check({ api }) {
      const { name, body, prerelease, draft } = await api(`${REPOS}/planner/releases/tags/v2.0.0-rc1`);
      assert.deepEqual([name, body.trim(), prerelease, draft], ['Autumn preview', 'Adds the week view', true, false]);
    },
  },
  {
    application: 'gitea',
    page: '/ada/helpdesk/issues',
    task: 'Put every open issue that has "printer" in its title into the milestone "Service visit".',
    async prepare({ api }) {
      await createRepo(api, 'helpdesk');
      await api(`${REPOS}/helpdesk/milestones`, { title: 'Stocktaking' });
      await api(`${REPOS}/helpdesk/milestones`, { title: 'Service visit' });
      for (const title of [
        'The printer jams',
        'No coffee',
        'Label printer is offline',
        'Door sticks',
        'Move the printer',
      ])
        await api(`${REPOS}/helpdesk/issues`, { title });
      await api(`${REPOS}/helpdesk/issues`, { title: 'Old printer smokes', closed: true });
    },
    async check({ api }) {
      const planned = (await api(`${REPOS}/helpdesk/issues?state=all`)).filter(({ milestone }) => milestone);
      assert.deepEqual(planned.map(({ number, milestone }) => `${number} ${milestone.title}`).sort(), [
        '1 Service visit',
        '3 Service visit',
        '5 Service visit',
      ]);
    },
  },
  {
    application: 'gitea',
    page: '/ada/onboarding/issues/1',
    task: 'In this issue\'s checklist, tick "Order a laptop" and "Book the tour", and assign the issue to ada.',
    async prepare({ api }) {
      await createRepo(api, 'onboarding');
      const body = '- [x] Sign the contract\n- [ ] Order a laptop\n- [ ] Print a badge\n- [ ] Book the tour\n';
      await api(`${REPOS}/onboarding/issues`, { title: 'Welcome Lin', body });
    },
    async check({ api }) {
      const { body, assignees } = await api(`${REPOS}/onboarding/issues/1`);
      assert.deepEqual(body.toLowerCase().trim().split(/\r?\n/), [
        '- [x] sign the contract',
        '- [x] order a laptop',
        '- [ ] print a badge',
        '- [x] book the tour',
      ]);
      assert.deepEqual(
        assignees?.map(({ login }) => login),
        ['ada'],
      );
    },
  },
  {
    application: 'node-red',
    task: 'In the code of the function node "Too hot?", raise LIMIT from 28 to 31, and deploy.',
    prepare: ({ api }) =>
      deploy(api, [
        inject('sensor', { name: 'Sensor', wires: [['hot']] }),
        func('hot', 'const LIMIT = 28;\nif (msg.payload > LIMIT) {\n    return msg;\n}\nreturn null;', {
          name: 'Too hot?',
        }),
      ]),
    async check({ api }) {
      const code = (await nodesOf(api)).hot.func.replace(/\s+/g, ' ').trim();
      assert.equal(code, 'const LIMIT = 31; if (msg.payload > LIMIT) { return msg; } return null;');
    },
  },
  {
    application: 'node-red',
    task: 'Trigger the inject node "Get quote", and return the payload that arrives in the debug sidebar.',
    prepare: ({ api }) =>
      deploy(api, [
        inject('ask', { name: 'Get quote', payloadType: 'num', payload: '137', wires: [['price']] }),
        func('price', "msg.payload = 'Quote: ' + (msg.payload * 43 + 12);\nreturn msg;", {
          name: 'Price',
          wires: [['show']],
        }),
        debug('show', { name: 'Show quote', x: 560 }),
      ]),
    check: ({ result }) => assert.match(result, /5903/),
  },
  {
    application: 'node-red',
    task: 'Add a second flow named "Night shift" with the description "Runs from 22:00 to 06:00", and deploy.',
    prepare: ({ api }) => deploy(api, [inject('day', { name: 'Day shift' })]),
    async check({ api }) {
      const tabs = (await api('flows')).filter(({ type }) => type === 'tab');
      assert.deepEqual(tabs.map(({ label, info = '' }) => [label, info.trim()]).sort(), [
        ['Flow 1', ''],
        ['Night shift', 'Runs from 22:00 to 06:00'],
      ]);
    },
  },
  {
    application: 'jupyterlab',
    page: '/lab',
    task: 'In invoice.py, rename the variable amt to amount everywhere, and save the file.',
    prepare: ({ root }) =>
      writeFile(
        path.join(root, 'invoice.py'),
        'amt = 120\ntax = amt * 0.2\nif amt > 100:\n    amt -= 5\nprint(amt + tax)\n',
      ),
    async check({ root }) {
      const text = await readFile(path.join(root, 'invoice.py'), 'utf8');
      assert.equal(
        text.trim(),
        'amount = 120\ntax = amount * 0.2\nif amount > 100:\n    amount -= 5\nprint(amount + tax)',
      );
    },
  },
  {
    application: 'jupyterlab',
    page: '/lab',
    task: 'Delete all the files that end in .tmp from the folder "downloads".',
    prepare: ({ root }) =>
      writeFolder(root, 'downloads', {
        'agenda.txt': 'Agenda',
        'budget.tmp': '',
        'map.tmp': '',
        'notes.tmp.txt': 'Notes',
        'photo.tmp': '',
        'prices.csv': 'item,price',
        'talk.tmp': '',
      }),
    async check({ api }) {
      const names = (await api('api/contents/downloads')).content.map(({ name }) => name);
      assert.deepEqual(names.sort(), ['agenda.txt', 'notes.tmp.txt', 'prices.csv']);
    },
  },
  {
    application: 'jupyterlab',
    page: '/lab',
    task: 'Create a Python notebook named powers.ipynb in the top folder, run print(2 ** 40) in it, and save it with the output.',
    async check({ api }) {
      const { cells } = (await api('api/contents/powers.ipynb')).content;
      const printed = cells.flatMap(({ outputs = [] }) => outputs.map(({ text }) => text));
      assert.ok(printed.includes('1099511627776\n'), 'The saved notebook lacks the output.');
    },
  },
];
