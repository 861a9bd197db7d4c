import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ProcessEntry, readProcess, readProcesses, sendSignal, wasStartedWith } from './process-table.ts';
import { reapWithHost } from './reaper.ts';

const SIGTERM_WAIT_MS = 2000;
const SIGKILL_WAIT_MS = 5000;
const POLL_MS = 15;
const GROUP_POLL_MS = 500;

/**
 * A process and its descendants. A process is a member if its parent is one, if it is in the process group, or if its
 * environment has the mark (a unique variable). No single test is enough: an orphan has lost its parent, `setsid`
 * leaves the group, and `env -i` drops the mark.
 */
export class ProcessTree {
  readonly #mark: string;
  readonly #stopReapingMark: () => void;
  readonly #stopReapingGroup: () => void;
  /** Each known member's start time, by pid. A member stays one even if it later fails all three tests. */
  readonly #known = new Map<number, number>();
  #group: number | undefined;
  #ending: Promise<void> | undefined;

  /** `leader` was just started in a group of its own, with `mark`, which the reaper is already watching. */
  constructor(leader: ChildProcess, group: number, mark: string, stopReapingMark: () => void) {
    this.#mark = mark;
    this.#group = group;
    this.#stopReapingMark = stopReapingMark;
    this.#stopReapingGroup = reapWithHost({ group }, { graceful: true });
    leader.once('exit', () => void this.#forgetGroupOnceEmpty(group));
  }

  async owns(pid: number): Promise<boolean> {
    const entry = await readProcess(pid);
    return entry !== undefined && this.#includes(entry, readProcess);
  }

  async members(): Promise<number[]> {
    const members = await this.#scan();
    // A wrapper that forks and exits during a scan hides both itself and its child from that scan.
    return members.length > 0 ? members : this.#scan();
  }

  end(): Promise<void> {
    // A stopped process does not act on SIGTERM until it is continued.
    this.#ending ??= (async () => {
      const gone =
        (await this.#signalUntilGone(['SIGTERM', 'SIGCONT'], SIGTERM_WAIT_MS)) ||
        (await this.#signalUntilGone(['SIGKILL'], SIGKILL_WAIT_MS));
      if (!gone) return;
      this.#stopReapingMark();
      this.#stopReapingGroup();
    })();
    return this.#ending;
  }

  async #scan(): Promise<number[]> {
    const table = new Map((await readProcesses()).map((entry) => [entry.pid, entry]));
    const unrelated = new Set<number>();
    const members: number[] = [];
    for (const entry of table.values()) {
      if (await this.#includes(entry, (pid) => (unrelated.has(pid) ? undefined : table.get(pid)))) {
        members.push(entry.pid);
      } else unrelated.add(entry.pid);
    }
    return members;
  }

  async #includes(
    entry: ProcessEntry,
    find: (pid: number) => ProcessEntry | undefined | Promise<ProcessEntry | undefined>,
  ): Promise<boolean> {
    const { pid, group, startedAt } = entry;
    if (this.#known.get(pid) === startedAt) return true;
    if (group !== this.#group && !(await wasStartedWith(pid, this.#mark))) {
      const parent = await find(entry.parent);
      // A parent that is younger than its child is another process with the same number.
      if (!parent || parent.startedAt > startedAt || !(await this.#includes(parent, find))) return false;
    }
    this.#known.set(pid, startedAt);
    return true;
  }

  /** Signals each member once, as many programs take a second SIGTERM to mean that they must not clean up. */
  async #signalUntilGone(signals: NodeJS.Signals[], timeoutMs: number): Promise<boolean> {
    const signalled = new Set<number>();
    for (const deadline = performance.now() + timeoutMs; performance.now() < deadline; await sleep(POLL_MS)) {
      const members = await this.members();
      if (members.length === 0) return true;
      for (const pid of members.filter((member) => !signalled.has(member))) {
        signalled.add(pid);
        for (const signal of signals) sendSignal(pid, signal);
      }
    }
    return false;
  }

  async #forgetGroupOnceEmpty(group: number): Promise<void> {
    while (sendSignal(-group, 0) && !this.#ending) await sleep(GROUP_POLL_MS, undefined, { ref: false });
    await this.#ending;
    this.#group = undefined;
    this.#stopReapingGroup();
  }
}
