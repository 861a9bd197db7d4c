// Writes the confirmation window's page and its bundled script as the strings of a module.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

const { outputFiles } = await build({
  entryPoints: ['src/browser/page/main.ts'],
  bundle: true,
  format: 'iife',
  globalName: 'page',
  write: false,
});
const strings = { PAGE_HTML: await readFile('src/browser/page/page.html', 'utf8'), PAGE_SCRIPT: outputFiles[0].text };
const lines = Object.entries(strings).map(
  ([name, text]) => `export const ${name}: string = ${JSON.stringify(text)};\n`,
);
await mkdir('generated', { recursive: true });
await writeFile('generated/page.ts', lines.join(''));
