import { chmod, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { connectAgent } from '../agent.mjs';
import { folderOf, install } from '../install.mjs';

/** Runs one application at a time, with new data. Gitea's browser profile is signed in. */
export class Applications {
  #running;

  async get(name) {
    if (this.#running?.name === name) return this.#running;
    await this.stop();
    await install([name]);
    const scratch = await mkdtemp(path.join(tmpdir(), `computer-exec-${name}-`));
    const [home, filesDir, profile] = ['home', 'files', 'profile'].map((folder) => path.join(scratch, folder));
    await chmod(scratch, 0o711);
    await Promise.all([mkdir(home), mkdir(filesDir)]);
    const { start } = await import(`../applications/${name}.mjs`);
    this.#running = { name, scratch, filesDir, profile, ...(await start({ installed: folderOf(name), home })) };
    if (name === 'gitea') {
      const agent = await connectAgent(this.#running);
      await agent.exec('gitea/sign-in.ts', { user: 'ada' }).finally(agent.close);
    }
    return this.#running;
  }

  async stop() {
    const running = this.#running;
    this.#running = undefined;
    await running?.stop();
    if (running) await rm(running.scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
