import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import ts from 'typescript';

/** A package's source may import only packages of a lower layer, through their public entry points. */
const LAYERS = [
  ['utils'],
  ['program-api', 'processes'],
  ['browser'],
  ['driver-kit', 'confirmers', 'loader', 'supervisor', 'grants', 'formatter'],
  ['driver-chromium', 'driver-atspi', 'testing', 'sandbox', 'trusted-node', 'replay'],
  ['tool'],
  ['hosts'],
  ['harness'],
];
/** Browsers and other runtimes import these, so they may not use Node. */
const PORTABLE = ['utils', 'program-api'];
/** A package's folders, and the others that each may import. An app's page and its server meet only in `shared`. */
const PARTS = { src: ['shared'], web: ['shared'], shared: [], test: ['src', 'shared'] };
const SCOPE = '@computer-exec/';

const layerOf = (name) => LAYERS.findIndex((names) => names.includes(name));
const list = (folder, options) => (existsSync(folder) ? readdirSync(folder, options) : []);

function problemWith(specifier, { name, folder, file, folders }) {
  const isTest = /\.test(-d)?\.ts$/.test(file) || path.relative(folder, file).startsWith(`test${path.sep}`);
  if (specifier.startsWith('.')) {
    const [from, to] = [file, path.resolve(file, '..', specifier)].map(
      (each) => path.relative(folder, each).split(path.sep)[0],
    );
    if (to === '..') return 'reaches outside its package';
    const allowed = to === from || !(to in PARTS) || PARTS[from].includes(to) || (isTest && to === 'test');
    return allowed ? undefined : `is in ${to}, which ${from} may not import`;
  }
  if (isBuiltin(specifier)) return PORTABLE.includes(name) && !isTest ? 'brings Node into the contract' : undefined;
  if (!specifier.startsWith(SCOPE)) return undefined;
  const [other, ...subpath] = specifier.slice(SCOPE.length).split('/');
  if (!folders.has(other)) return 'is not a package of this workspace';
  const { exports = {} } = JSON.parse(readFileSync(path.join(folders.get(other), 'package.json'), 'utf8'));
  if (!(['.', ...subpath].join('/') in exports)) return 'is not a public entry point';
  const allowed = layerOf(other) < layerOf(name) || (isTest && (other === 'testing' || other === name));
  return allowed ? undefined : 'is not in a lower layer';
}

/** Each chain of imports that leads back to its start. `imports` gives the files that a file imports, types included. */
function cyclesIn(imports) {
  const visited = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file]];
    if (visited.has(file)) return [];
    visited.add(file);
    return (imports.get(file) ?? []).flatMap((next) => visit(next, [...trail, file]));
  };
  return [...imports.keys()].flatMap((file) => visit(file, []));
}

/** Every breach of the layer rule in a workspace, and every import cycle, one line each. */
export function layerProblems(root) {
  const folders = new Map(
    ['packages', 'apps']
      .flatMap((group) => list(path.join(root, group)).map((name) => [name, path.join(root, group, name)]))
      .filter(([, folder]) => existsSync(path.join(folder, 'package.json'))),
  );
  return [...folders].flatMap(([name, folder]) => {
    if (layerOf(name) === -1) return [`${name} has no layer. Give it one in scripts/layers.mjs.`];
    const files = Object.keys(PARTS).flatMap((part) =>
      list(path.join(folder, part), { recursive: true }).map((file) => path.join(folder, part, file)),
    );
    const problems = [];
    const imports = new Map();
    for (const file of files.filter((each) => /\.tsx?$/.test(each))) {
      const specifiers = ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.map(({ fileName }) => fileName);
      for (const specifier of specifiers) {
        const problem = problemWith(specifier, { name, folder, file, folders });
        if (problem) problems.push(`${path.relative(root, file)}: ${specifier} ${problem}.`);
      }
      const relative = new Set(specifiers.filter((specifier) => specifier.startsWith('.')));
      imports.set(
        file,
        [...relative].map((specifier) => path.resolve(file, '..', specifier)),
      );
    }
    const chain = (cycle) => cycle.map((file) => path.relative(root, file).replaceAll(path.sep, '/')).join(' → ');
    return [...problems, ...cyclesIn(imports).map((cycle) => `An import cycle: ${chain(cycle)}.`)];
  });
}
