/** What a spreadsheet may take for a formula or a directive, also behind apostrophes, so that adding one can be undone. */
const FORMULA = /^'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠]|sep=)/i;
const NEGATIVE_NUMBER = /^-[\d.,]+%?$/;

const needsGuard = (text: string) => FORMULA.test(text) && !NEGATIVE_NUMBER.test(text);

/** A leading apostrophe keeps a cell as text. */
export const guard = (text: string): string => (needsGuard(text) ? `'${text}` : text);

export const unguard = (cell: string): string =>
  cell.startsWith("'") && needsGuard(cell.slice(1)) ? cell.slice(1) : cell;
