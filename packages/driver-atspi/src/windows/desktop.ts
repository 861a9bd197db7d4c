import { readFile } from 'node:fs/promises';
import { connectAccessibilityBus } from '../bus/accessibility-bus.ts';
import { Application } from '../bus/application.ts';
import { type Connection, Unanswered } from '../bus/connection.ts';
import { openDisplay } from '../x11/display.ts';
import type { Display } from '../x11/types.ts';
import { ancestorPids, whyOffLimits } from './off-limits.ts';
import { mainWindows } from './scope.ts';
import { TopLevels } from './top-levels.ts';

export interface DesktopOptions {
  /** Names the desktop, by `DISPLAY` and `DBUS_SESSION_BUS_ADDRESS`. Default: this process's environment. */
  env?: NodeJS.ProcessEnv;
  /** How long to wait for an application's reply before it counts as frozen. Default 4,000. */
  answerTimeoutMs?: number;
  /** Abandons the attempt. It has no effect on a driver afterwards. */
  signal?: AbortSignal;
}

export interface AtspiWindow {
  /** The same for as long as the window lives, whatever its title. */
  id: string;
  title: string;
  applicationName: string;
  pid: number;
  toolkit: 'gtk3' | 'gtk4' | 'qt' | 'other';
}

export interface FoundWindow {
  window: AtspiWindow;
  application: Application;
  topLevels: TopLevels;
  path: string;
  offLimits: string | undefined;
}

export async function programName(pid: number): Promise<string> {
  return (await readFile(`/proc/${pid}/comm`, 'utf8').catch(() => `process ${pid}`)).trim();
}

/** The accessibility bus and, if there is one, the X server. */
export class Desktop {
  readonly display: Display | undefined;
  readonly env: NodeJS.ProcessEnv;
  readonly answerMs: number | undefined;
  readonly #bus: Connection;

  private constructor(bus: Connection, display: Display | undefined, env: NodeJS.ProcessEnv, answerMs?: number) {
    this.#bus = bus;
    this.display = display;
    this.env = env;
    this.answerMs = answerMs;
  }

  static async open({ env = process.env, answerTimeoutMs, signal }: DesktopOptions): Promise<Desktop> {
    const bus = await connectAccessibilityBus(env, signal, answerTimeoutMs);
    // With no X server there is still the accessibility tree, and elements list only what works without one.
    return new Desktop(bus, await openDisplay(env).catch(() => undefined), env, answerTimeoutMs);
  }

  /** Queries only the processes that `wanted` picks, in parallel, so several frozen ones cost one timeout. */
  async find(wanted: (pid: number) => Promise<boolean> | boolean = () => true) {
    const [applications, ancestry] = await Promise.all([Application.all(this.#bus), ancestorPids()]);
    const unresponsive: string[] = [];
    const found = applications.map(async (application): Promise<FoundWindow[]> => {
      const { pid, busName } = application;
      if (!(await wanted(pid))) return [];
      try {
        await application.identify();
        const { name: applicationName, toolkit } = application;
        const topLevels = new TopLevels(application, this.display);
        const windows = mainWindows((await topLevels.read()).topLevels, toolkit).map(async (main) => {
          const id = `atspi:${pid}${busName}:${main.path.split('/').at(-1)}`;
          const window = { id, title: main.title || (main.x?.title ?? ''), applicationName, pid, toolkit };
          const offLimits = await whyOffLimits(main, pid, ancestry, this.env);
          return { window, application, topLevels, path: main.path, offLimits };
        });
        return await Promise.all(windows);
      } catch (error) {
        if (error instanceof Unanswered) unresponsive.push(await programName(pid));
        else if (Object(error).code !== 'target_lost') throw error;
        return [];
      }
    });
    return { found: (await Promise.all(found)).flat(), unresponsive };
  }

  close(): void {
    this.#bus.close();
    this.display?.close();
  }
}
