// What `npm start`, `npm test` and `npm run build` share. It needs only Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { missingDesktopPackages } from '../packages/driver-atspi/test/desktop-packages.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const { packageManager } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

/** Runs a program in the repository's root, and returns its exit status. */
export function run(command, args, { env = {}, ...options } = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...env },
    ...options,
  });
  if (error) console.error(`${command} could not be run: ${error.message}`);
  return status ?? 1;
}

/** Runs `npm` or `npx`. On Windows those are batch files, which need a shell, and Node quotes nothing for one. */
export function runNpm(command, args, options = {}) {
  if (process.platform !== 'win32') return run(command, args, options);
  return run([command, ...args.map((argument) => `"${argument}"`)].join(' '), [], { ...options, shell: true });
}

/** Runs the pinned pnpm, and ends this process if it fails. Under npx, turbo finds that same pnpm. */
export function pnpm(...args) {
  const env = { TURBO_TELEMETRY_DISABLED: '1', npm_config_update_notifier: 'false' };
  const status = runNpm('npx', ['--yes', packageManager, ...args], { env });
  if (status !== 0) process.exit(status);
}

export function installAndBuild() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`computer-exec needs Node 20.19 or later, and this is ${process.version}.`);
    process.exit(1);
  }
  console.error('Installing and building…');
  pnpm('install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false', '--loglevel=error');
  pnpm('exec', 'turbo', 'run', 'build', '--concurrency=3');
}

/** Installs them as root on Debian, and otherwise prints the line to run. */
export function installDebianPackages(packages) {
  if (packages.length === 0) return;
  const install = ['install', '-y', '--no-install-recommends', ...packages];
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) {
    console.error(
      `Missing: ${packages.join(', ')}. On Debian, run: sudo apt-get update && sudo apt-get ${install.join(' ')}`,
    );
    return;
  }
  console.error(`Running as root, so installing the missing Debian packages: ${packages.join(', ')}.`);
  const options = { env: { DEBIAN_FRONTEND: 'noninteractive' }, stdio: ['ignore', 'ignore', 'inherit'] };
  run('apt-get', ['update'], options);
  if (run('apt-get', install, options) !== 0) console.error('They could not be installed.');
}

/** The Debian packages of the programs that the tests call and this machine lacks. */
export function missingTestPackages() {
  if (process.platform !== 'linux') return [];
  const tools = Object.entries({ ps: 'procps', script: 'bsdutils' }).filter(
    ([program]) => spawnSync(program, ['--version']).error,
  );
  return [...tools.map(([, name]) => name), ...missingDesktopPackages()];
}

/**
 * Returns whether there is a browser, after installing one where that is ours to do. `otherPackages` are installed in
 * the same run of apt. Call it after the build.
 */
export async function provideBrowser(otherPackages = []) {
  const { findChromium } = await import('../packages/driver-chromium/dist/index.js');
  try {
    const browserPackages = (await findChromium()) ? [] : ['chromium', 'fonts-dejavu-core'];
    if (process.platform === 'linux') installDebianPackages([...new Set([...browserPackages, ...otherPackages])]);
    else if (browserPackages.length > 0) console.error('No browser was found. Install Chrome, or set CHROME_PATH.');
    return (await findChromium()) !== undefined;
  } catch (error) {
    console.error(error.message);
    return false;
  }
}
