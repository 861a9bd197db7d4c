import { ComputerUseError, howToRaise } from '@computer-exec/program-api';
import type { RunData } from '@computer-exec/supervisor';
import { quote } from '@computer-exec/utils';
import { type DataFormat, separatorOf } from './formats.ts';
import { readCsv } from './read-csv.ts';
import { readJson } from './read-json.ts';

/** Indentation and empty rows do not count against the input's limit, so its file may be this many times larger. */
const SLACK: Record<DataFormat, number> = { json: 32, csv: 4, tsv: 4 };
/** Well below the longest string that Node can hold. */
const MAX_FILE_BYTES = 256 * 1024 * 1024;
/** An input that nests this deep is refused before it is sent. */
const MAX_DEPTH = 512;

export interface InputFile {
  name: string;
  format: DataFormat;
  maxInputBytes: number;
  /** Throws `tooLarge()` for a file of more than `maxBytes`. */
  read(maxBytes: number, tooLarge: () => Error): Promise<Uint8Array>;
  /** Takes held secrets out of a text. */
  hide(text: string): string;
}

function decode(bytes: Uint8Array, source: string): string {
  const notText = (why = '') =>
    new ComputerUseError(
      'invalid_input',
      `${source} is not UTF-8 text${why}. Save it as UTF-8 (in Excel, "CSV UTF-8").`,
    );
  if (bytes.includes(0)) throw notText(': it has NUL bytes, as UTF-16 and workbooks do');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw notText();
  }
}

function mapTexts(value: unknown, change: (text: string) => string, depth = 0): unknown {
  if (typeof value === 'string') return change(value);
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return value;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [change(key), mapTexts(item, change, depth + 1)]),
  );
}

/** A file's content as a function's input. */
export async function readInputFile({ name, format, maxInputBytes, read, hide }: InputFile): Promise<RunData> {
  const source = `The input file ${quote(name)}`;
  const tooLarge = () =>
    new ComputerUseError(
      'input_limit',
      `${source} is over the limit of ${maxInputBytes} bytes, measured as JSON. Split it. ${howToRaise('maxInputBytes')}`,
    );
  const bytes = await read(Math.min(SLACK[format] * maxInputBytes, MAX_FILE_BYTES), tooLarge);
  let hadSecret = false;
  const withoutSecrets = (text: string) => {
    const shown = hide(text);
    hadSecret ||= shown !== text;
    return shown;
  };
  // Before parsing, which could split a secret over cells; and after, since quoting can disguise one.
  const text = withoutSecrets(decode(bytes, source));
  const warnings: string[] = [];
  const warn = (message: string) => void warnings.push(message);
  const parsed =
    format === 'json'
      ? readJson(text, source)
      : readCsv(text, { source, separator: separatorOf(format), maxBytes: maxInputBytes, tooLarge, warn });
  const input = mapTexts(parsed, withoutSecrets);
  if (hadSecret) warn(`${source} shows a held secret, which was hidden from the function.`);
  return { input, warnings };
}
