// Builds dist/web, the page that `serve` offers, with the licences of what it holds.
import { build } from 'esbuild';
import { writeLicences } from '../../config/licences.mjs';

const { metafile } = await build({
  entryPoints: { app: 'web/main.tsx', index: 'web/index.html', icon: 'web/icon.svg' },
  outdir: 'dist/web',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2023',
  // The built package is one file, which would bring its schema library along unused.
  alias: { '@computer-exec/program-api': '../../packages/program-api/src/index.ts' },
  loader: { '.html': 'copy', '.svg': 'copy' },
  legalComments: 'none',
  metafile: true,
});

await writeLicences(metafile, 'dist/web/notices.txt');
