import { assertSecretIsFor, takesNoSecret } from '@computer-exec/driver-kit';
import { ComputerUseError, type HeldSecret } from '@computer-exec/program-api';
import { reachByKeys } from '../input/keyboard.ts';
import type { Subject } from '../input/subject.ts';

/** Puts a held secret into a password input, in place of what it holds. No message says anything of the secret. */
export async function typePassword(subject: Subject, secret: HeldSecret): Promise<void> {
  const { attempt, world, id, operation } = subject;
  const { steps } = attempt;
  const [, facts] = await subject.run([subject.lastCheck, ['passwordFacts', id]]);
  if (!facts) throw takesNoSecret(steps);
  const folder = operation.tab.scope.origins.find((origin) => origin.startsWith('file:'));
  assertSecretIsFor(steps, secret, (facts.origin === 'file:' && folder) || facts.origin);
  // The start of a secret would not be recognised if the application showed it.
  if (facts.maxLength >= 0 && facts.maxLength < secret.value.length)
    throw steps.refusal(`takes only ${facts.maxLength} characters, and the secret is longer`, 'invalid_action');
  attempt.guarded.add(world);
  await reachByKeys(subject, ['startPassword', id]);
  const outcome = await attempt.send('deliver', () => world.call('typePassword', id, secret.value));
  if (outcome === 'held') throw steps.heldBack();
  if (outcome === 'changed')
    throw new ComputerUseError('value_mismatch', `The ${steps.name} rejected or rewrote the secret.`);
}
