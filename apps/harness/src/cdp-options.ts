import { describeEndpoint } from '@computer-exec/driver-chromium';
import { messageOf, quote } from '@computer-exec/utils';
import { Option } from 'commander';
import { takeVariable } from './secret-option.ts';
import { UsageError } from './usage.ts';

export interface CdpOptions {
  cdp?: string;
  cdpHeader?: Record<string, string>;
}

/** Puts in the value of each environment variable that is named, which keeps that off the command line. */
function expand(text: string, flag: string): string {
  return text.replace(/\$\{([A-Za-z_]\w*)\}/g, (_match, name: string) => {
    const value = takeVariable(name);
    if (value) return value;
    throw new UsageError(`The environment variable ${quote(name)} that ${flag} names is not set, or is empty.`);
  });
}

/** Commander's own error for a wrong argument would repeat it. */
function check(endpoint: string, headers?: Record<string, string>): void {
  try {
    describeEndpoint(endpoint, headers);
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

function takeEndpoint(text: string): string {
  const endpoint = expand(text, '--cdp');
  check(endpoint);
  return endpoint;
}

function takeHeader(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^\s:]+):\s*(\S.*)$/s.exec(expand(text, '--cdp-header').trim()) ?? [];
  if (!name || !value) throw new UsageError("Give --cdp-header a name and a value, in quotes: 'Name: value'.");
  check('localhost', { [name]: value });
  return { ...earlier, [name]: value };
}

export const cdpOption = (description: string): Option =>
  new Option('--cdp <endpoint>', `${description}: "chrome" for your own, or its debugging address`).argParser(
    takeEndpoint,
  );

export const cdpHeaderOption = (): Option =>
  new Option(
    '--cdp-header <header>',
    `with --cdp: 'Name: value' to send; in both, \${NAME} stands for an environment variable (repeatable)`,
  ).argParser(takeHeader);

export function assertHeadersHaveEndpoint({ cdp, cdpHeader }: CdpOptions): void {
  if (cdpHeader && !cdp) throw new UsageError('--cdp-header is for a debugging endpoint. Add --cdp, or leave it out.');
}
