import { refusal } from './refusal.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function decodeSource(bytes: Uint8Array, file: string): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw refusal('syntax_error', 'The file is not UTF-8 text. Save it as UTF-8.', { file, line: 1, column: 1 });
  }
}
