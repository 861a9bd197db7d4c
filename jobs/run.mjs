// Does the jobs of the applications that its arguments name. `npm run jobs` has installed them.
import { chmod, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { connectAgent } from './agent.mjs';
import { folderOf } from './install.mjs';

const secondsSince = (start) => `${((performance.now() - start) / 1000).toFixed(1)} s`;

/** An application's jobs share a browser and build on one another, so the first failure ends them. */
async function doJobsOf(name) {
  const { start, jobs } = await import(`./applications/${name}.mjs`);
  const scratch = await mkdtemp(path.join(tmpdir(), `computer-exec-${name}-`));
  const [home, filesDir] = ['home', 'files'].map((folder) => path.join(scratch, folder));
  const left = Object.keys(jobs);
  let [application, agent] = [];
  try {
    // The application may run as another user.
    await chmod(scratch, 0o711);
    await Promise.all([mkdir(home), mkdir(filesDir)]);
    application = await start({ installed: folderOf(name), home });
    agent = await connectAgent({ url: application.url, secrets: application.secrets, filesDir });
    for (const [title, job] of Object.entries(jobs)) {
      const [started, before] = [performance.now(), agent.actions];
      await job({ ...application, filesDir, exec: agent.exec });
      const actions = agent.actions - before;
      console.log(`ok      ${name}: ${title} (${secondsSince(started)}, ${actions} action${actions === 1 ? '' : 's'})`);
      left.shift();
    }
  } catch (error) {
    process.exitCode = 1;
    console.log(`FAILED  ${name}: ${agent ? left.shift() : 'start'}\n${error.stack}`);
    for (const title of left) console.log(`not run ${name}: ${title}`);
  } finally {
    await agent?.close();
    await application?.stop();
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

for (const name of process.argv.slice(2)) await doJobsOf(name);
console.log(`${process.exitCode ? 'Failed' : 'Done'} in ${secondsSince(0)}.`);
