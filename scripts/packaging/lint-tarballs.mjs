// Checks the tarballs in the given folder, without installing them.
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { filterProblems } from '@arethetypeswrong/core/problems';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import ts from 'typescript';
import { PACKAGES, ROOT, readManifest, SCOPE, tarballName } from '../workspace.mjs';

const root = readManifest(ROOT);

async function* problemsOf(manifest) {
  const data = new Uint8Array(readFileSync(path.join(process.argv[2], tarballName(manifest))));
  const { messages, pkg } = await publint({ pack: { tarball: data.buffer }, strict: true, level: 'warning' });
  for (const message of messages) yield `publint: ${formatMessage(message, pkg)}`;

  const packed = createPackageFromTarballData(data);
  const entrypoints = Object.keys(manifest.exports).filter((subpath) => manifest.exports[subpath].types);
  if (entrypoints.length > 0) {
    const analysis = await checkPackage(packed, { entrypoints });
    if (!analysis.types) yield 'has no types.';
    // The ESM-only profile, which leaves out node10 and require().
    for (const resolutionKind of analysis.types ? ['node16-esm', 'bundler'] : []) {
      for (const problem of filterProblems(analysis, { resolutionKind }))
        yield `are-the-types-wrong: ${JSON.stringify(problem)}`;
    }
  }

  const folder = `/node_modules/${manifest.name}`;
  // pnpm adds the root's LICENSE only if no packed file has a name like it, even in dist.
  for (const file of ['LICENSE', 'README.md']) if (!packed.fileExists(`${folder}/${file}`)) yield `has no ${file}.`;
  if (manifest.engines?.node !== root.engines.node) yield `should have engines.node "${root.engines.node}".`;

  // An install hides an undeclared import whenever some other package brings the dependency.
  const declared = { ...manifest.dependencies, ...manifest.peerDependencies, [manifest.name]: true };
  for (const file of packed.listFiles(`${folder}/dist`).filter((name) => /(?<!\/web\/.*)\.(js|d\.ts)$/.test(name))) {
    for (const { fileName } of ts.preProcessFile(packed.readFile(file)).importedFiles) {
      const [name] = fileName.match(/^(@[^/]+\/)?[^/]+/);
      if (!name.startsWith('.') && !isBuiltin(fileName) && !declared[name])
        yield `${path.posix.relative(folder, file)} imports ${name}, which is not a dependency.`;
    }
  }

  for (const [name, range] of Object.entries(manifest.dependencies ?? {})) {
    if (!name.startsWith(SCOPE) && root.dependencies[name] !== range)
      yield `for an install from git, the root package.json needs "${name}": "${range}" in its dependencies.`;
  }
}

for (const { manifest } of PACKAGES) {
  for await (const problem of problemsOf(manifest)) {
    console.error(`${manifest.name}: ${problem}`);
    process.exitCode = 1;
  }
}
