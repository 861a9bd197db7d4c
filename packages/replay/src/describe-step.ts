// Turns what a supervisor says of a step into the short plain data that is kept.
import {
  actionKinds,
  type ComputerUseObservation,
  describeElement,
  isComputerUseError,
  type OperationName,
  type Point,
  type Table,
} from '@computer-exec/program-api';
import type { KnownElement, StepFacts } from '@computer-exec/supervisor';
import { abbreviate, messageOf } from '@computer-exec/utils';
import type { RecordingStep, StepElement } from '../shared/format.ts';
import { MAX_MATCHES, MAX_NAME_BYTES, MAX_POINTS, MAX_TEXT_BYTES } from './limits.ts';

/** A host's own action need not be JSON. */
export function jsonOf(value: unknown, maxBytes = MAX_TEXT_BYTES): string | undefined {
  try {
    const json: string | undefined = JSON.stringify(value);
    return json && abbreviate(json, maxBytes);
  } catch {
    return undefined;
  }
}

const short = (text: string | undefined, maxBytes = MAX_TEXT_BYTES) => text && abbreviate(text, maxBytes);
const textOf = (value: unknown) => (typeof value === 'string' ? short(value) : jsonOf(value));
const optionsOf = (fields: unknown) => [jsonOf(fields ?? {})].find((json) => json !== '{}');
const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`;
const tenths = (ms: number) => Math.round(ms * 10) / 10;

function pointOf(given: unknown): Point | undefined {
  const { x, y } = Object(given);
  return Number.isFinite(x) && Number.isFinite(y) ? { x: tenths(x), y: tenths(y) } : undefined;
}

function describeAction(action: unknown): Partial<RecordingStep> {
  const { kind, target, to, value, text, key, url, files, window, secret, ...others } = Object(action);
  const { snapshotId: _snapshot, elementRef: _element, toRef: _to, direction, amount, ...rest } = others;
  const known = actionKinds().find((one) => one === kind);
  const history = typeof to === 'string' ? to : undefined;
  const scroll = direction && [direction, amount].map(textOf).join(', ');
  const via = Array.isArray(rest.via)
    ? rest.via.slice(0, MAX_POINTS).flatMap((one: unknown) => pointOf(one) ?? [])
    : undefined;
  const [at, toAt] = [rest.at, rest.toAt].map(pointOf);
  return {
    kind: known,
    query: jsonOf(target),
    toQuery: history ? undefined : jsonOf(to),
    value: textOf(value ?? text ?? key ?? url ?? files ?? window ?? history ?? scroll),
    secret: textOf(secret),
    options: optionsOf(known ? rest : { kind, ...rest }),
    points: (at ?? via ?? toAt) && { at, via, toAt },
  };
}

/** What the script asked for. The arguments may be invalid. */
export function describeRequest(operation: OperationName, [first, second]: unknown[]): Partial<RecordingStep> {
  if (operation === 'act') return describeAction(first);
  if (operation === 'sleep') return { value: `${textOf(first)} ms` };
  if (operation !== 'observe') return { query: jsonOf(first), options: optionsOf(second) };
  const { query, ...rest } = Object(first);
  return { query: jsonOf(query), options: optionsOf(rest) };
}

function elementOf({ ref, role, label, context, bounds, offscreen }: KnownElement): StepElement {
  const name = (text: string | undefined) => short(text, MAX_NAME_BYTES);
  return {
    ref,
    role: name(role) ?? '',
    label: name(label),
    context: name(context),
    bounds: bounds && { ...bounds },
    offscreen,
  };
}

function describeValue({ operation, query }: RecordingStep, value: unknown): Partial<RecordingStep> {
  if (operation === 'sleep') return {};
  if (operation === 'readText') return { result: short(value as string) };
  if (operation === 'readTable') {
    const { headers, rows, complete } = value as Table;
    const lines = [headers, ...rows.slice(0, 20)].filter((row) => row.length > 0).map((row) => row.join(' | '));
    return { result: short([count(rows.length, 'row') + (complete ? '' : ', and more follow'), ...lines].join('\n')) };
  }
  const { elements } = value as ComputerUseObservation;
  const [first] = elements;
  if (!query) return { result: count(elements.length, 'element') };
  if (!first) return { result: operation === 'waitFor' ? 'gone' : 'no match' };
  return {
    matches: elements.slice(0, MAX_MATCHES).map(({ ref }) => ref),
    result: describeElement(first) + (elements.length > 1 ? ` and ${elements.length - 1} more` : ''),
  };
}

/** Adds what has become known. */
export function noteFacts(step: RecordingStep, facts: Partial<StepFacts>): void {
  const { element, to, action, error, value, before = step.before, after = step.after } = facts;
  Object.assign(step, { before, after }, element && { element: elementOf(element) }, to && { to: elementOf(to) });
  for (const name of ['startedMs', 'durationMs', 'waitedForPageMs', 'waitedForElementMs'] as const) {
    const ms = facts[name];
    if (ms !== undefined) step[name] = tenths(ms);
  }
  if (facts.durationMs === undefined) return;
  const code = isComputerUseError(error) ? error.code : 'worker_crashed';
  // The error of a wait that the run's end cut short speaks of an action.
  if (error !== undefined && (action || code !== 'skipped'))
    step.error = { code, message: abbreviate(messageOf(error), MAX_TEXT_BYTES) };
  if (action) Object.assign(step, { outcome: action.outcome, note: short(action.note) });
  else if (error === undefined) Object.assign(step, { outcome: 'done' }, describeValue(step, value));
  else step.outcome = code === 'skipped' ? 'dropped' : 'failed';
}
