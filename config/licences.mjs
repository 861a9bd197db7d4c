import { readdir, readFile, writeFile } from 'node:fs/promises';

/** Writes the licence of every installed package that an esbuild bundle drew on. */
export async function writeLicences(metafile, outfile) {
  const packages = new Set(
    Object.keys(metafile.inputs).flatMap((file) => file.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const notices = [];
  for (const folder of packages) {
    const { name, version, license } = JSON.parse(await readFile(`${folder}/package.json`, 'utf8'));
    const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file && !license) throw new Error(`${name} is bundled, and names no licence.`);
    notices.push(`${name} ${version}\n\n${file ? await readFile(`${folder}/${file}`, 'utf8') : `${license}\n`}`);
  }
  await writeFile(outfile, notices.join(`\n${'-'.repeat(80)}\n\n`));
}
