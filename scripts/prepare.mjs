// Builds the root package, for `npm install git+…`. Its dist folder holds every published package as it is packed, and
// one module for each entry point, so that `computer-exec/tool` is `@computer-exec/tool`.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const { npm_execpath: installer = '', npm_package_resolved: packing, _PACOTE_NO_PREPARE_: inClone } = process.env;

// pnpm runs this after each install in a checkout, including the one below.
if (path.basename(installer).includes('pnpm')) process.exit();
// npm runs it twice in its clone: after installing there, and again to pack. Once is enough.
if (inClone && !packing) process.exit();

const { ENTRY_POINTS, PACKAGES, ROOT, SCOPE, tarballName } = await import('./workspace.mjs');
await import('./pack.mjs');
const { extract } = await import('tar');

const dist = path.join(ROOT, 'dist');
const installed = (name) => path.join(dist, 'node_modules', name);
rmSync(dist, { recursive: true, force: true });

for (const { manifest } of PACKAGES) {
  const cwd = installed(manifest.name);
  mkdirSync(cwd, { recursive: true });
  await extract({ file: path.join(ROOT, 'tarballs', tarballName(manifest)), cwd, strip: 1 });
}

for (const { name, types } of ENTRY_POINTS) {
  const hasDefault = /\bas default\b|^export default\b/m.test(readFileSync(types, 'utf8'));
  const source = ['*', ...(hasDefault ? ['{ default }'] : [])]
    .map((names) => `export ${names} from '${SCOPE}${name}';\n`)
    .join('');
  mkdirSync(path.dirname(path.join(dist, name)), { recursive: true });
  for (const extension of ['.js', '.d.ts']) writeFileSync(path.join(dist, name + extension), source);
}

// An export may not point into a node_modules folder.
copyFileSync(installed(`${SCOPE}sandbox/dist/worker.cjs`), path.join(dist, 'sandbox-worker.cjs'));
