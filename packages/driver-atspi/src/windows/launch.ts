import { setTimeout as sleep } from 'node:timers/promises';
import { matchTitle, unlessAborted, WindowNotChosen } from '@computer-exec/utils';
import { type AtspiDriver, createDriver } from '../driver.ts';
import { type Application, type ApplicationOptions, startApplication } from '../launch/application.ts';
import { parseCommand } from '../launch/command.ts';
import { describeWindows } from './attach.ts';
import { Desktop, type DesktopOptions, type FoundWindow } from './desktop.ts';

export interface LaunchOptions extends ApplicationOptions, DesktopOptions {
  /** Which window to wait for, if the application opens several or shows a splash screen first. */
  windowTitle?: string;
}

const START_MS = 30_000;
const POLL_MS = 40;
/** If several windows match, how long to wait for all but one to close. */
const EXTRA_WINDOWS_MS = 2000;

async function firstWindow(desktop: Desktop, started: Application, options: LaunchOptions): Promise<FoundWindow> {
  const { windowTitle, signal } = options;
  let deadline = performance.now() + START_MS;
  for (;;) {
    const { found } = await unlessAborted(
      desktop.find((pid) => started.owns(pid)),
      signal,
    );
    const matches = windowTitle === undefined ? found : matchTitle(found, windowTitle, ({ window }) => window.title);
    if (matches[0] && matches.length === 1) return matches[0];
    if (matches.length > 1) deadline = Math.min(deadline, performance.now() + EXTRA_WINDOWS_MS);
    if (!(await started.hasProcesses())) {
      throw new Error(
        `The application ended before it showed a window: ${(await started.exited).description} ` +
          'If it handed over to a copy that was already running, attach to that window instead.',
      );
    }
    if (performance.now() > deadline) {
      if (found.length > 0)
        throw new WindowNotChosen(
          `The application opened these windows. Name exactly one by its title:${describeWindows(found)}`,
        );
      throw new Error(
        `The application showed no accessible window within ${START_MS / 1000} s. It may not support AT-SPI, or lack a package for it: see \`computer-exec doctor\`.`,
      );
    }
    await unlessAborted(sleep(POLL_MS), signal);
  }
}

/** Starts an application and waits for its window. The application ends on `close`, or when this process exits. */
export async function launchAtspi(options: LaunchOptions): Promise<AtspiDriver> {
  const command = parseCommand(options.command);
  const desktop = await Desktop.open(options);
  let started: Application | undefined;
  try {
    const application = await startApplication({ ...options, command });
    started = application;
    const found = await firstWindow(desktop, application, options);
    return await createDriver(desktop, found, { signal: options.signal, end: () => application.end() });
  } catch (error) {
    desktop.close();
    await started?.end();
    throw error;
  }
}
