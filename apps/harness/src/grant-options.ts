import type { RequestOptions } from '@computer-exec/grants';
import type { TargetOptions } from './target.ts';

/** What the command line asks of a grant. */
export function grantOptions({ minutes, files, secret }: TargetOptions): Omit<RequestOptions, 'signal'> {
  return {
    durationMs: minutes && Math.round(minutes * 60_000),
    filesDir: files,
    secrets: secret,
  };
}
