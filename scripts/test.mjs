import { installAndBuild, missingTestPackages, provideBrowser, run } from './set-up.mjs';

installAndBuild();
if (!(await provideBrowser(missingTestPackages()))) {
  // A wrong CHROME_PATH has just been reported. Testing some other browser instead would mislead.
  if (process.env.CHROME_PATH) process.exit(1);
  console.error('With no browser, the suites that need one are skipped. They are named at the end.');
}
process.exitCode = run(process.execPath, [
  'node_modules/vitest/vitest.mjs',
  'run',
  '--typecheck',
  ...process.argv.slice(2),
]);
