import type { Action, ComputerUseTarget, DriverGrant, GrantHoldings, ObservedGrant } from '@computer-exec/program-api';
import { GrantFolder } from './files/folder.ts';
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
  readonly folder: GrantFolder;

  /** Throws `invalid_input` for what cannot be granted. */
  static async open(options: HoldingOptions, target: ComputerUseTarget, profileDir?: string): Promise<Holdings> {
    const secrets = new HeldSecrets(options.secrets, target);
    return new Holdings(secrets, new GrantFolder(options.filesDir, profileDir, secrets.hiding.text));
  }

  private constructor(secrets: HeldSecrets, folder: GrantFolder) {
    this.secrets = secrets;
    this.folder = folder;
  }

  /** Refuses an action that needs something which is not held. */
  check(action: Action): void {
    if (action.kind === 'upload') this.folder.checkUpload(action.files);
    if (action.kind === 'set_value' && action.secret !== undefined) this.secrets.named(action.secret);
  }

  /** For the person. */
  describe(): GrantHoldings {
    const secrets = this.secrets.describe();
    const filesDir = this.folder.path;
    return { ...(filesDir && { filesDir }), ...(secrets.length > 0 && { secrets }) };
  }

  /** For the script. */
  async names(): Promise<Omit<ObservedGrant, 'remainingMs'>> {
    const secrets = this.secrets.describe().map(({ name }) => name);
    const files = await this.folder.list();
    return { ...(secrets.length > 0 && { secrets }), ...(files && { files }) };
  }

  /** For the driver, as the grant starts. `signal` aborts when it ends. */
  lend(signal: AbortSignal): DriverGrant {
    return { signal, hidden: this.secrets.values, ...this.folder.lend(signal) };
  }
}
