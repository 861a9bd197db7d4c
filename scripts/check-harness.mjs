// Starts the harness as `npm run harness` does, fetches its page, and stops it. For a machine with nobody at it.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { ROOT } from './workspace.mjs';

const windows = process.platform === 'win32';
const npm = spawn('npm run harness', {
  cwd: ROOT,
  shell: true,
  detached: !windows,
  stdio: ['ignore', 'pipe', 'inherit'],
});

async function address() {
  for await (const line of createInterface(npm.stdout)) if (line.includes('/#secret=')) return new URL(line).origin;
  throw new Error('The harness ended without giving its address.');
}

const origin = await address();
try {
  for (const file of ['/', '/app.js']) {
    const response = await fetch(origin + file);
    assert.equal(response.status, 200, file);
    assert.notEqual(await response.text(), '', file);
  }
  console.log(`The harness served its page at ${origin}.`);
} finally {
  if (windows) spawnSync('taskkill', ['/pid', String(npm.pid), '/t', '/f']);
  else process.kill(-npm.pid, 'SIGINT');
}
