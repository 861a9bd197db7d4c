import { quote } from '@computer-exec/program-api';
import type { LoadedModule, ModuleGraph } from './module.ts';
import { refusal } from './refusal.ts';

/** Refuses a graph that could not be linked or has nothing to run. The engine would say so late, and with no place. */
export function checkExports({ entry, modules }: ModuleGraph): void {
  const byId = new Map(modules.map((module) => [module.id, module]));
  const targetOf = (module: LoadedModule, specifier = '') => byId.get(module.resolved[specifier] ?? '');

  const exported = new Map(
    modules.map((module) => {
      const names = new Set<string>();
      const sources = new Set([module]);
      for (const source of sources) {
        for (const { name } of source.exports) if (name !== 'default' || source === module) names.add(name);
        for (const { specifier, exportsAll } of source.imports) {
          const next = exportsAll && targetOf(source, specifier);
          if (next) sources.add(next);
        }
      }
      return [module.id, names];
    }),
  );

  for (const module of modules) {
    for (const { specifier = '', names, line, column } of module.imports) {
      const missing = names.find((name) => !exported.get(module.resolved[specifier] ?? '')?.has(name));
      if (missing === undefined) continue;
      const message = `${quote(specifier)} exports no value named ${quote(missing)}. Export it there or, if it is a type, use \`import type\`.`;
      throw refusal('syntax_error', message, { file: module.id, line, column });
    }
  }

  if (exported.get(entry)?.has('run')) return;
  const byDefault = byId.get(entry)?.exports.find(({ name }) => name === 'default');
  const cause = byDefault ? 'has a default export, but no export named `run`' : 'has no export named `run`';
  const message = `The script ${cause}. Write \`export async function run({ context: { program }, input }) { … }\`.`;
  throw refusal('script_error', message, { file: entry, line: byDefault?.line ?? 1, column: byDefault?.column ?? 1 });
}
