// Builds dist/worker.cjs: one file with the engine, the parser and the guest in it, so that the child process needs
// leave to read nothing else. The licences of what it holds go beside it.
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

const { metafile } = await build({
  entryPoints: ['src/worker/main.ts'],
  outfile: 'dist/worker.cjs',
  bundle: true,
  platform: 'node',
  target: 'node20',
  // Without its comments the file is ASCII, which Node reads faster.
  minifyWhitespace: true,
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

await writeLicences(metafile, 'dist/worker.notices.txt');
