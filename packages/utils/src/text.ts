const encoder = new TextEncoder();
const scratch = /* @__PURE__ */ new Uint8Array(16 * 1024);

let segmenter: Intl.Segmenter | undefined;

/** Controls, line separators, direction overrides, tag characters and halves of surrogate pairs. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu;
/** Anything but ASCII and Latin-1 letters, in words that single spaces set apart. */
const MAY_NEED_NORMALIZING = /[^ -~\u00c0-\u00ff]| {2}|^ | $/;
const SHORT_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** Escapes whatever could start a new line, move a terminal's cursor or hide text. JSON text stays valid JSON. */
export function oneLine(text: string): string {
  const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(UNPRINTABLE, (found) => SHORT_ESCAPES[found] ?? found.split('').map(escapeUnit).join(''));
}

/** The size of the text in UTF-8. */
export function byteLength(text: string): number {
  // Encoding into a buffer that is kept spares a short text an allocation that costs more than the rest.
  return text.length * 3 <= scratch.length ? encoder.encodeInto(text, scratch).written : encoder.encode(text).length;
}

/** The longest start of the text that fits in `maxBytes` of UTF-8. Accents and joined emoji are not split. */
export function clip(text: string, maxBytes: number): string {
  if (text.length * 3 <= maxBytes) return text;
  const { read } = encoder.encodeInto(text, new Uint8Array(Math.max(0, maxBytes)));
  if (read === text.length) return text;
  segmenter ??= new Intl.Segmenter();
  const split = segmenter.segment(text.slice(0, read + 2)).containing(read);
  return text.slice(0, split?.index ?? read);
}

/** Like `clip`, and ends a text that was cut with "…" if that fits. */
export function abbreviate(text: string, maxBytes: number): string {
  if (clip(text, maxBytes) === text) return text;
  return maxBytes < 3 ? '' : `${clip(text, maxBytes - 3)}…`;
}

/** Text from an application or a script, as one quoted line that cannot pass for ours. */
export function quote(text: string, maxBytes = 200): string {
  return oneLine(JSON.stringify(abbreviate(text, maxBytes)));
}

/** A role or ref as it is when it is one plain word, else quoted: a page can choose its own roles. */
export function word(text: string): string {
  return /^[\w.:-]{1,80}$/.test(text) ? text : quote(text, 80);
}

/** Makes texts that read the same compare equal: one Unicode form, single spaces, no invisible marks. */
export function normalizeText(text: string): string {
  if (!MAY_NEED_NORMALIZING.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/[\u00ad\u200b\u200e\u200f\u2060]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Like `normalizeText`, and in lower case. */
export function foldText(text: string): string {
  return normalizeText(text).toLowerCase();
}

/** Private-use characters, which mean something only in the icon font that draws them. */
const GLYPH = /\p{Co}/u;
const GLYPHS = /\p{Co}[\ufe0e\ufe0f]?/gu;

export const hasGlyphs = (text: string): boolean => GLYPH.test(text);

/** The text without the glyphs of icon fonts, and without the spaces that they leave over. */
export function withoutGlyphs(text: string): string {
  return hasGlyphs(text) ? text.replace(GLYPHS, '').replace(/\s+/g, ' ').trim() : text;
}
