import { readFile } from 'node:fs/promises';
import { CONFIRMATION_FLAG, CONFIRMATION_TITLE } from '@computer-exec/confirmers';
import type { TopLevel } from './top-levels.ts';

/** This process and every one above it: the shell, the terminal or editor that runs it, and so on. */
export async function ancestorPids(): Promise<Set<number>> {
  const pids = new Set([process.pid]);
  for (const pid of pids) {
    const status = await readFile(`/proc/${pid}/status`, 'utf8').catch(() => '');
    const parent = Number(/^PPid:\s*(\d+)/m.exec(status)?.[1]);
    if (parent > 1) pids.add(parent);
  }
  return pids;
}

/** Whether the process is the browser in which grants are confirmed. A browser joins its arguments with spaces. */
async function isConfirmingBrowser(pid: number): Promise<boolean> {
  const commandLine = await readFile(`/proc/${pid}/cmdline`, 'utf8').catch(() => '');
  return commandLine.split(/[\0 ]/).includes(CONFIRMATION_FLAG);
}

/** Why a window may never be granted, if it may not: a script that controlled it could confirm its own next grant. */
export async function whyOffLimits(
  window: TopLevel,
  pid: number,
  ancestry: ReadonlySet<number>,
  env: NodeJS.ProcessEnv,
): Promise<string | undefined> {
  if (window.title === CONFIRMATION_TITLE || (await isConfirmingBrowser(pid)))
    return 'it is the dialog that confirms a grant';
  if (ancestry.has(pid) || (window.x && String(window.x.id) === env.WINDOWID)) {
    return 'it belongs to the program that this one runs in, where grants are confirmed';
  }
  return undefined;
}

/** Under tmux or screen, any terminal may be the one that shows this program. */
export const mayBeInAnyTerminal = (env: NodeJS.ProcessEnv): boolean => Boolean(env.TMUX || env.STY);
