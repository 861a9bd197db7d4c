const MASK = '\0';
/** A number such as 1,5 or 1.234,50 that is not part of a longer list. */
const DECIMAL = /(?<![\d.,])\d[\d.]*,\d+(?![\d.,])/g;
/** In order of how seldom each is part of a cell's own text. */
const SEPARATORS = ['\t', ';', ','];

/** A pattern for one character that ends a cell. */
const edgeOf = (separators: string[]) =>
  `[\\n${separators.map((one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`).join('')}]`;

/** The text with each quoted field as one character, so that only what can separate cells is left. */
function maskQuoted(text: string, separators: string[]): string {
  const edge = edgeOf(separators);
  return text.replace(new RegExp(`(?<=^|${edge})"[^"]*(?:""[^"]*)*"(?=${edge}|$)`, 'g'), MASK);
}

/** Whether a cell starts with a quote, or with spaces and a quote, and is not one quoted field. */
export const hasStrayQuote = (text: string, separator: string): boolean =>
  new RegExp(`(?:^|${edgeOf([separator])}) *"`).test(maskQuoted(text, [separator]));

interface Fit {
  separator: string;
  /** The marks of a table that it would make, strongest first. */
  evidence: number[];
  /** Whether the lines cannot well be one column. */
  isSure: boolean;
}

/** Undefined if this separator would make no table. */
function fitOf(separator: string, lines: string[]): Fit | undefined {
  const widths = lines.map((line) => line.split(separator).length);
  const split = widths.filter((width) => width > 1);
  if (split.length === 0) return undefined;
  const isTab = separator === '\t';
  const besideQuotes = lines.some((line) => line.includes(MASK + separator) || line.includes(separator + MASK));
  // In a cell's own text, a comma or semicolon has a space after it, or is a decimal comma.
  const unspaced = new RegExp(`${separator}(?! )`);
  const unlikeText = isTab || lines.some((line) => unspaced.test(line.replace(DECIMAL, '')));
  // Titles and notes may stand around a table, on lines with no separator.
  const titles = widths.findIndex((width) => width > 1);
  const mostLines = titles === 0 || (split.length > 1 && split.length >= (lines.length - titles) / 2);
  if (!besideQuotes && !(unlikeText ? mostLines : split.length === lines.length)) return undefined;
  const rowsOfWidth = new Map<number, number>();
  for (const width of split) rowsOfWidth.set(width, (rowsOfWidth.get(width) ?? 0) + 1);
  return {
    separator,
    evidence: [Number(besideQuotes), Number(unlikeText), Math.max(...rowsOfWidth.values()), Number(isTab)],
    isSure: besideQuotes || isTab || (unlikeText && titles === 0),
  };
}

const compare = (a: Fit, b: Fit) => a.evidence.map((mark, at) => (b.evidence[at] ?? 0) - mark).find(Boolean) ?? 0;

export interface Guess {
  /** The ones that fit best: none for a single column, and two if the text can be split either way. */
  separators: string[];
  /** False if one column and a table are both fair readings. */
  isSure: boolean;
}

export function guessSeparators(text: string): Guess {
  const masked = maskQuoted(text, SEPARATORS);
  const lines = masked.split('\n').filter((line) => line.trim() !== '');
  const fits = SEPARATORS.flatMap((separator) => fitOf(separator, lines) ?? []).sort(compare);
  const [best] = fits;
  if (!best) return { separators: [], isSure: !lines.some((line) => SEPARATORS.some((one) => line.includes(one))) };
  const separators = fits.filter((fit) => compare(fit, best) === 0).map(({ separator }) => separator);
  return { separators, isSure: best.isSure };
}
