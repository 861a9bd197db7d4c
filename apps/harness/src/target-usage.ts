import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { checkSecrets } from '@computer-exec/grants';
import { messageOf, quote } from '@computer-exec/utils';
import type { Command } from 'commander';
import { loadNativeDriver } from './native-driver.ts';
import type { Secrets } from './secret-option.ts';
import { asUsageError, UsageError } from './usage.ts';

interface Options {
  url?: string;
  cdp?: string;
  app?: string;
  profile?: string;
  allowOrigin?: string[];
  secret?: Secrets;
}

const originOf = (url: string) => new URL(url).origin;

function checkProfile(folder: string): void {
  let isFolder: boolean;
  try {
    isFolder = folder.trim() !== '' && statSync(folder).isDirectory();
  } catch (error) {
    isFolder = (error as NodeJS.ErrnoException).code === 'ENOENT';
  }
  if (!isFolder) throw new UsageError(`The profile ${quote(folder)} is not a folder.`);
}

function checkFileUrl(url: string): void {
  try {
    fileURLToPath(url);
  } catch (error) {
    throw new UsageError(`--url does not name a file on this machine: ${messageOf(error)}.`);
  }
}

/** The window's origins. Where only the window can tell, any that a secret names may be among them. */
function possibleOrigins({ url, cdp, allowOrigin = [], secret = {} }: Options, anyWindow: boolean) {
  if (!anyWindow && !cdp) return url === undefined ? undefined : [url, ...allowOrigin].map(originOf);
  const named = Object.values(secret).flatMap(({ origins = [] }) => origins);
  return named.length > 0 ? named.filter((text) => URL.canParse(text)).map(originOf) : undefined;
}

/** Refuses what would otherwise be found wrong only once a person had been asked or a window opened. */
export async function checkTargetUsage(command: Command): Promise<void> {
  const options = command.opts<Options>();
  const { url, profile, app, secret } = options;
  if (url && /^file:/i.test(url)) checkFileUrl(url);
  if (profile !== undefined) checkProfile(profile);
  try {
    if (app) (await loadNativeDriver()).parseCommand(app);
    checkSecrets(secret, possibleOrigins(options, command.name() === 'serve'));
  } catch (error) {
    asUsageError(error);
  }
}
