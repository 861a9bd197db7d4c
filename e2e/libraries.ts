import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const bundles = new Map();

async function bundle(site, entry) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`libraries/${entry}`, import.meta.url))],
    bundle: true,
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
    loader: { '.ttf': 'dataurl' },
    outdir: 'unwritten',
    write: false,
    logLevel: 'error',
  });
  const tags = outputFiles.map(({ path, text }) =>
    path.endsWith('.css') ? `<style>${text}</style>` : `<script src="${site.addScript(text)}"></script>`,
  );
  return tags.reverse().join('');
}

/** A page that runs a file of `libraries/`, with these values as globals. */
export async function pageWith(site, entry, globals = {}) {
  if (!bundles.has(entry)) bundles.set(entry, bundle(site, entry));
  const given = JSON.stringify(globals).replaceAll('<', '\\u003c');
  return `<main></main><script>Object.assign(window, ${given})</script>${await bundles.get(entry)}`;
}
