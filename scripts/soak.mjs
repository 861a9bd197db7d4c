import { installAndBuild, provideBrowser, run } from './set-up.mjs';

installAndBuild();
await provideBrowser();
process.exitCode = run(process.execPath, ['--expose-gc', 'bench/soak/soak.mjs', ...process.argv.slice(2)]);
