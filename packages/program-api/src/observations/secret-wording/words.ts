/** Latin accents, Arabic vowels and stretching, the Devanagari nukta, and invisible marks. */
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u064b-\u065f]|\u0640|\u093c|\p{Cf}/gu;
const UNSPACED = String.raw`\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3`;
/** Where a script has no spaces, or joins particles to its nouns, each character counts as a word. */
const WORD = new RegExp(String.raw`[a-z]+|\p{N}+|#|[${UNSPACED}]|(?:(?![a-z${UNSPACED}])[\p{L}\p{M}])+`, 'gu');
/** The same for plain ASCII, where it is several times quicker. */
const ASCII_WORD = /[a-z]+|\d+|#/g;
const ARABIC_ARTICLE = /(?<!\p{L})ال(?=\p{L}{2})/gu;
const LETTERS: Record<string, string> = { ı: 'i', ł: 'l', ß: 'ss', ى: 'ي', ة: 'ه', '°': 'o' };

const isAscii = (text: string) => !/[^\n -~]/.test(text);

/** The text in lower case, without what people spell in more than one way. */
export function fold(text: string): string {
  if (isAscii(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(OPTIONAL_MARKS, '')
    .normalize('NFC')
    .replace(/[ıłßىة°]/g, (letter) => LETTERS[letter] ?? letter)
    .replace(ARABIC_ARTICLE, '');
}

export const wordsIn = (folded: string): string[] => folded.match(isAscii(folded) ? ASCII_WORD : WORD) ?? [];
