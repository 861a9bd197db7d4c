import path from 'node:path';
import { byteLength, isReservedOnWindows } from '@computer-exec/utils';

/** File systems take 255 bytes. The rest is for the extension and a number. */
const MAX_STEM_BYTES = 160;
/** The folder may lie in a script root, now or under a later command, so nothing that Node would load is saved as such. */
const CODE = /\.([cm]?[jt]s|[jt]sx|node|wasm)$/i;
const EXTENSION = /(\.tar)?\.[\p{L}\p{N}]{1,12}$/u;

function cutTo(text: string, maxBytes: number): string {
  const characters = [...text.slice(0, maxBytes)];
  while (byteLength(characters.join('')) > maxBytes) characters.pop();
  return characters.join('');
}

/** Of letters, digits and harmless punctuation alone: no folder, nothing hidden or unseen, nothing that reads as an option. */
function plain(suggested: string): string {
  return path.posix
    .basename(suggested.slice(-4096).normalize().replaceAll('\\', '/'))
    .replace(/[^\p{L}\p{M}\p{N} ._,+=@()[\]-]|\p{Default_Ignorable_Code_Point}/gu, '_')
    .replace(/^[ .-]+|[ .]+$/g, '');
}

/** The names to try for a download, in order: `report.pdf`, `report (2).pdf`, and so on without end. */
export function* namesFor(suggested: string): Generator<string, never> {
  const whole = plain(suggested) || 'download';
  const cut = whole.search(EXTENSION);
  const [start, extension] = cut < 0 ? [whole, ''] : [whole.slice(0, cut), whole.slice(cut)];
  const stem = `${isReservedOnWindows(whole) ? '_' : ''}${plain(cutTo(start, MAX_STEM_BYTES))}`;
  for (let number = 1; ; number++) {
    const name = `${stem}${number > 1 ? ` (${number})` : ''}${extension}`;
    yield CODE.test(name) ? `${name}.txt` : name;
  }
}
