import { readFile } from 'node:fs/promises';
import { homedir, hostname } from 'node:os';
import path from 'node:path';

const LOCAL = 256;
const ANY_ADDRESS = 65535;
const SCHEME = 'MIT-MAGIC-COOKIE-1';

/**
 * The cookie for a display of this machine, or an empty one. The library's own reader looks only at `process.env`, and
 * throws uncatchably when the file cannot be read.
 */
export async function readCookie(env: NodeJS.ProcessEnv, display: string): Promise<{ name: string; data: string }> {
  const file = await readFile(env.XAUTHORITY || path.join(env.HOME ?? homedir(), '.Xauthority')).catch(() =>
    Buffer.alloc(0),
  );
  let offset = 0;
  const number = () => {
    offset += 2;
    return offset <= file.length ? file.readUInt16BE(offset - 2) : 0;
  };
  const field = () => {
    const length = number();
    offset += length;
    return file.toString('latin1', offset - length, offset);
  };
  while (offset < file.length) {
    const [family, address, forDisplay, name, data] = [number(), field(), field(), field(), field()];
    const here = family === ANY_ADDRESS || (family === LOCAL && address === hostname());
    if (here && name === SCHEME && (forDisplay === '' || forDisplay === display)) return { name, data };
  }
  return { name: '', data: '' };
}
