import type { FormatOptions } from '@computer-exec/formatter';

/** Claude Code cuts a result at 50,000 characters, and an error at about 11,000. */
const MAX_TEXT_BYTES = 48_000;
const MAX_ERROR_TEXT_BYTES = 10_000;

/** JSON is for programs, which need all of it, so it has these limits only if the host sets them. */
export function textLimits({ format, maxTextBytes, maxErrorTextBytes }: FormatOptions): FormatOptions {
  if (format === 'json') return {};
  return { maxTextBytes: maxTextBytes ?? MAX_TEXT_BYTES, maxErrorTextBytes: maxErrorTextBytes ?? MAX_ERROR_TEXT_BYTES };
}
