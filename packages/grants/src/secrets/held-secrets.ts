import {
  type Action,
  type ActionRequest,
  type ComputerUseElement,
  ComputerUseError,
  type ComputerUseTarget,
  describeElement,
  type HeldSecret,
  rowOf,
} from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import { Hiding } from './hiding.ts';

export interface SecretOptions {
  value: string;
  /** Where it may be typed. Each must be one of the window's origins. By default the first of those. */
  origins?: readonly string[];
  /** With `origins`: it may be typed on the window's first origin too. */
  firstOrigin?: boolean;
}

const MAX_SECRET_LENGTH = 1024;

function check(
  name: string,
  given: SecretOptions,
  { origins: granted }: Pick<ComputerUseTarget, 'origins'>,
): HeldSecret {
  const invalid = (why: string) => new ComputerUseError('invalid_input', `The secret ${quote(name)} ${why}.`);
  const { value, origins = granted?.slice(0, 1), firstOrigin }: Partial<SecretOptions> = Object(given);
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
  const first = firstOrigin === true ? (granted ?? []).slice(0, 1) : [];
  return { value, origins: [...new Set([...first, ...origins.map(asGranted)])] };
}

/** Throws `invalid_input` unless a grant for a window with these origins could hold the secrets. */
export function checkSecrets(secrets: Record<string, SecretOptions> = {}, origins?: string[]): void {
  for (const [name, secret] of Object.entries(secrets)) check(name, secret, { origins });
}

/** One grant's secrets, and the rules for which action may reach a secure element. */
export class HeldSecrets {
  readonly values: readonly string[];
  readonly hiding: Hiding;
  readonly #secrets: Map<string, HeldSecret>;
  /** The refs of the fields that have been given a secret. */
  readonly #filled = new Set<string>();

  /** Throws `invalid_input`. */
  constructor(given: Record<string, SecretOptions> = {}, target: ComputerUseTarget) {
    this.#secrets = new Map(Object.entries(given).map(([name, secret]) => [name, check(name, secret, target)]));
    this.values = [...this.#secrets.values()].map(({ value }) => value);
    this.hiding = new Hiding(this.values);
  }

  describe(): { name: string; origins?: string[] }[] {
    return [...this.#secrets].map(([name, { origins }]) => ({ name, ...(origins && { origins: [...origins] }) }));
  }

  /** What the driver's request gains for this action on this element. Throws a refusal if a secret cannot go there. */
  allow(action: Action, element: ComputerUseElement): Pick<ActionRequest, 'secret' | 'mayBeSecure'> {
    if (action.kind === 'set_value' && action.secret !== undefined) {
      const secret = structuredClone(this.named(action.secret));
      if (element.secure) return { secret, mayBeSecure: true };
      const message = `The ${describeElement(element)} is not a password field, so it takes no secret.`;
      throw new ComputerUseError('not_actionable', message);
    }
    return this.#filled.has(element.ref) && rowOf(action.kind).onSecure?.(action) ? { mayBeSecure: true } : {};
  }

  /** Call once an element has taken a secret. */
  noteFilled({ ref }: ComputerUseElement): void {
    this.#filled.add(ref);
  }

  /** Throws `invalid_action` if there is none. */
  named(name: string): HeldSecret {
    const secret = this.#secrets.get(name);
    if (secret) return secret;
    const held = [...this.#secrets.keys()].map((one) => quote(one)).join(', ');
    // The name is not repeated: a model may have put a password there.
    const message = `This grant holds ${held ? `no secret of that name, only ${held}` : 'no secret'}. The person can give one with --secret NAME (secrets, for a host).`;
    throw new ComputerUseError('invalid_action', message);
  }
}
