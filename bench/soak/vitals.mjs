import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const MiB = 2 ** 20;

/** This process's children as the kernel counts them, so one that was never collected counts too. */
export function countChildren(besides = []) {
  const ids = readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8').split(' ').filter(Boolean);
  return ids.length - besides.length;
}

/** What this process holds once its garbage is collected, without the children in `besides()` and their pipes. */
export async function hostVitals(besides) {
  for (const _pass of [1, 2]) {
    globalThis.gc();
    await sleep(50);
  }
  const { heapUsed, external, rss } = process.memoryUsage();
  const others = besides();
  return {
    heap: (heapUsed + external) / MiB,
    rss: rss / MiB,
    descriptors: readdirSync('/proc/self/fd').length - others.flatMap(({ stdio }) => stdio.filter(Boolean)).length,
    children: countChildren(others),
  };
}

/** Resolves to whether the condition came true in time. */
export async function becomes(condition, withinMs) {
  for (const end = performance.now() + withinMs; !condition(); await sleep(100)) {
    if (performance.now() > end) return false;
  }
  return true;
}
