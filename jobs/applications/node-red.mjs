import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { apiAt, freePort, startServer } from '../server.mjs';

export async function start({ installed, home }) {
  const port = await freePort();
  const settings = {
    uiHost: '127.0.0.1',
    uiPort: port,
    flowFile: 'flows.json',
    credentialSecret: false,
    telemetry: { enabled: false, updateNotification: false },
    externalModules: { autoInstall: false, palette: { allowInstall: false }, modules: { allowInstall: false } },
    editorTheme: { tours: false, palette: { catalogues: [] } },
  };
  await writeFile(path.join(home, 'settings.js'), `module.exports = ${JSON.stringify(settings)};`);

  const url = `http://127.0.0.1:${port}/`;
  const api = apiAt(url);
  const stop = await startServer(
    [process.execPath, path.join(installed, 'node_modules/node-red/red.js'), '--userDir', home],
    { cwd: home, env: { PATH: process.env.PATH, HOME: home } },
    () => api('flows'),
  );
  return { url, api, stop };
}

const CODE = "if (msg.payload > 0) {\n    msg.payload = { at: new Date(msg.payload), by: ['timer'] };\n}\nreturn msg;";

export const jobs = {
  async "drag two nodes in, wire them, edit a function's code and deploy"({ exec, api }) {
    await exec('node-red/build-flow.ts', { code: CODE });
    const flows = await api('flows');
    assert.deepEqual(
      flows.map(({ type }) => type),
      ['tab', 'inject', 'function'],
    );
    const [, inject, { id, func, x }] = flows;
    assert.deepEqual([inject.wires, func], [[[id]], CODE]);
    assert.ok(inject.x < x, 'Each node lies where it was dropped.');
  },

  async 'export the flow as a file'({ exec, api, filesDir }) {
    const { name, state } = await exec('node-red/export-flow.ts');
    assert.equal(state, 'done');
    assert.deepEqual(JSON.parse(await readFile(path.join(filesDir, name), 'utf8')), await api('flows'));
  },
};
