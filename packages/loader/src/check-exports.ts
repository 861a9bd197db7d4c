import { quote } from '@computer-exec/utils';
import type { LoadedModule, ModuleGraph } from './module.ts';
import { refusal } from './refusal.ts';

/**
 * Refuses a graph that imports a missing name or has no `run`. The engine would report that later, with no location.
 */
export function checkExports({ entry, modules }: ModuleGraph): void {
  const byId = new Map(modules.map((module) => [module.id, module]));
  const targetOf = (module: LoadedModule, specifier = '') => byId.get(module.resolved[specifier] ?? '');

  const ownNames = new Map(modules.map((module) => [module, new Set(module.exports.map(({ name }) => name))]));
  const starred = new Map(
    modules.map((module) => [
      module,
      new Set(module.imports.flatMap(({ specifier, exportsAll }) => (exportsAll && targetOf(module, specifier)) || [])),
    ]),
  );
  // Names are looked up along the chain of `export *`. Copying them down it would multiply them by its length.
  const chains = new Map(
    modules.map((module) => {
      const sources = new Set([module]);
      for (const source of sources) for (const next of starred.get(source) ?? []) sources.add(next);
      return [module.id, [...sources].map((source) => ownNames.get(source))];
    }),
  );
  const isExported = (id: string, name: string) =>
    chains.get(id)?.some((names, depth) => names?.has(name) && (name !== 'default' || depth === 0));

  for (const module of modules) {
    for (const { specifier = '', names, line, column } of module.imports) {
      const missing = names.find((name) => !isExported(module.resolved[specifier] ?? '', name));
      if (missing === undefined) continue;
      const message = `${quote(specifier)} exports no value named ${quote(missing)}. Export it there or, if it is a type, use \`import type\`.`;
      throw refusal('syntax_error', message, { file: module.id, line, column });
    }
  }

  if (isExported(entry, 'run')) return;
  const byDefault = byId.get(entry)?.exports.find(({ name }) => name === 'default');
  const cause = byDefault ? 'has a default export, but no export named `run`' : 'has no export named `run`';
  const message = `The script ${cause}. Write \`export async function run({ context: { program }, input }) { … }\`.`;
  throw refusal('script_error', message, { file: entry, line: byDefault?.line ?? 1, column: byDefault?.column ?? 1 });
}
