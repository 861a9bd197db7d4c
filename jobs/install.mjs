// Installs the web applications in the user's cache, and the desktop ones from Debian. It needs only Node and npm, so it
// can run before or beside a build.
import { execFile, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { lacking, missingHeadlessPackages, program } from '../packages/driver-atspi/test/desktop-packages.mjs';

const CACHE = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'), 'computer-exec');
const exec = promisify(execFile);

function fromNpm(project) {
  const source = fileURLToPath(new URL(project, import.meta.url));
  return {
    pins: readFileSync(path.join(source, 'package-lock.json'), 'utf8'),
    tool: 'npm',
    async installIn(folder) {
      await cp(source, folder, { recursive: true });
      await exec('npm', ['ci', `--prefix=${folder}`, '--ignore-scripts', '--no-audit', '--no-fund']);
    },
  };
}

function fromCondaForge(...packages) {
  const create = ['create', '--quiet', '--yes', '--override-channels', '-c', 'conda-forge'];
  return {
    pins: packages.join(' '),
    tool: 'micromamba',
    installIn: (folder) => exec('micromamba', [...create, '--prefix', folder, ...packages]),
  };
}

const SOURCES = {
  'node-red': fromNpm('node-red'),
  gitea: fromCondaForge('gitea=1.25.5'),
  jupyterlab: fromCondaForge('jupyterlab=4.6.4', 'python=3.12'),
};

const libreOffice = (part) => ({
  [`libreoffice-${part}`]: existsSync(`/usr/lib/libreoffice/program/s${part}`),
  'libreoffice-gtk3': existsSync('/usr/lib/libreoffice/program/libvclplug_gtk3lo.so'),
});

/** For each desktop application, its Debian packages and whether this machine has them. */
const DEBIAN = {
  calc: () => libreOffice('calc'),
  writer: () => ({ ...libreOffice('writer'), 'poppler-utils': program('pdftotext') }),
  thunar: () => ({ thunar: program('thunar') }),
  sqlitebrowser: () => ({ sqlitebrowser: program('sqlitebrowser'), python3: program('python3') }),
  firefox: () => ({ 'firefox-esr': program('firefox-esr') }),
};

export const WEB_APPLICATIONS = Object.keys(SOURCES);
export const DESKTOP_APPLICATIONS = Object.keys(DEBIAN);

/** Where a web application is installed. Other pins give another folder, so the cache is never stale. */
export const folderOf = (name) =>
  SOURCES[name] &&
  path.join(CACHE, `${name}-${createHash('sha256').update(SOURCES[name].pins).digest('hex').slice(0, 8)}`);

/** The Debian packages that these applications need and this machine lacks. */
export function missingPackages(names) {
  const own = names.filter((name) => name in DEBIAN).map((name) => lacking(DEBIAN[name]()));
  return own.length === 0 || process.platform !== 'linux'
    ? []
    : [...new Set([...missingHeadlessPackages(), ...own.flat()])];
}

/** Why an application's jobs cannot be done here, if they cannot. Ask once its Debian packages have been seen to. */
export function whySkipped(name) {
  if (name in SOURCES) {
    const { tool } = SOURCES[name];
    return spawnSync(tool, ['--version']).error && `${tool} is not installed`;
  }
  if (process.platform !== 'linux') return 'it needs Linux';
  const missing = missingPackages([name]);
  return missing.length > 0 ? `it needs ${missing.join(', ')}` : undefined;
}

/** Installs the web applications that are not there yet. One whose installation was cut short is installed afresh. */
export async function install(names) {
  await mkdir(CACHE, { recursive: true });
  for (const name of names.filter((each) => each in SOURCES)) {
    const folder = folderOf(name);
    const finished = path.join(folder, '.installed');
    if (existsSync(finished)) continue;
    console.error(`Installing ${name} in ${folder}…`);
    await rm(folder, { recursive: true, force: true });
    await SOURCES[name].installIn(folder);
    await writeFile(finished, '');
  }
}
