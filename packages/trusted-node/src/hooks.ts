// Node 20 cannot run TypeScript. This strips it the same way on every version, and the same way as the sandbox.
import { readFile } from 'node:fs/promises';
import type { LoadHook } from 'node:module';
import { UNREADABLE_SOURCE } from './fault-names.ts';

export const load: LoadHook = async (url, context, nextLoad) => {
  if (!url.startsWith('file:') || !/\.m?ts$/.test(new URL(url).pathname)) return nextLoad(url, context);
  const { parseModule } = await import('@computer-exec/loader/parse');
  const parsed = parseModule(new TextDecoder().decode(await readFile(new URL(url))), 'ts', 'latest');
  if ('module' in parsed) return { format: 'module', source: parsed.module.code, shortCircuit: true };
  const { message, line, column } = parsed.problem;
  throw Object.assign(new Error(message), { name: UNREADABLE_SOURCE, stack: `    at ${url}:${line}:${column}` });
};
