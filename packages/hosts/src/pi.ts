import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import {
  createLocalSession,
  DEFAULT_GRANT_MS,
  type HoldingOptions,
  type LocalSession,
  MAX_GRANT_MS,
  MIN_GRANT_MS,
  type SessionView,
} from '@computer-exec/grants';
import { type ComputerUseDriver, describeRequest, isComputerUseError } from '@computer-exec/program-api';
import { type ComputerToolsOptions, createComputerTools, reviveJson, type ToolsWithMemory } from '@computer-exec/tool';
import { messageOf, oneLine, quote } from '@computer-exec/utils';
import type { ExtensionAPI, ExtensionContext } from '@earendil-works/pi-coding-agent';

export type PiWindow = ComputerUseDriver & { close?(): Promise<void> | void };

export interface PiExtensionOptions extends Omit<ComputerToolsOptions, 'client' | 'scriptRoot'>, HoldingOptions {
  /** Turns the target that the person typed into a driver. Its `close` is called when Pi's session ends. */
  open(argument: string, signal: AbortSignal): Promise<PiWindow> | PiWindow;
  /** Default: Pi's working directory, from which a relative path also starts. */
  scriptRoot?: string;
}

const WITHDRAWAL_WAIT_MS = 3000;
/** Pi's tools keep to 50 KB. */
const MAX_TEXT_BYTES = 48_000;
const COMMAND = 'computer';
const USAGE = `Use /${COMMAND} grant <target> [--minutes N], /${COMMAND} stop, or /${COMMAND} for the status.`;

const describeGrant = ({ grant }: SessionView) =>
  grant &&
  `The agent controls ${quote(grant.target.windowTitle)} until ${new Date(Date.now() + grant.remainingMs).toLocaleTimeString()}.`;

const closeAll = (windows: Iterable<PiWindow>) =>
  Promise.allSettled([...windows].map(async (window) => window.close?.()));

function reviveQueries(args: unknown): Record<string, unknown> {
  const fields = Object.entries(Object(args));
  return Object.fromEntries(
    fields.map(([name, value]) => [
      name,
      /^(target|query|to|at|toAt|via|modifiers|files)$/.test(name) ? reviveJson(value) : value,
    ]),
  );
}

/** The grant, windows and tools of one Pi session. None of it is saved. */
class SessionControl {
  readonly computer: ToolsWithMemory;
  readonly #context: ExtensionContext;
  readonly #open: PiExtensionOptions['open'];
  readonly #session: LocalSession;
  readonly #holdings: HoldingOptions;
  /** By target. A window outlives its grant, since it may hold a sign-in or unsaved work. */
  readonly #windows = new Map<string, PiWindow>();
  #request: { withdrawal: AbortController; done: Promise<void> } | undefined;

  constructor(context: ExtensionContext, { open, scriptRoot = '.', secrets, ...options }: PiExtensionOptions) {
    const filesDir = options.filesDir && path.resolve(context.cwd, options.filesDir);
    this.#holdings = { filesDir, secrets };
    this.#context = context;
    this.#open = open;
    this.#session = createLocalSession({
      isIdle: () => context.isIdle(),
      hasQueuedPrompts: () => context.hasPendingMessages(),
      confirm: (request, signal) =>
        context.ui.confirm('Allow the agent to control this window?', describeRequest(request), { signal }),
    });
    this.#session.subscribe((view) => context.ui.setStatus(COMMAND, describeGrant(view)));
    this.computer = createComputerTools({
      ...options,
      maxTextBytes: options.maxTextBytes ?? MAX_TEXT_BYTES,
      filesDir,
      client: this.#session.client,
      scriptRoot: path.resolve(context.cwd, scriptRoot),
    });
  }

  status(): string {
    return describeGrant(this.#session.view()) ?? 'The agent controls no window.';
  }

  async grant(target: string, durationMs: number): Promise<void> {
    // The request checks most of this too, but only once there is a window to ask about.
    if (!(durationMs >= MIN_GRANT_MS && durationMs <= MAX_GRANT_MS)) {
      throw new Error(`A grant lasts from ${MIN_GRANT_MS / 1000} second to ${MAX_GRANT_MS / 60_000} minutes.`);
    }
    if (!this.#context.hasUI) throw new Error('Pi has no interface here in which to confirm a grant.');
    if (!this.#context.isIdle() || this.#context.hasPendingMessages()) {
      throw new Error('The agent is busy. Grant a window once it is idle, with no queued messages.');
    }
    if (this.#request) throw new Error(`Another request is under way. Answer it, or use /${COMMAND} stop.`);

    const withdrawal = new AbortController();
    this.#request = { withdrawal, done: this.#openAndAsk(target, durationMs, withdrawal.signal) };
    try {
      await this.#request.done;
    } finally {
      this.#request = undefined;
    }
  }

  stop(): void {
    this.#session.stop();
    this.#request?.withdrawal.abort(new Error('The request was withdrawn.'));
  }

  async close(): Promise<void> {
    this.stop();
    this.#session.close();
    // Pi exits as soon as this resolves, so a withdrawn request gets a moment to close what it opened.
    const withdrawn = Promise.race([this.#request?.done, delay(WITHDRAWAL_WAIT_MS, undefined, { ref: false })]);
    await Promise.allSettled([this.computer.close(), withdrawn]);
    await closeAll(this.#windows.values());
  }

  async #openAndAsk(target: string, durationMs: number, signal: AbortSignal): Promise<void> {
    const kept = await this.#keptWindow(target, signal);
    signal.throwIfAborted();
    const window = kept ?? (await this.#open(target, signal));
    try {
      await this.#session.request(window, { ...this.#holdings, durationMs, signal });
      this.#windows.set(target, window);
    } catch (error) {
      if (!kept) await closeAll([window]);
      throw error;
    }
  }

  async #keptWindow(target: string, signal: AbortSignal): Promise<PiWindow | undefined> {
    const window = this.#windows.get(target);
    try {
      await window?.describe(signal);
      return window;
    } catch (error) {
      if (!window || !isComputerUseError(error) || error.code !== 'target_lost') throw error;
      this.#windows.delete(target);
      await closeAll([window]);
      return undefined;
    }
  }
}

async function runCommand(control: SessionControl, text: string): Promise<string> {
  if (text === '') return `${control.status()} ${USAGE}`;
  if (text === 'stop') {
    control.stop();
    return control.status();
  }
  const [, target, minutes] = /^grant\s+(.+?)(?:\s+--minutes[\s=]+(\S+))?$/.exec(text) ?? [];
  if (!target) throw new Error(USAGE);
  await control.grant(target, minutes ? Math.round(Number(minutes) * 60_000) : DEFAULT_GRANT_MS);
  return control.status();
}

/** A Pi extension with the tools, and the command `/computer` with which the person grants a window and stops. */
export function createPiExtension(options: PiExtensionOptions): (pi: ExtensionAPI) => void {
  return (pi) => {
    let control: SessionControl | undefined;

    // Pi may load an extension and start no session, so no process is started before this.
    pi.on('session_start', (_event, context) => {
      if (control) return;
      control = new SessionControl(context, options);
      for (const { name, description, inputSchema, execute } of control.computer.tools) {
        pi.registerTool({
          name,
          label: name,
          description,
          parameters: inputSchema,
          // Pi validates the arguments before the tool can parse a query that came as JSON text.
          prepareArguments: reviveQueries,
          executionMode: 'sequential',
          execute: (_id, args, signal) => execute(args, signal),
        });
      }
    });

    // After either, the model no longer sees earlier results.
    pi.on('session_compact', () => control?.computer.forget());
    pi.on('session_tree', () => control?.computer.forget());

    // Pi sends this on quitting, and before it switches, forks or reloads.
    pi.on('session_shutdown', async () => {
      const ending = control;
      control = undefined;
      await ending?.close();
    });

    pi.registerCommand(COMMAND, {
      description: 'Let the agent control one window: grant <target> [--minutes N], or stop',
      async handler(text, { ui, hasUI }) {
        try {
          if (!control) throw new Error('The session has not started.');
          ui.notify(await runCommand(control, text.trim()), 'info');
        } catch (error) {
          // With no interface a notice goes nowhere, while Pi prints what a command throws.
          if (!hasUI) throw error;
          ui.notify(oneLine(messageOf(error)), 'error');
        }
      },
    });
  };
}
