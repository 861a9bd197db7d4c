// Runs the suites named on the command line, or all of them. A wrong result fails it; a missed target does not.
import os from 'node:os';

const SUITES = ['sandbox', 'scaling', 'stalls', 'web', 'native', 'calc', 'recording'];

const named = process.argv.slice(2);
if (named.some((name) => !SUITES.includes(name))) {
  console.error(`The suites are: ${SUITES.join(', ')}.`);
  process.exit(2);
}

console.log(`${os.availableParallelism()} × ${os.cpus()[0].model}, ${os.type()}, Node ${process.version}`);
for (const name of named.length > 0 ? named : SUITES) {
  console.log(`\n${name}`);
  const { measure } = await import(`./suites/${name}.mjs`);
  await measure();
}
