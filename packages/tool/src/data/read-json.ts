import { ComputerUseError } from '@computer-exec/program-api';
import { messageOf, oneLine, quote } from '@computer-exec/utils';

/** Throws `invalid_input` unless the text is JSON that can be kept exactly. `source` names it in messages. */
export function readJson(text: string, source: string): unknown {
  // A number such as 6.02e23 is not meant to be exact, and one that is written out is most likely an id.
  const largest = /(?<![\d.])\d{16}/.test(text) ? Number.MAX_SAFE_INTEGER : Number.MAX_VALUE;
  try {
    return JSON.parse(text, (key, value: unknown) => {
      if (typeof value !== 'number' || Math.abs(value) <= largest) return value;
      const message = `${source} has a number at ${quote(key)} that is too large to keep exactly. Put it in quotes.`;
      throw new ComputerUseError('invalid_input', message);
    });
  } catch (error) {
    if (error instanceof ComputerUseError) throw error;
    if (error instanceof RangeError)
      throw new ComputerUseError('input_limit', `${source} nests too deeply. Flatten it.`);
    // The engine may quote the text around the fault, which could be part of a secret.
    const why = oneLine(messageOf(error).replace(/, (?:\.\.\.)?".*/s, ''));
    const fix = 'JSON has double quotes around names and strings, and no comments or trailing commas.';
    throw new ComputerUseError(
      'invalid_input',
      `${source} is ${text.trim() === '' ? 'empty' : `not JSON: ${why}`}. ${fix}`,
    );
  }
}
