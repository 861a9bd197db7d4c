import { ComputerUseError, howToRaise } from '@computer-exec/program-api';
import { byteLength, messageOf, quote } from '@computer-exec/utils';

/** Deeper JSON overflows the stack of whatever serialises it next: ours, the host's or the model's API. */
export const MAX_JSON_DEPTH = 256;

/** Whether the arrays and objects of a JSON text nest deeper than the limit. */
export function isTooDeep(json: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '\\') at++;
    else if (character === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (character === ']' || character === '}') depth--;
    else if ((character === '[' || character === '{') && ++depth > MAX_JSON_DEPTH) return true;
  }
  return false;
}

/** The input as JSON text, or undefined if there is none. */
export function encodeInput(input: unknown, maxBytes: number): string | undefined {
  if (input === undefined) return undefined;
  let json: string | undefined;
  try {
    json = JSON.stringify(input);
  } catch (cause) {
    if (cause instanceof RangeError) {
      throw new ComputerUseError('input_limit', 'The input is too large or too deeply nested to send. Pass less.', {
        cause,
      });
    }
    throw new ComputerUseError('invalid_input', `The input is not JSON: ${quote(messageOf(cause))}. Pass plain data.`, {
      cause,
    });
  }
  if (json === undefined)
    throw new ComputerUseError('invalid_input', `The input is a ${typeof input}, not JSON. Pass plain data.`);
  const size = byteLength(json);
  if (size > maxBytes) {
    throw new ComputerUseError(
      'input_limit',
      `The input is ${size} bytes as JSON, over the limit of ${maxBytes}. Split the work over several calls. ${howToRaise('maxInputBytes')}`,
    );
  }
  if (isTooDeep(json))
    throw new ComputerUseError('input_limit', `The input nests over ${MAX_JSON_DEPTH} levels deep. Flatten it.`);
  return json;
}
