import type { SecretOptions } from '@computer-exec/grants';
import { quote } from '@computer-exec/utils';
import { originAddress } from './addresses.ts';
import { UsageError } from './usage.ts';

export type Secrets = Record<string, SecretOptions>;

const taken = new Map<string, string | undefined>();

/** The variable is removed at once, so that no process that we start inherits it. Another option can still name it. */
export function takeVariable(name: string): string | undefined {
  if (Object.hasOwn(process.env, name)) taken.set(name, process.env[name]);
  delete process.env[name];
  return taken.get(name);
}

/** Reads one `--secret NAME[@ORIGIN]`. A wrong text is not repeated in the error, since it may be the secret itself. */
export function takeSecret(text: string, earlier: Secrets = {}): Secrets {
  const [, name, typed] = /^([A-Za-z_]\w*)(?:@(.+))?$/.exec(text) ?? [];
  const origin = typed && originAddress(typed);
  if (!name || (typed && !origin))
    throw new UsageError('Give --secret the name of an environment variable, as NAME or NAME@ORIGIN, not a value.');
  const known = Object.hasOwn(earlier, name) ? earlier[name] : undefined;
  const value = takeVariable(name);
  if (!value) {
    const which = /^[A-Z_][A-Z_\d]*$/.test(name) ? ` ${quote(name)}` : '';
    throw new UsageError(`The environment variable${which} that --secret names is not set, or is empty.`);
  }
  const origins = [...(known?.origins ?? []), ...(origin ? [origin] : [])];
  const firstOrigin = origin === undefined || known?.firstOrigin;
  return { ...earlier, [name]: { value, firstOrigin, ...(origins.length > 0 && { origins }) } };
}
