// Builds dist/worker.cjs: one file with the engine, the parser and the guest (the code that runs inside QuickJS), so
// that the child process needs permission to read nothing else. Their licences are written beside it.
import { appendFile, readFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'esbuild';
import { writeLicences } from '../../config/licences.mjs';

const guest = await build({
  entryPoints: ['src/guest/main.ts'],
  bundle: true,
  format: 'iife',
  globalName: 'guest',
  target: 'es2023',
  write: false,
});

/** The engine's and the parser's WebAssembly, in base64. See `src/worker/binaries.ts`. */
const binaries = { engine: '', parser: '' };
function moveToEndOfFile(name, base64) {
  binaries[name] = base64;
  return `require(${JSON.stringify(path.resolve('src/worker/binaries.ts'))}).readBinary('${name}')`;
}

const binariesAtEnd = {
  name: 'binaries-at-end',
  setup({ onLoad }) {
    onLoad({ filter: /\.wasm$/ }, async (file) => ({
      contents: `export default ${moveToEndOfFile('engine', await readFile(file.path, 'base64'))};`,
    }));
    onLoad({ filter: /wasm-typescript[/\\]wasm\.js$/ }, async (file) => {
      const source = await readFile(file.path, 'utf8');
      return {
        contents: source.replace(/Buffer\.from\('([^']+)', 'base64'\)/, (_, data) => moveToEndOfFile('parser', data)),
      };
    });
  },
};

const { metafile } = await build({
  entryPoints: ['src/worker/main.ts'],
  outfile: 'dist/worker.cjs',
  bundle: true,
  platform: 'node',
  target: 'node20',
  // Without its comments the file is ASCII, which Node reads faster.
  minifyWhitespace: true,
  plugins: [binariesAtEnd],
  banner: { js: "const workerUrl = require('node:url').pathToFileURL(__filename).href;" },
  define: {
    // The engine's loader reads this, and a CommonJS bundle does not have it.
    'import.meta.url': 'workerUrl',
    // The wrapper keeps the guest's own name out of the script's global scope.
    GUEST_SOURCE: JSON.stringify(`(() => {${guest.outputFiles[0].text}return guest.boot;})()`),
    WARM_UP_SOURCE: JSON.stringify(await readFile('src/guest/warm-up-script.ts', 'utf8')),
  },
  metafile: true,
});

for (const [name, base64] of Object.entries(binaries)) await appendFile('dist/worker.cjs', `//${name} ${base64}\n`);
await writeLicences(metafile, 'dist/worker.notices.txt');
