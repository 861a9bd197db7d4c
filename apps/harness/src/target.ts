import { attachChromium, launchChromium } from '@computer-exec/driver-chromium';
import { MAX_GRANT_MS, MIN_GRANT_MS } from '@computer-exec/grants';
import {
  type ComputerUseDriver,
  ComputerUseError,
  isComputerUseError,
  messageOf,
  quote,
} from '@computer-exec/program-api';
import { createSampleApp } from '@computer-exec/testing';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { numberBetween, UsageError } from './usage.ts';

export interface TargetOptions {
  url?: string;
  headed?: boolean;
  profile?: string;
  allowOrigin?: string[];
  cdp?: string;
  window?: string;
  sample?: boolean;
  minutes?: number;
  yes?: boolean;
}

export type Window = ComputerUseDriver & { close?(): Promise<void> };

function urlWith(schemes: string[]): (text: string) => string {
  return (text) => {
    if (URL.canParse(text) && schemes.includes(new URL(text).protocol)) return text;
    throw new InvalidArgumentError(
      `Give a whole URL that starts with ${schemes.map((scheme) => `${scheme}//`).join(' or ')}.`,
    );
  };
}

export function addTargetOptions(command: Command): Command {
  const minutes = numberBetween(
    MIN_GRANT_MS / 60_000,
    MAX_GRANT_MS / 60_000,
    'a number of minutes up to 30, and at least a second',
  );
  const origin = urlWith(['http:', 'https:']);
  const options = [
    new Option('--url <url>', 'launch Chromium on a page')
      .argParser(urlWith(['http:', 'https:', 'file:']))
      .conflicts(['cdp', 'sample']),
    new Option('--headed', 'with --url: show the browser').conflicts(['cdp', 'sample']),
    new Option('--profile <dir>', 'with --url: keep the profile, so that a person signs in once').conflicts([
      'cdp',
      'sample',
    ]),
    new Option('--cdp <endpoint>', 'attach to a running Chromium')
      .argParser(urlWith(['http:', 'https:', 'ws:', 'wss:']))
      .conflicts('sample'),
    new Option('--window <title>', 'with --cdp: the tab to attach to').conflicts(['url', 'sample']),
    new Option('--allow-origin <origin>', 'another origin that the grant covers (repeatable)')
      .argParser((text, earlier: string[] = []) => [...earlier, origin(text)])
      .conflicts('sample'),
    new Option('--sample', 'the in-memory sample application'),
    new Option('--minutes <n>', 'how long the grant lasts (default: 5)').argParser(minutes),
    new Option('--yes', 'allow this one grant without being asked'),
  ];
  for (const option of options) command.addOption(option.helpGroup('Target:'));
  return command;
}

export function assertOneTarget({ url, cdp, sample, window }: TargetOptions): void {
  if (url || cdp || sample) return;
  const hint = window === undefined ? '' : ` To attach to the tab ${quote(window)}, add --cdp.`;
  throw new UsageError(`Name the window: --url URL, --cdp ENDPOINT or --sample.${hint}`);
}

export async function openWindow(options: TargetOptions, signal: AbortSignal): Promise<Window> {
  const { url, headed, profile: profileDir, cdp: endpoint, window: windowTitle, allowOrigin: allowOrigins } = options;
  try {
    if (url) return await launchChromium({ url, headed, profileDir, allowOrigins, signal });
    if (endpoint) return await attachChromium({ endpoint, windowTitle, allowOrigins, signal });
    return createSampleApp();
  } catch (cause) {
    if (signal.aborted) throw new ComputerUseError('cancelled', 'The command was cancelled.');
    throw isComputerUseError(cause) ? cause : new ComputerUseError('target_lost', messageOf(cause), { cause });
  }
}
