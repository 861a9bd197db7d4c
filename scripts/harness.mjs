import { installAndBuild, provideBrowser, run } from './set-up.mjs';

installAndBuild();
await provideBrowser();
// Ctrl-C is for the harness, which has windows to close first.
process.on('SIGINT', () => {});
process.exitCode = run(process.execPath, [
  'apps/harness/dist/cli.js',
  'serve',
  '--root',
  'examples',
  ...process.argv.slice(2),
]);
