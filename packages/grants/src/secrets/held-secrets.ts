import { ComputerUseError, type ComputerUseTarget, type HeldSecret } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import { echoesOf } from './echoes.ts';

export interface SecretOptions {
  value: string;
  /** Where it may be typed. Each must be one of the window's origins. By default the first of those. */
  origins?: readonly string[];
}

const MAX_SECRET_LENGTH = 4096;

function check(name: string, given: SecretOptions, { origins: granted }: ComputerUseTarget): HeldSecret {
  const invalid = (why: string) => new ComputerUseError('invalid_input', `The secret ${quote(name)} ${why}.`);
  const { value, origins = granted?.slice(0, 1) }: Partial<SecretOptions> = Object(given);
  if (!/^[\w.-]{1,64}$/.test(name))
    throw invalid('needs a name of up to 64 letters, digits, dots, dashes or underscores');
  if (typeof value !== 'string' || value === '') throw invalid('has no value. Give { value }');
  if (value.length > MAX_SECRET_LENGTH) throw invalid(`is longer than ${MAX_SECRET_LENGTH} characters`);
  if (/\p{Cc}/u.test(value))
    throw invalid('has a line break or another control character, which no password field takes');
  if (origins === undefined) return { value };
  if (!Array.isArray(origins) || origins.length === 0) throw invalid('needs a list of at least one origin');
  const asGranted = (text: string) => {
    const origin = URL.canParse(text) ? new URL(text).origin : text;
    const found = granted?.find((one) => one === text || one === origin);
    if (!found) throw invalid(`is for ${quote(String(text))}, which is not one of the window's origins`);
    return found;
  };
  return { value, origins: origins.map(asGranted) };
}

/** One grant's secrets. */
export class HeldSecrets {
  /** What is hidden if the application shows it. */
  readonly hidden: readonly string[];
  readonly #secrets: Map<string, HeldSecret>;

  /** Throws `invalid_input`. */
  constructor(given: Record<string, SecretOptions> = {}, target: ComputerUseTarget) {
    this.#secrets = new Map(Object.entries(given).map(([name, secret]) => [name, check(name, secret, target)]));
    this.hidden = echoesOf([...this.#secrets.values()].map(({ value }) => value));
  }

  describe(): { name: string; origins?: string[] }[] {
    return [...this.#secrets].map(([name, { origins }]) => ({ name, ...(origins && { origins: [...origins] }) }));
  }
}
