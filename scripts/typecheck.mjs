// Checks every project's source, after a build. TypeScript 7 is several times faster, but tsup still needs 6.
import path from 'node:path';
import { run } from './set-up.mjs';
import { PACKAGES, ROOT } from './workspace.mjs';

const tsc = path.join(ROOT, 'scripts/node_modules/typescript-7/bin/tsc');
const folders = [
  ...PACKAGES.map(({ folder }) => folder),
  'apps/harness/web',
  'packages/replay/web',
  'e2e',
  'examples',
  'released',
];

for (const folder of folders) {
  if (run(process.execPath, [tsc, '--project', folder]) !== 0) process.exitCode = 1;
}
if (!process.exitCode) console.log(`No type errors in ${folders.length} projects.`);
