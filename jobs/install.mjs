// Installs the applications in the user's cache. It needs only Node and npm, so it can run before or beside a build.
import { execFile, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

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

export const APPLICATIONS = Object.keys(SOURCES);

/** Other pins give another folder, so the cache is never stale. */
export const folderOf = (name) =>
  path.join(CACHE, `${name}-${createHash('sha256').update(SOURCES[name].pins).digest('hex').slice(0, 8)}`);

export const canInstall = (name) => !spawnSync(SOURCES[name].tool, ['--version']).error;

/** Installs those that are not there yet. One whose installation was cut short is installed afresh. */
export async function install(names) {
  await mkdir(CACHE, { recursive: true });
  for (const name of names) {
    const folder = folderOf(name);
    const finished = path.join(folder, '.installed');
    if (existsSync(finished)) continue;
    console.error(`Installing ${name} in ${folder}…`);
    await rm(folder, { recursive: true, force: true });
    await SOURCES[name].installIn(folder);
    await writeFile(finished, '');
  }
}
