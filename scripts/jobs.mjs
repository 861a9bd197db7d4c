import { parseArgs } from 'node:util';
import { APPLICATIONS, canInstall, install } from '../jobs/install.mjs';
import { installAndBuild, provideBrowser } from './set-up.mjs';

const { values, positionals } = parseArgs({ options: { install: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.find((name) => !APPLICATIONS.includes(name));
if (unknown !== undefined) {
  console.error(`There is no application ${JSON.stringify(unknown)}. Choose among: ${APPLICATIONS.join(', ')}.`);
  process.exit(2);
}

const chosen = APPLICATIONS.filter((name) => positionals.length === 0 || positionals.includes(name));
const possible = chosen.filter(canInstall);
for (const name of chosen) if (!possible.includes(name)) console.log(`skipped ${name}: micromamba is not installed.`);
await install(possible);

if (!values.install && possible.length > 0) {
  installAndBuild();
  await provideBrowser();
  // Its imports are there only after the build.
  const { doJobs } = await import('../jobs/run.mjs');
  process.exitCode = (await doJobs(possible)) ? 0 : 1;
}
