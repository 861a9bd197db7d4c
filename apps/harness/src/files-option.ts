import { checkFilesDir } from '@computer-exec/tool';
import { messageOf } from '@computer-exec/utils';
import type { Command } from 'commander';
import { UsageError } from './usage.ts';

/** Refuses a `--files` that cannot be granted, before the command starts anything. */
export function checkFilesOption(command: Command): void {
  const { files: filesDir, root = '.', profile: profileDir, record: recordDir } = command.opts();
  const runsScripts = command.options.some(({ long }) => long === '--root');
  try {
    checkFilesDir({ filesDir, profileDir, recordDir, ...(runsScripts && { scriptRoot: root }) });
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}
