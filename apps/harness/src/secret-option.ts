import type { SecretOptions } from '@computer-exec/grants';
import { quote } from '@computer-exec/utils';
import { UsageError } from './usage.ts';

export type Secrets = Record<string, SecretOptions>;

/**
 * Reads one `--secret NAME[@ORIGIN]`. The variable is removed at once, so that no process that we start inherits it. A
 * text that is no name is not repeated in the error, since it may be the secret itself.
 */
export function takeSecret(text: string, earlier: Secrets = {}): Secrets {
  const [, name, origin] = /^([A-Za-z_]\w*)(?:@(https?:\/\/.+))?$/.exec(text) ?? [];
  if (!name)
    throw new UsageError('Give --secret the name of an environment variable, as NAME or NAME@ORIGIN, not a value.');
  const known = Object.hasOwn(earlier, name) ? earlier[name] : undefined;
  const value = known?.value ?? process.env[name];
  if (!value) {
    const which = /^[A-Z_][A-Z_\d]*$/.test(name) ? ` ${quote(name)}` : '';
    throw new UsageError(`The environment variable${which} that --secret names is not set, or is empty.`);
  }
  delete process.env[name];
  const origins = [...(known?.origins ?? []), ...(origin ? [origin] : [])];
  const firstOrigin = origin === undefined || known?.firstOrigin;
  return { ...earlier, [name]: { value, firstOrigin, ...(origins.length > 0 && { origins }) } };
}
