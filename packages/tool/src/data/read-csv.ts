import { ComputerUseError } from '@computer-exec/program-api';
import { CsvError, parse } from 'csv-parse/sync';
import { unguard } from './formulas.ts';
import { guessSeparators, hasStrayQuote } from './separator.ts';

/** Excel's way of naming the separator. */
const SEP_LINE = /^"?sep=([^"\n])"?[,;\t]*(?=\n|$)/i;
/** No text has this, so it leaves each line whole. */
const ONE_COLUMN = '\0';

const READ_AS: Record<string, string> = { ',': 'split at its commas', ';': 'split at its semicolons' };

function guessSeparator(text: string, { source, warn }: CsvFile): string {
  const { separators, isSure } = guessSeparators(text);
  const [separator = ONE_COLUMN, rival] = separators;
  if (rival !== undefined) {
    throw new ComputerUseError(
      'invalid_input',
      `${source} can be split at its commas or at its semicolons. Add a first line that says which: sep=, or sep=;`,
    );
  }
  if (!isSure) {
    warn(
      `${source} could be one column or several. It was ${READ_AS[separator] ?? 'read as one column'}. If that is wrong, it needs a first line that names its separator: sep=, or sep=;`,
    );
  }
  return separator;
}

interface CsvFile {
  /** Names the file in messages. */
  source: string;
  separator: string | undefined;
  /** Reading stops with `tooLarge()` as soon as the rows are sure to be over this as JSON. */
  maxBytes: number;
  tooLarge(): Error;
  warn(message: string): void;
}

/** Rows of strings, without the empty ones. */
export function readCsv(whole: string, file: CsvFile): string[][] {
  const { source, separator, maxBytes, tooLarge } = file;
  const text = whole.replace(/\r\n?/g, '\n');
  const [sepLine = '', declared] = SEP_LINE.exec(text) ?? [];
  const body = text.slice(sepLine.length);
  const delimiter = declared ?? separator ?? guessSeparator(body, file);
  const rows: string[][] = [];
  let bytes = 0;
  let filledLines = 0;
  try {
    parse(body, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      skip_empty_lines: true,
      // A quote inside a cell, as in 5" nail, is plain text. One that opens a cell must close it.
      relax_quotes: !hasStrayQuote(body, delimiter),
      on_record: (cells: string[], { lines, empty_lines }) => {
        filledLines = lines - empty_lines;
        if (cells.every((cell) => cell.trim() === '')) return null;
        const row = cells.map(unguard);
        bytes += JSON.stringify(row).length + 1;
        if (bytes > maxBytes) throw tooLarge();
        rows.push(row);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // The library's message quotes the cell, which may hold a secret.
    const fault = error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'is never closed' : 'is out of place';
    throw new ComputerUseError(
      'invalid_input',
      `${source} is not CSV: a quote in the row on line ${filledLines + Number(error.empty_lines) + 1} ${fault}. Quotes go around a whole cell, with no space outside them, and one inside is doubled.`,
    );
  }
  return rows;
}
