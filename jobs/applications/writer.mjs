import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { eventually } from '../desktop.mjs';
import { elementsOf, openDocument, textOf } from '../libreoffice.mjs';

const [PHRASE, REPLACEMENT, WORD] = ['the old harbour', 'the new terminal', 'urgent'];
/** The word is on the first page, and the phrase on a later one. */
const ENDINGS = { 3: `The repair of the roof is ${WORD} now.`, 47: `Deliveries go to ${PHRASE} on Mondays.` };
const PARAGRAPHS = Array.from(
  { length: 60 },
  (_, at) =>
    `Section ${at + 1}. The inspectors visited room ${101 + at} and counted ${2 + ((at * 7) % 9)} desks. They tried the lamps, ` +
    `the windows and the heating, and wrote down what they found. ${ENDINGS[at + 1] ?? 'Nothing else needs doing there.'}`,
);

export const start = ({ home }) =>
  openDocument(path.join(home, 'report.fodt'), 'text', PARAGRAPHS.map((text) => `<text:p>${text}</text:p>`).join('\n'));

/** The runs of text, and whole paragraphs, whose style is bold. */
function boldIn(xml) {
  const styles = elementsOf(xml, 'style:style')
    .filter(({ content }) => content.includes('fo:font-weight="bold"'))
    .map(({ attribute }) => attribute('style:name'));
  return ['text:p', 'text:span']
    .flatMap((name) => elementsOf(xml, name))
    .filter(({ attribute }) => styles.includes(attribute('text:style-name')))
    .map(({ content }) => textOf(content));
}

export const jobs = {
  async 'read a document of several pages'({ exec }) {
    const text = await exec('writer/read-document.ts');
    assert.deepEqual(text.split('\n').filter(Boolean), PARAGRAPHS);
  },

  async 'replace a phrase, make a word bold, save, and export a PDF'({ exec, file }) {
    const pdf = path.join(path.dirname(file), 'final.pdf');
    await exec('writer/edit-and-export.ts', { phrase: PHRASE, replacement: REPLACEMENT, bold: WORD, pdf });
    const edited = PARAGRAPHS.map((text) => text.replace(PHRASE, REPLACEMENT));
    await eventually(async () => {
      const xml = await readFile(file, 'utf8');
      assert.deepEqual(
        elementsOf(xml, 'text:p').map(({ content }) => textOf(content)),
        edited,
      );
      assert.deepEqual(boldIn(xml), [WORD]);
      const { stdout } = await promisify(execFile)('pdftotext', ['-raw', pdf, '-']);
      assert.equal(stdout.trim().replace(/\s+/g, ' '), edited.join(' '));
      assert.ok(stdout.match(/\f/g).length >= 3, 'The document has several pages.');
    });
  },
};
