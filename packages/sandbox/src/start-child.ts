import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { ComputerScriptLimits } from '@computer-exec/program-api';
import { Child } from '@computer-exec/supervisor';

/** The real path of the worker. Node's permission model compares paths as they are written. */
export function findWorker(workerPath?: string): string {
  return realpathSync(workerPath ?? createRequire(import.meta.url).resolve('@computer-exec/sandbox/worker'));
}

/**
 * The child's whole environment: the host's locale, wherever that came from, and its time zone. Without `TZ` both
 * processes have the system's. It is passed as written, because a zone such as `JST-9` resolves to no name.
 */
function zoneAndLocale(): NodeJS.ProcessEnv {
  return { TZ: process.env.TZ, LC_ALL: new Intl.Collator().resolvedOptions().locale };
}

/** A child that may read its own code and nothing else, and may start no process or thread. */
export function startChild(worker: string, limits: ComputerScriptLimits): Child {
  const permission = process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission';
  return new Child({
    args: [
      permission,
      `--allow-fs-read=${worker}`,
      '--disallow-code-generation-from-strings',
      '--no-warnings',
      // For `worker/built-ins.ts`.
      '--expose-gc',
      // In KiB. With Node's default, its stack would overflow before the guest's 512 KiB did.
      '--stack-size=4000',
      worker,
      String(limits.maxHeapBytes),
      String(limits.maxStackBytes),
    ],
    env: zoneAndLocale(),
    cwd: path.parse(worker).root,
    limits,
  });
}
