import { installAndBuild, provideBrowser, run } from './set-up.mjs';

const SCRIPT = 'apps/harness/sample/order-supplies.ts';
const PAGE = new URL('../apps/harness/sample/index.html', import.meta.url).href;

installAndBuild();
const browser = await provideBrowser();
const where = browser
  ? 'against the sample web app, in Chromium'
  : 'against the in-memory application, since there is no browser';
console.error(`\nRunning ${SCRIPT} ${where}. This is what the model would see:\n`);
process.exitCode = run(process.execPath, [
  'apps/harness/dist/cli.js',
  'run',
  SCRIPT,
  ...(browser ? ['--url', PAGE] : ['--sample']),
  '--yes',
]);
