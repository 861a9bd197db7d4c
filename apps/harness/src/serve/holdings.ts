import { homedir } from 'node:os';
import type { HoldingOptions } from '@computer-exec/grants';
import { ComputerUseError } from '@computer-exec/program-api';
import { checkFilesDir } from '@computer-exec/tool';
import type { Holdings } from '../../shared/protocol.ts';

/** What the grant form asks for, on top of what the command line gives every grant. */
export function holdingsOf(
  { filesDir: typed, secrets = [] }: Holdings,
  always: HoldingOptions,
  keptApart: Omit<Parameters<typeof checkFilesDir>[0], 'filesDir'>,
): HoldingOptions {
  const filesDir = typed?.replace(/^~(?=$|[/\\])/, homedir);
  checkFilesDir({ ...keptApart, filesDir });
  if (new Set(secrets.map(({ name }) => name)).size < secrets.length)
    throw new ComputerUseError('invalid_input', 'Two secrets have the same name.');
  const named = secrets.map(({ name, value, origin }) => [name, { value, ...(origin && { origins: [origin] }) }]);
  return { filesDir: filesDir ?? always.filesDir, secrets: { ...always.secrets, ...Object.fromEntries(named) } };
}
