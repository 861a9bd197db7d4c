import { quote } from '@computer-exec/utils';
import { stringify } from 'csv-stringify/sync';
import { guard } from './formulas.ts';
import { guessSeparators } from './separator.ts';

/** Without it, Excel reads the file in the system's old encoding. */
const BOM = '\ufeff';
const SHAPES = 'CSV takes an array of rows, or of flat objects';

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isRecord = (value: unknown): value is Record<string, unknown> => isNested(value) && !Array.isArray(value);

/** The rows of a result, and its header if it has one. Throws if it is no table. */
function tableOf(result: unknown): { header?: unknown[]; rows: unknown[][] } {
  if (isRecord(result)) {
    // What `readTable` gives, unless something would be lost.
    const { headers, rows, complete = true, ...rest } = result;
    if (Array.isArray(headers) && Array.isArray(rows) && complete === true && Object.keys(rest).length === 0)
      return { ...tableOf(rows), ...(headers.length > 0 && { header: headers }) };
  }
  if (!Array.isArray(result)) throw new Error(`It is not an array. ${SHAPES}.`);
  if (result.every(Array.isArray)) return { rows: result };
  if (!result.some(isNested)) return { rows: result.map((cell) => [cell]) };
  if (!result.every(isRecord)) throw new Error(`Its items are of different kinds. ${SHAPES}.`);
  const header = [...new Set(result.flatMap(Object.keys))];
  return { header, rows: result.map((item) => header.map((key) => (Object.hasOwn(item, key) ? item[key] : null))) };
}

/** A result as the text of a file that a spreadsheet opens safely. Throws if it is no table. */
export function writeCsv(result: unknown, delimiter = ','): { text: string; rows: number } {
  const { header, rows } = tableOf(result);
  const cells = [...(header ? [header] : []), ...rows].map((row, line) =>
    row.map((cell, column) => {
      if (!isNested(cell)) return typeof cell === 'string' ? guard(cell) : String(cell ?? '');
      const where = header ? quote(String(header[column])) : column + 1;
      throw new Error(`Row ${header ? line : line + 1} has an array or object in column ${where}. ${SHAPES}.`);
    }),
  );
  const write = (quoted: boolean) =>
    stringify(cells, { delimiter, quoted, record_delimiter: '\r\n', quoted_match: /[,;\t\r\n]/ });
  const plain = write(false);
  // Rows of uneven length can look like one column. Quotes around every cell leave no doubt.
  const isClear =
    cells.every((row) => row.length < 2) || guessSeparators(plain.replaceAll('\r', '')).separators[0] === delimiter;
  return { text: BOM + (isClear ? plain : write(true)), rows: rows.length };
}
