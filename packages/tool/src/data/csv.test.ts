import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readInputFile } from './input-file.ts';
import { writeCsv } from './write-csv.ts';

function open(content) {
  const file = { name: 'a.csv', format: 'csv', maxInputBytes: 1000, hide: (text) => text } as const;
  return readInputFile({ ...file, read: async () => Buffer.from(content) });
}

const read = async (content) => (await open(content)).input;

/** Rows as text, with | between cells and / between rows. */
const rows = (text) => text.split('/').map((row) => row.split('|'));

describe('a CSV file is read', () => {
  test.each([
    ['with a BOM, CRLF and empty rows', '\ufeffa,b\r\n\r\n,\r\nÉ,2\r\n', 'a|b/É|2'],
    ['with mixed line ends', 'a,b\r1,2\n3,4\r\n', 'a|b/1|2/3|4'],
    ['with line ends and quotes in a cell', 'a,"x\r\n""y"", z"\r\n', 'a|x\n"y", z'],
    ['with a quote inside a bare cell', 'nail,5" long\n', 'nail|5" long'],
    ['with semicolons and decimal commas', '1,5;2,5\n3,5;1.234,50\n', '1,5|2,5/3,5|1.234,50'],
    ['with semicolons and commas in text', 'Doe, John;a, b\nRoe, Jane;c, d\n', 'Doe, John|a, b/Roe, Jane|c, d'],
    ['with semicolons and quoted commas', '"a,b";"c,d"\n', 'a,b|c,d'],
    ['with commas and semicolons in text', 'to,cc\na;b;c,d\n', 'to|cc/a;b;c|d'],
    ['with uneven semicolons and even commas', 'a;1,5\nb;2,5;x\n', 'a|1,5/b|2,5|x'],
    ['with tabs', 'a,b\tc;d\ne,f\tg;h\n', 'a,b|c;d/e,f|g;h'],
    ["with Excel's sep= line", 'sep=;\r\na,b;c\r\n', 'a,b|c'],
    [
      'with a title and a note',
      'Prices, March\n\nname;price\nInk;1,5\nThe end\n',
      'Prices, March/name|price/Ink|1,5/The end',
    ],
    ['with more titles than rows', 'A\nB\nC\nD\nE\na,b\n1,2\n', 'A/B/C/D/E/a|b/1|2'],
    ['with a quote after a comma, between tabs', 'a\tb\nc\tsay, "hi"\n', 'a|b/c|say, "hi"'],
    ['with a quote after a semicolon, between commas', 'a,b\nc,x; "hi"\n', 'a|b/c|x; "hi"'],
    ['with quotes and a separator of its own', 'sep=^\n"a^b"^5" nail\n', 'a^b|5" nail'],
    ['with rows of uneven length', 'a,b,c\n1\n2\n3,4\n', 'a|b|c/1/2/3|4'],
    ['with one column of decimals', 'price\n1,5\n2,25\n', 'price/1,5/2,25'],
    ['with one column of names', 'name\nDoe, John\nRoe; Jane\n"Poe, E"\n', 'name/Doe, John/Roe; Jane/Poe, E'],
    ['with its spaces and zeros', ' a ,007\n', ' a |007'],
  ])('%s', async (_how, text, expected) => expect(await read(text)).toEqual(rows(expected)));
});

describe('a warning says how a CSV file was read', () => {
  test.each([
    ['1,5\n2,25\n', 'split at its commas'],
    ['Doe, John\nRoe, Jane\n', 'split at its commas'],
    ['tags\na;b\nc;d\n', 'split at its semicolons'],
    ['Stock\n1,5\n2,6\n', 'read as one column'],
  ])('for %j, which could be one column or several', async (text, how) =>
    expect((await open(text)).warnings).toEqual([expect.stringContaining(`It was ${how}.`)]),
  );

  test.each(['id,qty\n1,5\n', 'sep=;\n1,5\n', '"1,5"\n"2,5"\n', 'Title\na\tb\nc\td\n', 'a\nb\n'])(
    'but not for %j',
    async (text) => expect((await open(text)).warnings).toEqual([]),
  );
});

describe('a CSV file is refused', () => {
  test.each([
    ['with a quote that is never closed', 'a,b\n\n"c\n\nd",1\n\n2,"e\n\nf,g\n', /line 7 is never closed/],
    ['with text after a closing quote', 'sep=,\na,b\n"c"d,e\n', /line 3 is out of place/],
    ['with a space before a quote', 'a, "b, c"\n', /line 1 is out of place/],
    ['when it can be split in two ways', 'a,b;c\nd,e;f\n', /sep=/],
    ['over the limit', 'a,b\n'.repeat(101), /over the limit of 1000 bytes/],
    ['in Windows-1252', Buffer.from('Émile,1', 'latin1'), /not UTF-8/],
    ['in UTF-16', Buffer.from('a,1', 'utf16le'), /not UTF-8/],
  ])('%s', (_how, content, message) => expect(read(content)).rejects.toThrow(message));
});

describe('a result as CSV', () => {
  test('has no formulas, and keeps its numbers', () => {
    const { text } = writeCsv([['=1+1', '+49 30', '-a', '@a', ' =a', '\t1', -5, '-1.5', 2.5, true, null]]);
    expect(text).toBe(`\ufeff'=1+1,'+49 30,'-a,'@a,' =a,"'\t1",-5,-1.5,2.5,true,\r\n`);
  });

  test.each([
    ['objects, under all their keys', [{ a: 1 }, { '=b': 2, a: 3 }], "a,'=b\r\n1,\r\n3,2\r\n"],
    ['plain values, as a column', ['a', 1], 'a\r\n1\r\n'],
    ['what readTable gives', { headers: ['a'], rows: [['1']], complete: true }, 'a\r\n1\r\n'],
  ])('may be %s', (_what, result, text) => expect(writeCsv(result).text).toBe(`\ufeff${text}`));

  test.each([[null], [{ a: 1 }], [[[1], { a: 1 }]], [[[[1]]]], [{ headers: [], rows: [], complete: false }]])(
    'may not be %j',
    (result) => expect(() => writeCsv(result)).toThrow('CSV takes an array of rows'),
  );

  test('reads back as the same rows', () => {
    const cell = fc
      .array(fc.constantFrom(...`aé1,;\t\n" '=-.`, 'sep='), { maxLength: 4 })
      .map((parts) => parts.join(''));
    const row = fc.array(cell, { maxLength: 4 }).filter((cells) => cells.some((text) => text.trim() !== ''));
    return fc.assert(
      fc.asyncProperty(fc.array(row, { maxLength: 5 }), async (table) => {
        expect(await read(writeCsv(table).text)).toEqual(table);
      }),
      { numRuns: 500 },
    );
  });
});
