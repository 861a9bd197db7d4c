// A browser's date or time field is a spin button for each part, in the order of its locale. Each takes only digits.
import { expectValue, type StepRole, sameNumber } from '@computer-exec/driver-kit';
import { method } from '../bus/application.ts';
import type { Attempt } from '../input/attempt.ts';
import { readValue } from './text.ts';

const PARTS = ['Year', 'Month', 'Day'];

async function typePart(attempt: Attempt, role: StepRole, path: string, digits: string): Promise<void> {
  const { application, steps } = attempt;
  await attempt.activate();
  await attempt.command('approach', method(path, 'Component', 'GrabFocus'));
  if (!(await attempt.until(async () => (await application.statesOf(path))?.focused)))
    throw steps.refusal('did not take the focus');
  await attempt.input(role, { kind: 'text', text: digits }, attempt.item);
  await attempt.until(async () => sameNumber(await application.textOf(path), digits), 500);
}

export async function setDatePart(attempt: Attempt, value: string): Promise<void> {
  const { node, value: shown = '' } = attempt.item;
  // A digit too many would go to the next part.
  if (!/^\d+$/.test(value) || value.length > shown.length)
    throw attempt.steps.refusal(`takes up to ${shown.length} digits`, 'invalid_action');
  await typePart(attempt, 'deliver', node.path, value.padStart(shown.length, '0'));
  expectValue(attempt.steps, value, await readValue(attempt), sameNumber);
}

export async function setDateParts(attempt: Attempt, value: string): Promise<void> {
  const { application, steps, item } = attempt;
  const paths = PARTS.flatMap((part) => item.node.children.find(({ name }) => name === part)?.path ?? []);
  if (paths.length < PARTS.length || !/^\d{4}-\d\d-\d\d$/.test(value))
    throw steps.refusal(
      'takes a date as in 2026-03-04, if its parts have English names. Otherwise set each part',
      'invalid_action',
    );
  for (const [at, digits] of value.split('-').entries())
    await typePart(attempt, at === PARTS.length - 1 ? 'deliver' : 'prepare', paths[at] as string, digits);
  await attempt.settle();
  const held = await Promise.all(paths.map((path) => application.textOf(path)));
  expectValue(steps, value, attempt.now && held.join('-'));
}
