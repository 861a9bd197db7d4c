import { installAndBuild, missingTestPackages, provideBrowser, run, runNpm } from './set-up.mjs';

installAndBuild();
await provideBrowser(missingTestPackages());
console.error('Installing the peers…');
const install = ['ci', '--prefix=bench/peers', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
process.exitCode = runNpm('npm', install) || run(process.execPath, ['bench/bench.mjs', ...process.argv.slice(2)]);
