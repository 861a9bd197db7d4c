import { type ComputerScriptLimits, resolveLimits, type SourceLocation } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import { checkExports } from './check-exports.ts';
import { decodeSource } from './decode.ts';
import type { LoadedModule, ModuleGraph, ModuleParser } from './module.ts';
import { refusal } from './refusal.ts';
import { resolveEntry, resolveImport } from './resolve.ts';
import { ScriptRoot } from './script-root.ts';

export interface LoadOptions {
  scriptRoot: string;
  /** Relative to the root, or absolute. */
  scriptPath: string;
  parse: ModuleParser;
  limits?: Partial<Pick<ComputerScriptLimits, 'maxModules' | 'maxFileBytes' | 'maxSourceBytes'>>;
  signal?: AbortSignal;
}

/**
 * Reads and checks every module that the entry can reach, dynamic imports included, and runs none of them. Rejects
 * with a `ComputerUseError` that names the cause, the place and the fix.
 */
export async function loadGraph({ scriptRoot, scriptPath, parse, limits, signal }: LoadOptions): Promise<ModuleGraph> {
  const { maxModules, maxFileBytes, maxSourceBytes } = resolveLimits(limits);
  const root = await ScriptRoot.open(scriptRoot);
  const entry = await resolveEntry(root, scriptPath);
  /** Each real path, with the place that first imported it. The loop below also visits what it adds. */
  const files = new Map<string, SourceLocation | undefined>([[entry, undefined]]);
  const modules: LoadedModule[] = [];
  let totalBytes = 0;

  for (const [file, importedAt] of files) {
    const id = root.idOf(file);
    const bytes = await root.read(file, maxFileBytes + 1).catch((error: NodeJS.ErrnoException) => {
      throw refusal(
        'script_not_found',
        `${quote(id)} cannot be read (${error.code}). Check the file and its permissions.`,
        importedAt,
      );
    });
    if (!bytes)
      throw refusal('script_not_found', `${quote(id)} is not a regular file. Give the path of a script.`, importedAt);
    if (bytes.length > maxFileBytes) {
      throw refusal(
        'source_limit',
        `${quote(id)} is over the limit of ${maxFileBytes} bytes for one file. Split it, or pass data as input.`,
        importedAt,
      );
    }
    totalBytes += bytes.length;
    if (totalBytes > maxSourceBytes) {
      throw refusal(
        'source_limit',
        `${quote(id)} takes the source over the limit of ${maxSourceBytes} bytes in total. Import less.`,
        importedAt,
      );
    }

    const parsed = await parse(decodeSource(bytes, id), id.endsWith('.ts') ? 'ts' : 'js');
    if ('problem' in parsed) {
      const { code, message, line, column } = parsed.problem;
      throw refusal(code, message, { file: id, line, column });
    }

    const resolved = new Map<string | undefined, string>();
    for (const { specifier, line, column } of parsed.module.imports) {
      signal?.throwIfAborted();
      if (resolved.has(specifier)) continue;
      const at = { file: id, line, column };
      const helper = await resolveImport(root, file, specifier, at);
      resolved.set(specifier, root.idOf(helper));
      if (!files.has(helper)) files.set(helper, at);
      if (files.size > maxModules) {
        throw refusal(
          'source_limit',
          `This import goes over the limit of ${maxModules} modules, the entry included. Merge some helpers.`,
          at,
        );
      }
    }
    modules.push({ ...parsed.module, id, resolved: Object.fromEntries(resolved) });
  }

  const graph = { entry: root.idOf(entry), modules };
  checkExports(graph);
  return graph;
}
