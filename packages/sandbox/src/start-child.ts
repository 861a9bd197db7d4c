import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { ComputerScriptLimits } from '@computer-exec/program-api';
import { Child } from '@computer-exec/supervisor';

/** The real path of the worker. Node's permission model compares paths as they are written. */
export function findWorker(workerPath?: string): string {
  return realpathSync(workerPath ?? createRequire(import.meta.url).resolve('@computer-exec/sandbox/worker'));
}

/** A child with no environment, which may read its own code and nothing else, and may start no process or thread. */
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
      // In KiB. With Node's default, its stack would overflow before the guest's 512 KiB did.
      '--stack-size=4000',
      worker,
      String(limits.maxHeapBytes),
      String(limits.maxStackBytes),
    ],
    env: {},
    cwd: path.parse(worker).root,
    limits,
  });
}
