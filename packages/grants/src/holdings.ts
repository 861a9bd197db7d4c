import type { ComputerUseTarget, DriverGrant, GrantHoldings, ObservedGrant } from '@computer-exec/program-api';
import { HeldSecrets, type SecretOptions } from './secrets/held-secrets.ts';

export interface HoldingOptions {
  /** The folder that uploads come from and downloads go to. */
  filesDir?: string;
  /** Passwords that a script may have typed, by name. It never learns their values. */
  secrets?: Record<string, SecretOptions>;
}

/** What one grant holds beside its window. */
export class Holdings {
  readonly secrets: HeldSecrets;

  /** Throws `invalid_input` for what cannot be granted. */
  static async open(options: HoldingOptions, target: ComputerUseTarget): Promise<Holdings> {
    return new Holdings(new HeldSecrets(options.secrets, target));
  }

  private constructor(secrets: HeldSecrets) {
    this.secrets = secrets;
  }

  /** For the person. */
  describe(): GrantHoldings {
    const secrets = this.secrets.describe();
    return { ...(secrets.length > 0 && { secrets }) };
  }

  /** For the script. Undefined if nothing is held. */
  async names(): Promise<Omit<ObservedGrant, 'remainingMs'> | undefined> {
    const secrets = this.secrets.describe().map(({ name }) => name);
    return secrets.length > 0 ? { secrets } : undefined;
  }

  /** For the driver, as the grant starts. `signal` aborts when it ends. */
  lend(signal: AbortSignal): DriverGrant {
    return { signal, hidden: this.secrets.values };
  }
}
