import { once } from 'node:events';
import { chmod, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { connectAgent } from './agent.mjs';
import { DESKTOP_APPLICATIONS, folderOf, WEB_APPLICATIONS } from './install.mjs';

const secondsSince = (start) => `${((performance.now() - start) / 1000).toFixed(1)} s`;

/** An application's jobs share a window and build on one another, so the first failure ends them. */
async function doJobsOf(name, interrupted) {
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
    agent = await connectAgent({ ...application, filesDir });
    for (const [title, job] of Object.entries(jobs)) {
      const [started, before] = [performance.now(), agent.actions];
      await Promise.race([interrupted, job({ ...application, filesDir, exec: agent.exec })]);
      const actions = agent.actions - before;
      console.log(`ok      ${name}: ${title} (${secondsSince(started)}, ${actions} action${actions === 1 ? '' : 's'})`);
      left.shift();
    }
    return true;
  } catch (error) {
    console.log(`FAILED  ${name}: ${agent ? left.shift() : 'start'}\n${error.stack}`);
    for (const title of left) console.log(`not run ${name}: ${title}`);
    return false;
  } finally {
    await agent?.close();
    await application?.stop();
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Does the jobs of these applications, which must be installed. Returns whether all of them succeeded. */
export async function doJobs(names) {
  const started = performance.now();
  let [succeeded, stopping] = [true, false];
  const interrupted = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal))).then(() => {
    stopping = true;
    throw new Error('Interrupted.');
  });
  interrupted.catch(() => {});
  // Jobs mostly wait, so one web application and one desktop application run at a time.
  const lanes = [WEB_APPLICATIONS, DESKTOP_APPLICATIONS].map(async (lane) => {
    for (const name of names.filter((each) => lane.includes(each))) {
      if (stopping || !(await doJobsOf(name, interrupted))) succeeded = false;
    }
  });
  await Promise.all(lanes);
  console.log(`${succeeded ? 'Done' : 'Failed'} in ${secondsSince(started)}.`);
  return succeeded;
}
