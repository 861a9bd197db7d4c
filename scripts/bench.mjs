import { installAndBuild, missingTestPackages, provideBrowser, run } from './set-up.mjs';

installAndBuild();
await provideBrowser(missingTestPackages());
console.error('Installing the peers…');
const install = ['ci', '--prefix=bench/peers', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
process.exitCode =
  run('npm', install, { shell: process.platform === 'win32' }) ||
  run(process.execPath, ['bench/bench.mjs', ...process.argv.slice(2)]);
