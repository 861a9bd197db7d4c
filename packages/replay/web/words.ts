import { describeElement, type ElementQuery } from '@computer-exec/program-api';
import { oneLine, quote, word } from '@computer-exec/utils';
import type { RecordingData, RecordingStep } from '../shared/format.ts';

export const count = (number: number, noun: string) =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

export const duration = (ms: number) => (ms < 999.5 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(2)} s`);

/** Keeps lines and tabs, and spells out what could hide or reorder text. */
export const plain = (text: string) => text.replace(/[^\n\t]+/g, (part) => oneLine(part.replace(/\r$/, '')));

export const titleOf = ({ scriptPath, call }: RecordingData) =>
  oneLine(scriptPath ?? (call === 'act' ? 'One action' : 'A script'));

export const nameOf = ({ kind, operation }: RecordingStep) => kind ?? operation;

/** Undefined if it was cut, or a part of it is hidden. */
function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function written(value: unknown): string {
  if (typeof value === 'string')
    return `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
  if (Array.isArray(value)) return `[${value.map(written).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  return `{ ${Object.entries(value)
    .map(([name, item]) => `${word(name)}: ${written(item)}`)
    .join(', ')} }`;
}

/** JSON as a script would write it. */
export function asCode(json: string): string {
  const value = parsed(json);
  return oneLine(value === undefined ? json : written(value));
}

export function indented(json: string): string {
  const value = parsed(json);
  return plain(value === undefined ? json : JSON.stringify(value, null, 2));
}

/** A plain query reads like an element. */
function describeQuery(json: string): string {
  const { role, label, ...rest }: ElementQuery = Object(parsed(json));
  if (Object.keys(rest).length > 0 || typeof label !== 'string') return asCode(json);
  return typeof role === 'string' ? describeElement({ role, label }) : quote(label);
}

/** What the step was about: the element that it found, or else what it looked for. */
export function subjectOf({ element, query, options, operation }: RecordingStep): string {
  const gone = operation === 'waitFor' && options?.includes('"gone"');
  return [element ? describeElement(element) : query && describeQuery(query), gone && 'to be gone']
    .filter(Boolean)
    .join(' ');
}

/** For a step that gave no value and was told nothing: where it went, or else how it named its element. */
export function asideOf({ element, to, query, toQuery, points }: RecordingStep): string | undefined {
  const onto = to ? describeElement(to) : toQuery && describeQuery(toQuery);
  const point = points?.toAt && `at ${points.toAt.x}, ${points.toAt.y}`;
  if (onto || point) return ['→', point, point && onto && 'in', onto].filter(Boolean).join(' ');
  return element && query && asCode(query);
}

/** What the step gave the window. */
export function givenBy({ value, secret, kind, operation }: RecordingStep): string | undefined {
  if (secret !== undefined) return `the secret ${oneLine(secret)}`;
  if (value === undefined) return undefined;
  const isText = operation === 'act' && (kind === 'set_value' || kind === 'type' || kind === 'select_text');
  return isText ? oneLine(JSON.stringify(value)) : oneLine(value);
}
