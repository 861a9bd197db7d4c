// Bundles the scripts that run in pages, and writes them as the strings of a module that the driver imports.
import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

async function bundle(entry, globalName) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format: 'iife',
    globalName,
    target: 'es2023',
    minifyWhitespace: true,
    write: false,
    // Their built files are one module each, and would bring their libraries along.
    alias: {
      '@computer-exec/program-api': '../program-api/src/index.ts',
      '@computer-exec/utils': '../utils/src/index.ts',
    },
  });
  return outputFiles[0].text;
}

const PAGE_SCRIPT = await bundle('src/page/main.ts');
const WATCHER_SCRIPT = await bundle('src/watcher/main.ts');
const PROBE_SCRIPT = await bundle('src/page/probe.ts', 'probe');
const SCRIPT_VERSION = createHash('sha256').update(PAGE_SCRIPT).digest('hex').slice(0, 8);
const lines = Object.entries({ PAGE_SCRIPT, WATCHER_SCRIPT, PROBE_SCRIPT, SCRIPT_VERSION }).map(
  ([name, text]) => `export const ${name}: string = ${JSON.stringify(text)};\n`,
);
await mkdir('generated', { recursive: true });
await writeFile('generated/scripts.ts', lines.join(''));
