import { AsyncLocalStorage } from 'node:async_hooks';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';

const owners = new AsyncLocalStorage();

subscribe('child_process', ({ process: child }) => owners.getStore()?.adopt(child));

/** The Node processes that one runner has started. A runner does not tell, so they are traced to its calls. */
export class Children {
  #started = new Set();
  /** When one of them last ended. */
  lastExit = performance.now();

  /** Whatever `work` starts, now or later, is this runner's. */
  during(work) {
    return owners.run(this, work);
  }

  adopt(child) {
    this.#started.add(child);
    child.once('exit', () => {
      this.#started.delete(child);
      this.lastExit = performance.now();
    });
  }

  get living() {
    return [...this.#started].filter(({ spawnfile }) => spawnfile === process.execPath);
  }

  /** Kills the running child and the spare, and resolves once the runner can know of it. */
  async kill() {
    await Promise.all(this.living.map((child) => child.kill('SIGKILL') && once(child, 'exit')));
  }
}
