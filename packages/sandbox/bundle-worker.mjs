// Builds dist/worker.cjs: one file with the engine, the parser and the guest in it, so that the child process needs
// leave to read nothing else. The licences of what it holds go beside it.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

const guest = await build({
  entryPoints: ['src/guest/main.ts'],
  bundle: true,
  format: 'iife',
  globalName: 'guest',
  target: 'es2023',
  write: false,
});

const { metafile } = await build({
  entryPoints: ['src/worker/main.ts'],
  outfile: 'dist/worker.cjs',
  bundle: true,
  platform: 'node',
  target: 'node20',
  loader: { '.wasm': 'base64' },
  banner: { js: "const workerUrl = require('node:url').pathToFileURL(__filename).href;" },
  define: {
    // The engine's loader reads this, and a CommonJS bundle does not have it.
    'import.meta.url': 'workerUrl',
    // The wrapper keeps the guest's own name out of the script's global scope.
    GUEST_SOURCE: JSON.stringify(`(() => {${guest.outputFiles[0].text}return guest.boot;})()`),
  },
  metafile: true,
});

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((file) => file.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
);
const notices = [];
for (const folder of packages) {
  const { name, version } = JSON.parse(await readFile(`${folder}/package.json`, 'utf8'));
  const licence = (await readdir(folder)).find((file) => /^licen[cs]e/i.test(file));
  notices.push(`${name} ${version}\n\n${await readFile(`${folder}/${licence}`, 'utf8')}`);
}
await writeFile('dist/worker.licenses.txt', notices.join(`\n${'-'.repeat(80)}\n\n`));
