// Node 20 cannot run TypeScript. This strips it the same way on every version, and the same way as the sandbox.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { LoadFnOutput, LoadHook, LoadHookContext } from 'node:module';
import type { Wrappers } from '@computer-exec/loader';
import { parseModule, wrapSites } from '@computer-exec/loader/parse';
import { THROWN } from '@computer-exec/supervisor/guest';
import { UNREADABLE_SOURCE } from './fault-names.ts';

/** A function's text may be run elsewhere, as in a page or a worker, where there is no such method. */
const WRAPPERS: Wrappers = { thrown: [` (${THROWN}??(v=>v))((`, '))'], end: ['', ';'] };

const nodeParses = (input: string) =>
  spawnSync(process.execPath, ['--input-type=module', '--check'], { input }).status === 0;

const fileOf = (url: string) => (url.startsWith('file:') ? new URL(url).pathname : '');
const isTypeScript = (url: string) => /\.m?ts$/.test(fileOf(url));

/**
 * `loaded` is what Node made of anything but TypeScript. The script's own JavaScript modules are read too, since Node
 * gives no line for a thrown value or a syntax error.
 */
function transform(url: string, loaded: LoadFnOutput | undefined): LoadFnOutput {
  const file = fileOf(url);
  if (loaded && (loaded.format !== 'module' || !file || file.includes('/node_modules/'))) return loaded;
  const given = loaded?.source ?? readFileSync(new URL(url));
  const source = typeof given === 'string' ? given : new TextDecoder().decode(given);
  const parsed = parseModule(source, loaded ? 'js' : 'ts', 'latest');
  if ('module' in parsed) {
    const { code, sites = [] } = parsed.module;
    return { format: 'module', source: wrapSites(code, sites, WRAPPERS), shortCircuit: true };
  }
  if (loaded && nodeParses(source)) return loaded;
  const { message, line, column } = parsed.problem;
  throw Object.assign(new Error(message), { name: UNREADABLE_SOURCE, stack: `    at ${url}:${line}:${column}` });
}

/** For `module.register`. */
export const load: LoadHook = async (url, context, nextLoad) =>
  transform(url, isTypeScript(url) ? undefined : await nextLoad(url, context));

/** For `module.registerHooks`. */
export function loadSync(
  url: string,
  context: LoadHookContext,
  nextLoad: (url: string, context: LoadHookContext) => LoadFnOutput,
): LoadFnOutput {
  return transform(url, isTypeScript(url) ? undefined : nextLoad(url, context));
}
