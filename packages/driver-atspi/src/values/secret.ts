import { assertSecretIsFor, takesNoSecret } from '@computer-exec/driver-kit';
import { ComputerUseError, type HeldSecret } from '@computer-exec/program-api';
import { Role } from '../bus/constants.ts';
import type { Attempt } from '../input/attempt.ts';
import { originOf } from '../observe/documents/web.ts';
import { isTypedInto, putText, retype } from './text.ts';

/** Puts a held secret into a password field, in place of what it holds. No message says anything of the secret. */
export async function setSecret(attempt: Attempt, { value, origins }: HeldSecret): Promise<void> {
  const { application, steps } = attempt;
  const { role, path, page } = attempt.item.node;
  if (role !== Role.passwordText) throw takesNoSecret(steps);
  if (application.isWeb)
    assertSecretIsFor(steps, { value, origins }, page ? await originOf(application, page) : 'the browser itself');
  await (isTypedInto(attempt) ? retype(attempt, value) : putText(attempt, 'deliver', value));
  const lengths = [value.length, [...value].length];
  if (await attempt.until(async () => lengths.includes(await application.lengthOf(path)))) return;
  await attempt.settle();
  if (attempt.now) throw new ComputerUseError('value_mismatch', `The ${steps.name} rejected or rewrote the secret.`);
}
