// A browser's date or time field is a spin button for each part, in the order of its locale. Each takes only digits.
import { expectValue, type StepRole, sameNumber } from '@computer-exec/driver-kit';
import { method } from '../bus/application.ts';
import { Role } from '../bus/constants.ts';
import type { Attempt } from '../input/attempt.ts';
import { readValue } from './text.ts';

const ISO =
  /^(?:(?<Year>\d{4})-(?<Month>\d\d)-(?<Day>\d\d))?(?:(?:^|[T ])(?<Hours>\d\d):(?<Minutes>\d\d)(?::(?<Seconds>\d\d))?)?$/;
const PERIOD = 'AM/PM';

async function typePart(attempt: Attempt, role: StepRole, path: string, digits: string): Promise<void> {
  const { application, steps } = attempt;
  await attempt.activate();
  await attempt.command('approach', method(path, 'Component', 'GrabFocus'));
  if (!(await attempt.until(async () => (await application.statesOf(path))?.focused)))
    throw steps.refusal('did not take the focus');
  await attempt.input(role, { kind: 'text', text: digits }, attempt.item);
  await attempt.until(async () => (await application.textOf(path)) === digits, 500);
}

export async function setDatePart(attempt: Attempt, value: string): Promise<void> {
  const { node, value: shown = '' } = attempt.item;
  // A digit too many would go to the next part.
  if (!/^\d+$/.test(value) || value.length > shown.length)
    throw attempt.steps.refusal(`takes up to ${shown.length} digits`, 'invalid_action');
  await typePart(attempt, 'deliver', node.path, value.padStart(shown.length, '0'));
  expectValue(attempt.steps, value, await readValue(attempt), sameNumber);
}

/** What each part shows for an ISO date, time or both. A clock that has a part for AM and PM counts to 12. */
function partsOf(value: string, hasPeriod: boolean): Record<string, string | undefined> {
  const parts = { ...ISO.exec(value)?.groups };
  const hours = Number(parts.Hours);
  if (!hasPeriod || !(hours < 24)) return parts;
  return { ...parts, Hours: String(hours % 12 || 12).padStart(2, '0'), [PERIOD]: hours < 12 ? 'AM' : 'PM' };
}

export async function setDateParts(attempt: Attempt, value: string): Promise<void> {
  const { application, steps, item } = attempt;
  const nodes = item.node.children.filter(({ role }) => role === Role.spinButton || role === Role.entry);
  const has = (part: string) => nodes.some(({ name }) => name === part);
  const parts = Object.entries(partsOf(value, has(PERIOD))).flatMap(([part, text]) =>
    text ? { text, path: nodes.find(({ name }) => name === part)?.path ?? '' } : [],
  );
  if (parts.length === 0 || parts.length !== nodes.length || parts.some(({ path }) => !path)) {
    const time = has('Hours') && (has('Seconds') ? '13:45:00' : '13:45');
    const example = [(has('Year') || !time) && '2026-03-04', time].filter(Boolean).join('T');
    throw steps.refusal(
      `takes a value as in ${example}, if its parts have English names. Otherwise set each part`,
      'invalid_action',
    );
  }
  // The parts would show such a day, and the field would have no value.
  const day = value.slice(0, 10);
  if (has('Year') && new Date(day).toJSON()?.slice(0, 10) !== day)
    throw steps.refusal(`takes no ${day}, which is not in the calendar`, 'invalid_action');
  for (const [at, { path, text }] of parts.entries())
    await typePart(attempt, at === parts.length - 1 ? 'deliver' : 'prepare', path, text);
  await attempt.settle();
  const held = await Promise.all(parts.map(({ path }) => application.textOf(path)));
  const isHeld = () => parts.every(({ text }, at) => held[at] === text);
  expectValue(steps, value, attempt.now && held.join(' '), isHeld);
}
