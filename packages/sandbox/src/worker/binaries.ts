import { readFileSync } from 'node:fs';

let file: Buffer | undefined;

/** WebAssembly that the build put in a comment at the end of this file. V8 skips that much faster than a string. */
export function readBinary(name: 'engine' | 'parser'): Buffer {
  file ??= readFileSync(__filename);
  const heading = `\n//${name} `;
  const start = file.indexOf(heading) + heading.length;
  return Buffer.from(file.toString('latin1', start, file.indexOf('\n', start)), 'base64');
}
