// Node 20 cannot run TypeScript. This strips it the same way on every version, and the same way as the sandbox.
import { spawnSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import type { LoadHook } from 'node:module';
import { parseModule, wrapSites } from '@computer-exec/loader/parse';
import { THROWN } from '@computer-exec/supervisor/guest';
import { UNREADABLE_SOURCE } from './fault-names.ts';

/** A function's text may be run elsewhere, as in a page or a worker, where there is no such method. */
const NOTE_THROWN: [string, string] = [` (${THROWN}??(v=>v))((`, '))'];

const nodeParses = (input: string) =>
  spawnSync(process.execPath, ['--input-type=module', '--check'], { input }).status === 0;

/** Also reads the script's own JavaScript modules, since Node gives no line for a thrown value or a syntax error. */
export const load: LoadHook = async (url, context, nextLoad) => {
  const file = url.startsWith('file:') ? new URL(url).pathname : '';
  const loaded = /\.m?ts$/.test(file) ? undefined : await nextLoad(url, context);
  if (loaded && (loaded.format !== 'module' || !file || file.includes('/node_modules/'))) return loaded;
  const given = loaded?.source ?? (await readFile(new URL(url)));
  const source = typeof given === 'string' ? given : new TextDecoder().decode(given);
  const parsed = parseModule(source, loaded ? 'js' : 'ts', 'latest');
  if ('module' in parsed) {
    const { code, sites = [] } = parsed.module;
    return { format: 'module', source: wrapSites(code, sites, { thrown: NOTE_THROWN }), shortCircuit: true };
  }
  if (loaded && nodeParses(source)) return loaded;
  const { message, line, column } = parsed.problem;
  throw Object.assign(new Error(message), { name: UNREADABLE_SOURCE, stack: `    at ${url}:${line}:${column}` });
};
