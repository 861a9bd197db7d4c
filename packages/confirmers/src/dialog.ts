import { type ProgramExit, startProgram } from '@computer-exec/processes';
import { type ComputerUseConfirmer, type ConfirmationRequest, describeRequest } from '@computer-exec/program-api';
import { messageOf, unlessAborted } from '@computer-exec/utils';
import { missingDisplay } from './display.ts';
import { CONFIRMATION_TITLE } from './marks.ts';

/**
 * Zenity takes its exit statuses from the environment. Its own, 0 and 1, are also those of a program that showed
 * nothing, so each answer gets a status that no accident gives.
 */
const ALLOWED = 71;
const DENIED = 72;
const TIMED_OUT = 5;
const PROBE_MS = 10_000;

export interface DialogConfirmerOptions {
  env?: NodeJS.ProcessEnv;
  /** How long the question stays open; 120 s by default. */
  timeoutMs?: number;
}

function dialogEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !/^(ZENITY|DIALOG)_/.test(name))),
    ZENITY_OK: String(ALLOWED),
    ZENITY_CANCEL: String(DENIED),
    ZENITY_ESC: String(DENIED),
    // In a locale that is not UTF-8, or not installed, zenity rejects every argument that is not ASCII.
    LC_ALL: 'C.UTF-8',
  };
}

/** Shades an application's text, so that not even look-alike quotes let it pass for ours. */
function shaded(text: string): string {
  const inert = text
    // Markup cannot hold these two, and zenity would show no question at all.
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    // Without a place to break, a long word widens the dialog beyond the screen.
    .replace(/[^ ]{40}/gu, '$&\u200b')
    // Zenity expands backslash escapes, then markup. Neither changes a character reference.
    .replace(/[^a-zA-Z0-9 ]/gu, (character) => `&#${character.codePointAt(0)};`);
  return `<span font_family="monospace" foreground="#000000" background="#fce9a8">${inert}</span>`;
}

function questionArguments(request: ConfirmationRequest, timeoutMs: number): string[] {
  return [
    '--question',
    `--title=${CONFIRMATION_TITLE}`,
    `--text=Allow control of ${describeRequest(request, shaded)}?\n\nThe shaded text comes from the application.`,
    '--ok-label=Allow',
    '--cancel-label=Deny',
    '--default-cancel',
    '--width=480',
    `--timeout=${Math.max(1, Math.ceil(timeoutMs / 1000))}`,
  ];
}

/** Resolves to undefined if the signal aborts first. Either way the dialog is gone by then. */
async function runZenity(
  args: string[],
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<ProgramExit | undefined> {
  if (process.platform !== 'linux') throw new Error('It is available only on Linux.');
  const missing = missingDisplay(env);
  if (missing) throw new Error(missing);
  const zenity = await startProgram(['zenity', ...args], dialogEnvironment(env));
  // A started program does not keep the host alive, but an open question must.
  const keepAlive = setInterval(() => {}, 60_000);
  try {
    return await unlessAborted(zenity.exited, signal).catch(() => undefined);
  } finally {
    await zenity.end();
    clearInterval(keepAlive);
  }
}

/** Undefined if a dialog can be shown. Shows nothing. */
export async function whyNoDialog(env: NodeJS.ProcessEnv): Promise<string | undefined> {
  try {
    const exit = await runZenity(['--version'], env, AbortSignal.timeout(PROBE_MS));
    return exit?.status === 0 ? undefined : (exit?.description ?? '"zenity" does not answer.');
  } catch (error) {
    return messageOf(error);
  }
}

/** Whether zenity is installed and has a display. */
export async function canShowDialog(env: NodeJS.ProcessEnv = process.env): Promise<boolean> {
  return (await whyNoDialog(env)) === undefined;
}

/** Asks in a zenity dialog. Only its Allow button is consent. Rejects, with the reason, if the dialog fails. */
export function createDialogConfirmer(options: DialogConfirmerOptions = {}): ComputerUseConfirmer {
  const { env = process.env, timeoutMs = 120_000 } = options;
  return async (request, signal) => {
    if (signal.aborted) return false;
    try {
      const exit = await runZenity(questionArguments(request, timeoutMs), env, signal);
      if (!exit || signal.aborted || exit.status === DENIED || exit.status === TIMED_OUT) return false;
      if (exit.status === ALLOWED) return true;
      throw new Error(exit.description);
    } catch (cause) {
      throw new Error(`The confirmation dialog could not be shown. ${messageOf(cause)}`, { cause });
    }
  };
}
