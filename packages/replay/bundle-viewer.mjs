// Bundles the viewer, and writes it as the strings of a module, so that a host's own bundler takes it along.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { writeLicences } from '../../config/licences.mjs';

/** Through `{ z }` all of the schema library comes along, with its sixty languages: half of every saved file. */
const onlyWhatIsUsed = {
  name: 'only-what-is-used',
  setup: ({ onLoad }) =>
    onLoad({ filter: /program-api[/\\]src[/\\].*\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace("import { z } from 'zod'", "import * as z from 'zod'"),
      loader: 'ts',
    })),
};

const { outputFiles, metafile } = await build({
  entryPoints: ['web/main.tsx'],
  outdir: 'generated',
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2023',
  // The built package is one file, which would bring all of itself along.
  alias: { '@computer-exec/program-api': '../program-api/src/index.ts' },
  plugins: [onlyWhatIsUsed],
  legalComments: 'none',
  metafile: true,
  write: false,
});

await mkdir('generated/public', { recursive: true });
await writeLicences(metafile, 'generated/public/viewer.notices.txt');
const textOf = (extension) => outputFiles.find(({ path }) => path.endsWith(extension)).text;
const parts = {
  SCRIPT: textOf('.js'),
  STYLE: textOf('.css'),
  NOTICES: await readFile('generated/public/viewer.notices.txt', 'utf8'),
};
for (const [name, text] of Object.entries(parts)) {
  if (/<!--|<\/(script|style)/i.test(text)) throw new Error(`${name} would end or confuse the element that holds it.`);
}
const lines = Object.entries(parts).map(([name, text]) => `export const ${name}: string = ${JSON.stringify(text)};\n`);
await writeFile('generated/viewer.ts', lines.join(''));
