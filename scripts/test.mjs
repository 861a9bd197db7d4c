import { installAndBuild, missingTestPackages, provideBrowser, run } from './set-up.mjs';

/** The longest suites. They run only with `--slow` or `--all`, or when an argument names them. */
const SLOW = [
  'e2e/attached-downloads.test.ts',
  'e2e/choosing.test.ts',
  'e2e/command.test.ts',
  'e2e/consent-window.test.ts',
  'e2e/editors.test.ts',
  'e2e/examples.test.ts',
  'e2e/failure-lines.test.ts',
  'e2e/harness-grant.test.ts',
  'e2e/harness-inspect.test.ts',
  'e2e/harness-page.test.ts',
  'e2e/harness-run.test.ts',
  'e2e/harness-server.test.ts',
  'e2e/large-pages.test.ts',
  'e2e/live-pages.property.test.ts',
  'e2e/native-command.test.ts',
  'e2e/reading.test.ts',
  'e2e/right-element.test.ts',
  'e2e/settling.test.ts',
  'e2e/windows.test.ts',
  'e2e/your-browser.test.ts',
  'packages/driver-atspi/test/content.test.ts',
  'packages/driver-atspi/test/firefox.test.ts',
  'packages/driver-atspi/test/libreoffice.test.ts',
  'packages/driver-atspi/test/suite.test.ts',
  'packages/driver-atspi/test/swing.test.ts',
  'packages/driver-atspi/test/wayland.test.ts',
  'packages/driver-atspi/test/widgets.test.ts',
  'packages/driver-chromium/test/accessibility.test.ts',
  'packages/driver-chromium/test/find.property.test.ts',
];

installAndBuild();
if (!(await provideBrowser(missingTestPackages()))) {
  // A wrong CHROME_PATH has just been reported. Testing some other browser instead would mislead.
  if (process.env.CHROME_PATH) process.exit(1);
  console.error('With no browser, the suites that need one are skipped. They are named at the end.');
}
const given = process.argv.slice(2);
const quick = SLOW.map((file) => `--exclude=${file}`);
const expand = (argument) => (argument === '--slow' ? SLOW : argument === '--all' ? [] : argument);
const choice = given.length === 0 ? quick : given.flatMap(expand);
process.exitCode = run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', '--typecheck', ...choice]);
