import { readdir } from 'node:fs/promises';
import path from 'node:path';
import type { SourceLocation } from '@computer-exec/program-api';
import { quote } from '@computer-exec/utils';
import { refusal } from './refusal.ts';
import type { ScriptRoot } from './script-root.ts';

export const EXTENSIONS = ['.ts', '.js', '.mjs'];
const MAX_PATH_LENGTH = 4096;

/** The real path of the entry. `scriptPath` is relative to the root, or absolute. */
export function resolveEntry(root: ScriptRoot, scriptPath: string): Promise<string> {
  if (scriptPath.length > MAX_PATH_LENGTH || /[\n\0]|^data:|^\s*export\s/.test(scriptPath)) {
    throw refusal(
      'script_not_found',
      'scriptPath is not a path. Inline source is not run: save it to a file under the script root, and give that path.',
    );
  }
  return resolveFile(root, root.path, scriptPath);
}

/** The real path of what `importer` imports. */
export function resolveImport(
  root: ScriptRoot,
  importer: string,
  specifier: string | undefined,
  at: SourceLocation,
): Promise<string> {
  if (specifier === undefined) {
    throw refusal(
      'import_refused',
      "This import is computed, so it cannot be checked. Write its path as a string: import('./helper.ts').",
      at,
    );
  }
  if (!/^\.\.?\//.test(specifier) || specifier.length > MAX_PATH_LENGTH) {
    const fix = 'Import helpers by a path that starts with ./ or ../, and types with `import type`.';
    throw refusal(
      'import_refused',
      `${quote(specifier)} cannot be imported: a restricted script has no packages, node: modules or absolute paths. ${fix}`,
      at,
    );
  }
  return resolveFile(root, path.dirname(importer), specifier, at);
}

async function resolveFile(root: ScriptRoot, folder: string, written: string, at?: SourceLocation): Promise<string> {
  const name = quote(written);
  const found = await root.locate(path.resolve(folder, written));
  if (found.is === 'outside') {
    throw refusal(
      'path_escape',
      `${name} leads outside the script root. Keep scripts and helpers, and the targets of links, inside it.`,
      at,
    );
  }
  if (found.is === 'broken')
    throw refusal('script_not_found', `${name} leads through a broken link. Mend the link.`, at);
  const supported = EXTENSIONS.includes(path.extname(found.path));
  if (found.is === 'inside' && supported) return found.path;

  const similar = found.path === root.path ? undefined : await similarFile(found.path);
  const meant = similar && `Write ${quote(written.replace(/[^/\\]*[/\\]*$/, () => similar))}.`;
  if (supported) {
    const base = at ? 'the importing file' : 'the script root';
    throw refusal(
      'script_not_found',
      `${name} does not exist. ${meant ?? `Create it, or mend the path, which is relative to ${base}.`}`,
      at,
    );
  }
  const cause = path.extname(found.path) === '' ? 'has no file extension' : 'is not a .ts, .js or .mjs file';
  const code = found.is === 'missing' && !at ? 'script_not_found' : 'import_refused';
  throw refusal(code, `${name} ${cause}. ${meant ?? 'Give the whole name of a .ts, .js or .mjs file.'}`, at);
}

/** A file in the same folder whose name differs only in extension, letter case or Unicode form. */
async function similarFile(file: string): Promise<string | undefined> {
  const stem = (name: string) =>
    name
      .normalize()
      .toLowerCase()
      .replace(/\.[cm]?[jt]sx?$/, '');
  const names = await readdir(path.dirname(file)).catch(() => []);
  const wanted = path.basename(file);
  return names.find(
    (name) => name !== wanted && EXTENSIONS.includes(path.extname(name)) && stem(name) === stem(wanted),
  );
}
