import { parseArgs } from 'node:util';
import { DESKTOP_APPLICATIONS, install, missingPackages, WEB_APPLICATIONS, whySkipped } from '../jobs/install.mjs';
import { installAndBuild, installDebianPackages, provideBrowser } from './set-up.mjs';

const APPLICATIONS = [...WEB_APPLICATIONS, ...DESKTOP_APPLICATIONS];

const { values, positionals } = parseArgs({ options: { install: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.find((name) => !APPLICATIONS.includes(name));
if (unknown !== undefined) {
  console.error(`There is no application ${JSON.stringify(unknown)}. Choose among: ${APPLICATIONS.join(', ')}.`);
  process.exit(2);
}

const chosen = APPLICATIONS.filter((name) => positionals.length === 0 || positionals.includes(name));
installDebianPackages(missingPackages(chosen));
const possible = chosen.filter((name) => {
  const reason = whySkipped(name);
  if (reason) console.log(`skipped ${name}: ${reason}.`);
  return !reason;
});
await install(possible);

if (!values.install && possible.length > 0) {
  installAndBuild();
  if (possible.some((name) => WEB_APPLICATIONS.includes(name))) await provideBrowser();
  // Its imports are there only after the build.
  const { doJobs } = await import('../jobs/run.mjs');
  process.exitCode = (await doJobs(possible)) ? 0 : 1;
}
