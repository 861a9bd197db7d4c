// Serves a trial with a model: node jobs/trial/serve.mjs FOLDER [JOBS]. The model gets the folder and its `computer` command.
import { once } from 'node:events';
import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Applications } from './applications.mjs';
import { Attempt, summary } from './attempt.mjs';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const folder = path.resolve(process.argv[2]);
const { jobs } = await import(pathToFileURL(process.argv[3] ?? here('jobs.mjs')));
const socket = path.join(folder, 'computer.sock');
const applications = new Applications();
const attempts = [];

await mkdir(path.join(folder, 'scripts'), { recursive: true });
const command = `#!/bin/sh\nexec "${process.execPath}" "${here('call.mjs')}" "${socket}" "$@"\n`;
await writeFile(path.join(folder, 'computer'), command, { mode: 0o755 });

async function next() {
  await attempts.at(-1)?.end();
  const job = jobs[attempts.length];
  if (!job) {
    console.log(summary(attempts));
    server.close();
    return 'There are no more jobs.';
  }
  const attempt = await Attempt.begin(job, await applications.get(job.application), path.join(folder, 'scripts'));
  return `Job ${attempts.push(attempt)} of ${jobs.length}: ${job.task}`;
}

async function answer([name, args = '{}']) {
  if (name === 'next') return next();
  const attempt = attempts.at(-1);
  if (!attempt) return 'Start with: computer next';
  return name === 'tools' ? attempt.tools() : attempt.call(name, JSON.parse(args));
}

const server = createServer({ allowHalfOpen: true }, async (connection) => {
  const request = await json(connection.iterator({ destroyOnReturn: false }));
  const text = await answer(request).catch((error) => `The command failed: ${error.message}`);
  await appendFile(`${folder}.log`, `> ${request.join(' ')}\n${text}\n\n`);
  connection.end(`${text}\n`);
}).listen(socket);

await Promise.race([once(server, 'close'), once(process, 'SIGINT'), once(process, 'SIGTERM')]);
server.close();
await attempts.at(-1)?.end();
await applications.stop();
