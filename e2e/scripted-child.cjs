// Stands in for the sandbox's worker, and writes what it is told to. A test appends the call of `play`, since the child
// may read no other file.
const { writeSync } = require('node:fs');
const { Socket } = require('node:net');
const { setTimeout: sleep } = require('node:timers/promises');

const ENDINGS = {
  exit: () => process.exit(),
  crash: () => process.kill(process.pid, 'SIGKILL'),
  wait: () => {},
};

/** Each step waits until the host has said `after`, or `patienceMs` has passed, then writes its chunks one by one. */
exports.play = async ({ steps, ending }) => {
  const host = new Socket({ fd: 3, writable: false }).setEncoding('utf8');
  let heard = '';
  host.on('data', (text) => {
    heard += text;
  });
  for (const { after = '', patienceMs = Infinity, chunks } of steps) {
    const end = performance.now() + patienceMs;
    while (!heard.includes(after) && performance.now() < end) await sleep(1);
    for (const chunk of chunks) {
      writeSync(4, Buffer.from(chunk, 'base64'));
      await sleep(1);
    }
  }
  ENDINGS[ending]();
};
