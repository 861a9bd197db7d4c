import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chown, copyFile, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { apiAt, freePort, startServer } from '../server.mjs';

const NOBODY = 65534;
const repo = 'ada/notes';
const REPOSITORY = `api/v1/repos/${repo}`;

const settingsFor = (home, port) => `
WORK_PATH = ${home}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[log]
LEVEL = Warn
`;

export async function start({ installed, home }) {
  const port = await freePort();
  const [program, settings] = ['gitea', 'app.ini'].map((name) => path.join(home, name));
  // Gitea refuses to run as root, and another user cannot reach root's cache. That user gets a copy, and the system's git.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  await copyFile(path.join(installed, 'bin/gitea'), program);
  await writeFile(settings, settingsFor(home, port));
  if (user) for (const file of [home, settings]) await chown(file, user.uid, user.gid);

  const PATH = [path.join(installed, 'bin'), process.env.PATH].join(path.delimiter);
  const options = { ...user, cwd: home, env: { PATH, HOME: home, USER: 'gitea' } };
  const gitea = (...args) => promisify(execFile)(program, ['--config', settings, ...args], options);
  const password = randomBytes(12).toString('hex');
  await gitea('migrate');
  const { stdout } = await gitea(
    ...['admin', 'user', 'create', '--username=ada', '--email=ada@example.com', `--password=${password}`],
    ...['--must-change-password=false', '--access-token', '--access-token-name=jobs', '--access-token-scopes=all'],
  );

  const url = `http://127.0.0.1:${port}/`;
  const api = apiAt(url, { authorization: `token ${stdout.match(/\b[0-9a-f]{40}\b/)[0]}` });
  const stop = await startServer([program, '--config', settings, 'web'], options, () => api('api/v1/user'));
  try {
    await api('api/v1/user/repos', { name: 'notes', private: true, auto_init: true, readme: 'Default' });
    for (const name of ['bug', 'idea']) await api(`${REPOSITORY}/labels`, { name, color: '#ee0701' });
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, api, stop, secrets: { GITEA_PASSWORD: password } };
}

const LOG = 'Paper jam in tray 2\nGave up after 3 tries';
const PLAN = '# Plan\n\n- Mend the printer (tray 2)\n  - Order "rollers"\n- Test it\n';

export const jobs = {
  async 'sign in with a held password'({ exec, api }) {
    const lastLogin = async () => (await api('api/v1/user')).last_login;
    const before = await lastLogin();
    await exec('gitea/sign-in.ts', { user: 'ada' });
    assert.notEqual(await lastLogin(), before);
  },

  async 'file an issue with a label and an attachment'({ exec, api, filesDir }) {
    await writeFile(path.join(filesDir, 'printer.txt'), LOG);
    const address = await exec('gitea/file-issue.ts', { repo, title: 'It jams', label: 'bug', file: 'printer.txt' });
    const { html_url, title, labels, assets } = await api(`${REPOSITORY}/issues/1`);
    assert.deepEqual([html_url, title], [address, 'It jams']);
    assert.deepEqual(
      [...labels, ...assets].map(({ name }) => name),
      ['bug', 'printer.txt'],
    );
    assert.equal(String(await api(assets[0].browser_download_url)), LOG);
  },

  async 'open the attachment in its new tab, and come back'({ exec, api }) {
    const result = await exec('gitea/read-attachment.ts', { file: 'printer.txt' });
    const { html_url, assets } = await api(`${REPOSITORY}/issues/1`);
    assert.deepEqual(result, { text: LOG, from: assets[0].browser_download_url, backAt: html_url });
  },

  async 'create a file in the editor'({ exec, api }) {
    await exec('gitea/create-file.ts', { repo, name: 'docs/plan.md', text: PLAN });
    assert.equal(String(await api(`${REPOSITORY}/raw/docs/plan.md`)), PLAN);
  },

  async 'download the archive'({ exec, api, filesDir }) {
    const { name, state } = await exec('gitea/download-archive.ts', { repo });
    assert.equal(state, 'done');
    assert.deepEqual(await readFile(path.join(filesDir, name)), await api(`${REPOSITORY}/archive/main.tar.gz`));
  },

  async 'create 55 issues in one call'({ exec, api }) {
    const issues = Array.from({ length: 55 }, (_, at) => ({ title: `Check desk ${at + 1}`, body: `Room ${101 + at}` }));
    const addresses = await exec('gitea/create-issues.ts', { repo, issues });
    const pages = await Promise.all([1, 2].map((page) => api(`${REPOSITORY}/issues?limit=50&page=${page}`)));
    const [, ...filed] = pages.flat().sort((a, b) => a.number - b.number);
    assert.deepEqual(
      filed.map(({ title, body, html_url }) => ({ title, body, address: html_url })),
      issues.map((issue, at) => ({ ...issue, address: addresses[at] })),
    );
  },
};
