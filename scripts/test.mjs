import { installAndBuild, provideBrowser, provideTestPrograms, run } from './set-up.mjs';

installAndBuild();
provideTestPrograms();
const env = {};
if (!(await provideBrowser())) {
  console.error('With no browser, the suites that need one are skipped. They are named at the end.');
  // A wrong CHROME_PATH has been reported above, and would otherwise fail every file that looks for a browser.
  env.CHROME_PATH = '';
}
process.exitCode = run(
  process.execPath,
  ['node_modules/vitest/vitest.mjs', 'run', '--typecheck', ...process.argv.slice(2)],
  { env },
);
