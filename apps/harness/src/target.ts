import { describeEndpoint, launchChromium } from '@computer-exec/driver-chromium';
import { MAX_GRANT_MS, MIN_GRANT_MS } from '@computer-exec/grants';
import { ComputerUseError, isComputerUseError } from '@computer-exec/program-api';
import { createSampleApp } from '@computer-exec/testing';
import { messageOf, publicPart, quote } from '@computer-exec/utils';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { takeOrigin, takeUrl } from './addresses.ts';
import { assertHeadersHaveEndpoint, type CdpOptions, cdpHeaderOption, cdpOption } from './cdp-options.ts';
import { checkFilesOption } from './files-option.ts';
import { loadNativeDriver } from './native-driver.ts';
import { withoutOwnPage } from './own-page.ts';
import { browserAt } from './running-browser.ts';
import { type Secrets, takeSecret } from './secret-option.ts';
import { checkTargetUsage } from './target-usage.ts';
import { numberBetween, UsageError } from './usage.ts';
import type { Window } from './window.ts';

export interface TargetOptions extends CdpOptions {
  url?: string;
  headed?: boolean;
  profile?: string;
  allowOrigin?: string[];
  /** A tab that was chosen from a listing. */
  tabId?: string;
  app?: string;
  window?: string;
  sample?: boolean;
  minutes?: number;
  files?: string;
  secret?: Secrets;
  yes?: boolean;
}

function nonBlank(expected: string): (text: string) => string {
  return (text) => {
    if (text.trim()) return text;
    throw new InvalidArgumentError(`Give ${expected}.`);
  };
}

export function addTargetOptions(command: Command): Command {
  const minutes = numberBetween(
    MIN_GRANT_MS / 60_000,
    MAX_GRANT_MS / 60_000,
    'a number of minutes up to 30, and at least a second',
  );
  const notLaunchingChromium = ['cdp', 'app', 'window', 'sample'];
  const options = [
    new Option('--url <url>', 'launch Chromium on a page').argParser(takeUrl).conflicts(notLaunchingChromium),
    new Option('--headed', 'with --url: show the browser').conflicts(notLaunchingChromium),
    new Option('--profile <dir>', 'with --url: keep the profile, so that a person signs in once').conflicts(
      notLaunchingChromium,
    ),
    cdpOption('attach to a running Chromium').conflicts(['app', 'sample']),
    cdpHeaderOption(),
    new Option('--app <command>', 'launch a native Linux application; no shell runs the command')
      .argParser(nonBlank('a program and its arguments'))
      .conflicts('sample'),
    new Option('--window <title>', 'attach to a native Linux window; with --cdp or --app, choose among theirs')
      .argParser(nonBlank('a title, as "computer-exec windows" lists it'))
      .conflicts('sample'),
    new Option('--allow-origin <origin>', 'with --url or --cdp: another origin that the grant covers (repeatable)')
      .argParser(takeOrigin)
      .conflicts(['app', 'sample']),
    new Option('--sample', 'the in-memory sample application'),
    new Option('--minutes <n>', 'how long the grant lasts (default: 5)').argParser(minutes),
    new Option('--files <dir>', 'a folder for uploads, downloads, inputPath and resultPath').argParser(
      nonBlank('a folder'),
    ),
    new Option(
      '--secret <name>',
      'a password that scripts can have typed, from this environment variable; NAME@ORIGIN for another origin than the first (repeatable)',
    ).argParser(takeSecret),
    new Option('--yes', 'allow this one grant without being asked'),
  ];
  for (const option of options) command.addOption(option.helpGroup('Target:'));
  return command.hook('preAction', checkTargetUsage).hook('preAction', checkFilesOption);
}

export function assertOneTarget(options: TargetOptions): void {
  const { url, cdp, app, window, sample, allowOrigin } = options;
  assertHeadersHaveEndpoint(options);
  if (!(url || cdp || app || window || sample)) {
    throw new UsageError('Name the window: --url URL, --cdp ENDPOINT, --app COMMAND, --window TITLE or --sample.');
  }
  if (allowOrigin && !(url || cdp)) {
    throw new UsageError('A native window has no origins. Leave out --allow-origin, or add --cdp to attach to a tab.');
  }
}

/** The target in words, for a person to recognise. */
export function describeTarget({ url, cdp, app, window }: TargetOptions): string {
  const titled = window && `the window ${quote(window)}`;
  return (
    [url && publicPart(url), app, cdp && `Chromium at ${describeEndpoint(cdp)}`, titled].filter(Boolean).join(', ') ||
    'the in-memory application'
  );
}

export async function openWindow(options: TargetOptions, signal: AbortSignal): Promise<Window> {
  return withoutOwnPage(await openDriver(options, signal));
}

/** With no window to see, nobody can sign in at the other origin. With one, the question names that origin. */
function refuseRedirect({ url = '', headed }: TargetOptions, origin: string): void {
  if (headed) return;
  throw new ComputerUseError(
    'outside_grant',
    `${publicPart(url)} redirects to ${origin}, which the grant would not cover. To let scripts work there, add --allow-origin ${origin} ("Other origins" in the harness). To sign in there yourself, add --headed.`,
  );
}

async function openDriver(options: TargetOptions, signal: AbortSignal): Promise<Window> {
  const { url, headed, profile: profileDir, cdp: endpoint, window: windowTitle, allowOrigin: allowOrigins } = options;
  try {
    const onRedirect = (origin: string) => refuseRedirect(options, origin);
    if (url) return await launchChromium({ url, headed, profileDir, allowOrigins, onRedirect, signal });
    if (endpoint) {
      const browser = await browserAt(endpoint, options.cdpHeader, signal);
      return await browser.attach({ windowTitle, tabId: options.tabId, allowOrigins, signal });
    }
    if (options.app) return await (await loadNativeDriver()).launchAtspi({ command: options.app, windowTitle, signal });
    const named = windowTitle?.startsWith('atspi:') ? { id: windowTitle } : { windowTitle };
    if (windowTitle) return await (await loadNativeDriver()).attachAtspi({ ...named, signal });
    return createSampleApp();
  } catch (cause) {
    if (signal.aborted) throw new ComputerUseError('cancelled', 'The command was cancelled.');
    if (!isComputerUseError(cause)) throw new ComputerUseError('target_lost', messageOf(cause), { cause });
    throw cause.code === 'invalid_input' ? new UsageError(cause.message) : cause;
  }
}
