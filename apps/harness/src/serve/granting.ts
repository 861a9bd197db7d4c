import {
  canShowDialog,
  createBrowserConfirmer,
  createTerminalConfirmer,
  whyNoBrowserWindow,
} from '@computer-exec/confirmers';
import { DEFAULT_GRANT_MS, GrantServer, type GrantSession, type HoldingOptions } from '@computer-exec/grants';
import { type ComputerUseConfirmer, ComputerUseError } from '@computer-exec/program-api';
import { messageOf } from '@computer-exec/utils';
import type { DesktopState, Holdings, WindowChoice } from '../../shared/protocol.ts';
import { answeredInAdvance, askFirstWay, hasTerminal, inBrowser, inZenity, type WayToAsk } from '../confirming.ts';
import type { TargetOptions } from '../target.ts';
import type { Agent } from './agent.ts';
import { holdingsOf } from './holdings.ts';
import { LazyWindow, targetOf } from './windows.ts';
import { forPerson } from './wording.ts';

export async function whereToConfirm(): Promise<DesktopState['host']['confirmsIn']> {
  if (await canShowDialog()) return 'dialog';
  if (hasTerminal()) return 'terminal';
  return (await whyNoBrowserWindow()) === undefined ? 'dialog' : 'none';
}

const nowhereToAsk = (reason: string) =>
  new ComputerUseError(
    'declined',
    `There is nowhere to confirm a grant. ${reason} Start the harness in a terminal or on a desktop, or give it a target and --yes.`,
  );

interface GrantingOptions {
  agent: Agent;
  host: DesktopState['host'];
  commandLine: TargetOptions | undefined;
  /** From the command line, for every grant. */
  holdings: HoldingOptions;
  recordDir: string | undefined;
  onChange(): void;
}

/** The harness's one grant session. It opens the chosen window, asks the person, and keeps that window open. */
export class Granting {
  readonly server: GrantServer;
  readonly session: GrantSession;
  readonly #options: GrantingOptions;
  #request:
    | { stage: NonNullable<DesktopState['request']>; answered: boolean; window: LazyWindow; withdrawn: AbortController }
    | undefined;
  #held: { window: LazyWindow; title: string } | undefined;
  #yesUnused: boolean;
  #refusal: DesktopState['refusal'];

  constructor(options: GrantingOptions) {
    const { agent, commandLine, onChange } = options;
    this.#options = options;
    this.#yesUnused = commandLine?.yes === true;
    this.server = new GrantServer({ confirm: this.#confirm });
    this.session = this.server.openSession('harness', {
      isIdle: () => !agent.busy,
      hasQueuedPrompts: () => agent.prompts.length > 0,
    });
    this.session.subscribe(onChange);
  }

  get state(): Pick<DesktopState, 'session' | 'request' | 'refusal' | 'lastWindow' | 'lastWindowIsOurs'> {
    const { url, app } = this.#held?.window.target ?? {};
    const held = { lastWindow: this.#held?.title, lastWindowIsOurs: Boolean(url || app) };
    return { session: this.session.view(), request: this.#request?.stage, refusal: this.#refusal, ...held };
  }

  async grant(choice: WindowChoice, minutes: number, proof: string, given: Holdings = {}): Promise<void> {
    // Nothing is awaited before the session has the request, so a stop that follows always withdraws it.
    const window = this.#windowFor(choice);
    if (this.#request)
      throw new ComputerUseError('agent_busy', 'Another request is waiting. Answer or stop that one first.');
    const holdings = holdingsOf(given, this.#options.holdings, {
      scriptRoot: this.#options.host.root,
      recordDir: this.#options.recordDir,
    });
    const durationMs = Math.round(minutes * 60_000);
    const agreedMs = Math.round((this.#options.commandLine?.minutes ?? DEFAULT_GRANT_MS / 60_000) * 60_000);
    // --yes agreed to what the command line names, and to nothing that the page adds.
    const addsNothing = given.filesDir === undefined && !given.secrets?.length;
    const answered = this.#yesUnused && choice.kind === 'command-line' && durationMs <= agreedMs && addsNothing;
    this.#refusal = undefined;
    const withdrawn = new AbortController();
    this.#request = { stage: 'opening', answered, window, withdrawn };
    this.#options.onChange();
    const earlier = this.#held?.window;
    try {
      const { grant } = await this.session.request(window, {
        ...holdings,
        proof,
        durationMs,
        signal: withdrawn.signal,
      });
      this.#held = { window, title: grant?.target.windowTitle ?? '' };
    } catch (error) {
      if (window === earlier && Object(error).code === 'target_lost') this.#held = undefined;
      const { aborted, reason } = withdrawn.signal;
      const message = aborted ? `The request was withdrawn, because ${reason}.` : forPerson(messageOf(error));
      this.#refusal = { id: Date.now(), code: aborted ? 'withdrawn' : (Object(error).code ?? 'failed'), message };
      throw error;
    } finally {
      this.#request = undefined;
      this.#options.onChange();
      for (const other of [earlier, window]) if (other !== this.#held?.window) void other?.close();
    }
  }

  withdraw(because: string): void {
    this.#request?.withdrawn.abort(because);
  }

  /** Call when something changes that may have been the reason for the last refusal. */
  forgetRefusal(): void {
    this.#refusal = undefined;
    this.#options.onChange();
  }

  async close(): Promise<void> {
    const windows = [this.#held?.window, this.#request?.window];
    this.session.close();
    await Promise.all(windows.map((window) => window?.close()));
  }

  #windowFor(choice: WindowChoice): LazyWindow {
    const { commandLine, host } = this.#options;
    if (choice.kind !== 'again' && choice.kind !== 'command-line')
      return new LazyWindow(targetOf(choice, host.hasBrowser));
    const held = this.#held?.window;
    const window =
      choice.kind === 'again' || held?.target === commandLine ? held : commandLine && new LazyWindow(commandLine);
    if (window) return window;
    throw new ComputerUseError('target_lost', 'There is no such window. Choose another.');
  }

  /** Asks in a dialog or the terminal, never in the page: anything that controls the page could confirm there. */
  readonly #confirm: ComputerUseConfirmer = async (question, signal) => {
    const request = this.#request;
    if (!request) return false;
    if (request.answered) {
      this.#yesUnused = false;
      return answeredInAdvance(question, signal);
    }
    const nowAskingIn = (stage: 'dialog' | 'terminal') => {
      request.stage = stage;
      this.#options.onChange();
    };
    const onDesktop = ({ whyNot, confirm }: WayToAsk): WayToAsk => ({
      whyNot,
      confirm: (...args) => {
        nowAskingIn('dialog');
        return confirm(...args);
      },
    });
    const inTerminal = {
      whyNot: () => (hasTerminal() ? undefined : 'There is no terminal.'),
      confirm: createTerminalConfirmer({ onShown: () => nowAskingIn('terminal') }),
    };
    const ways = [onDesktop(inZenity), inTerminal, onDesktop(inBrowser(createBrowserConfirmer()))];
    return askFirstWay(ways, nowhereToAsk)(question, signal);
  };
}
