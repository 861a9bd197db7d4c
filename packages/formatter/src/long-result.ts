// A function's result that is longer than a tool's text may be. It is kept, since to run it again would repeat its actions.
import { ComputerUseError } from '@computer-exec/program-api';
import { byteLength, clip, oneLine } from '@computer-exec/utils';

/** Room for the words around a part. */
const FRAME_BYTES = 300;

export const resultJson = (result: unknown): string => oneLine(JSON.stringify(result) ?? 'null');

export const howToGoOn = (offset: number): string => `call computer_state with resultOffset ${offset}`;

export interface ResultPart {
  /** A piece of the result's JSON text. */
  resultPart: string;
  nextResultOffset?: number;
}

/** The piece of `json` from `offset` that fits in `maxBytes`, by `measure`. */
export function partOf(json: string | undefined, offset: number, maxBytes: number, measure = byteLength): ResultPart {
  if (json === undefined) throw new ComputerUseError('invalid_input', "No function's result is waiting to be read.");
  if (offset >= json.length)
    throw new ComputerUseError('invalid_input', `The result ends before resultOffset ${json.length}.`);
  const rest = json.slice(offset);
  const room = Math.max(maxBytes - FRAME_BYTES, maxBytes >> 1);
  let resultPart = clip(rest, room);
  // Escaping again, as the JSON format does, at most doubles it.
  if (measure(resultPart) > room) resultPart = clip(rest, room >> 1);
  // Accents can be piled on one letter without end.
  resultPart ||= String.fromCodePoint(rest.codePointAt(0) ?? 0);
  return { resultPart, ...(resultPart.length < rest.length && { nextResultOffset: offset + resultPart.length }) };
}

/** The line of a result, with how to get the rest if it does not fit. Only a kept result can be read on. */
export function resultLines(json: string, maxBytes: number, isKept: boolean): string {
  if (byteLength(json) + 'Result: '.length <= maxBytes) return `Result: ${json}`;
  const { resultPart } = partOf(json, 0, maxBytes);
  const how = isKept
    ? `For the rest, do not run it again: ${howToGoOn(resultPart.length)}.`
    : 'Have it return less at a time.';
  const advice = `The result is cut at ${resultPart.length} of ${json.length} characters. ${how}`;
  return `Result: ${resultPart}\n${advice}`;
}
