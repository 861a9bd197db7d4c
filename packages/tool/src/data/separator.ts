/** A field in quotes, beside any of the separators. */
const QUOTED = /(?<=^|[,;\t\n])"[^"]*(?:""[^"]*)*"(?=[,;\t\n]|$)/g;
const MASK = '\0';
/** A number such as 1,5 or 1.234,50 that is not part of a longer list. */
const DECIMAL = /(?<![\d.,])\d[\d.]*,\d+(?![\d.,])/g;
/** In order of how seldom each is part of a cell's own text. */
const SEPARATORS = ['\t', ';', ','];

/** The text with each quoted field as one character, so that only what can separate cells is left. */
export const maskQuoted = (text: string): string => text.replace(QUOTED, MASK);

/** The marks of a table that this separator would make, strongest first. Undefined if it would make none. */
function evidenceFor(separator: string, lines: string[]): number[] | undefined {
  const widths = lines.map((line) => line.split(separator).length);
  const split = widths.filter((width) => width > 1);
  if (split.length === 0) return undefined;
  const besideQuotes = lines.some((line) => line.includes(MASK + separator) || line.includes(separator + MASK));
  // In a cell's own text, a comma or semicolon has a space after it, or is a decimal comma.
  const unspaced = new RegExp(`${separator}(?! )`);
  const unlikeText = separator === '\t' || lines.some((line) => unspaced.test(line.replace(DECIMAL, '')));
  // Titles and notes may stand around a table, on lines with no separator.
  const mostLines = widths[0] !== 1 || (split.length > 1 && split.length >= lines.length / 2);
  if (!besideQuotes && !(unlikeText ? mostLines : split.length === lines.length)) return undefined;
  const rowsOfWidth = new Map<number, number>();
  for (const width of split) rowsOfWidth.set(width, (rowsOfWidth.get(width) ?? 0) + 1);
  return [Number(besideQuotes), Number(unlikeText), Math.max(...rowsOfWidth.values()), Number(separator === '\t')];
}

const compare = (a: number[], b: number[]) => a.map((mark, at) => (b[at] ?? 0) - mark).find(Boolean) ?? 0;

/** The separators that fit a masked text best: none for a single column, and two if it can be read either way. */
export function separatorsOf(masked: string): string[] {
  const lines = masked.split('\n').filter((line) => line.trim() !== '');
  const fitting = SEPARATORS.flatMap((separator) => {
    const evidence = evidenceFor(separator, lines);
    return evidence ? [{ separator, evidence }] : [];
  }).sort((a, b) => compare(a.evidence, b.evidence));
  const best = fitting[0]?.evidence ?? [];
  return fitting.filter(({ evidence }) => compare(evidence, best) === 0).map(({ separator }) => separator);
}
