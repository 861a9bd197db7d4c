import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import ts from 'typescript';

/** A package's source may import only packages of a lower layer, through their public entry points. */
const LAYERS = [
  ['program-api'],
  ['loader', 'supervisor', 'grants', 'formatter', 'driver-chromium', 'driver-atspi', 'testing'],
  ['sandbox', 'trusted-node'],
  ['tool'],
  ['hosts'],
  ['harness'],
];
const SCOPE = '@computer-exec/';

const layerOf = (name) => LAYERS.findIndex((names) => names.includes(name));
const list = (folder, options) => (existsSync(folder) ? readdirSync(folder, options) : []);

function problemWith(specifier, { name, folder, file, folders }) {
  const isTest = /\.test(-d)?\.ts$/.test(file) || path.relative(folder, file).startsWith(`test${path.sep}`);
  if (specifier.startsWith('.')) {
    return path.relative(folder, path.resolve(file, '..', specifier)).startsWith('..')
      ? 'reaches outside its package'
      : undefined;
  }
  if (isBuiltin(specifier)) return layerOf(name) === 0 && !isTest ? 'brings Node into the contract' : undefined;
  if (!specifier.startsWith(SCOPE)) return undefined;
  const [other, ...subpath] = specifier.slice(SCOPE.length).split('/');
  if (!folders.has(other)) return 'is not a package of this workspace';
  const { exports = {} } = JSON.parse(readFileSync(path.join(folders.get(other), 'package.json'), 'utf8'));
  if (!(['.', ...subpath].join('/') in exports)) return 'is not a public entry point';
  const allowed = layerOf(other) < layerOf(name) || (isTest && (other === 'testing' || other === name));
  return allowed ? undefined : 'is not in a lower layer';
}

/** Every breach of the layer rule in a workspace, one line each. */
export function layerProblems(root) {
  const folders = new Map(
    ['packages', 'apps']
      .flatMap((group) => list(path.join(root, group)).map((name) => [name, path.join(root, group, name)]))
      .filter(([, folder]) => existsSync(path.join(folder, 'package.json'))),
  );
  return [...folders].flatMap(([name, folder]) => {
    if (layerOf(name) === -1) return [`${name} has no layer. Give it one in scripts/layers.mjs.`];
    const files = ['src', 'test', 'web'].flatMap((part) =>
      list(path.join(folder, part), { recursive: true }).map((file) => path.join(folder, part, file)),
    );
    return files
      .filter((file) => /\.tsx?$/.test(file))
      .flatMap((file) =>
        ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.flatMap(({ fileName: specifier }) => {
          const problem = problemWith(specifier, { name, folder, file, folders });
          return problem ? [`${path.relative(root, file)}: ${specifier} ${problem}.`] : [];
        }),
      );
  });
}
