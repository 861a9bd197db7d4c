// The published packages, and the root package that carries them all for an install from git.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const SCOPE = '@computer-exec/';

export const readManifest = (folder) => JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));

export const PACKAGES = ['packages', 'apps']
  .flatMap((group) => readdirSync(path.join(ROOT, group)).map((name) => path.join(ROOT, group, name)))
  .filter((folder) => existsSync(path.join(folder, 'package.json')))
  .map((folder) => ({ folder, manifest: readManifest(folder) }))
  .filter(({ manifest }) => !manifest.private);

/** What can be imported, such as `hosts/mcp`. An export with no types is a file to run or read instead. */
export const ENTRY_POINTS = PACKAGES.flatMap(({ folder, manifest }) =>
  Object.entries(manifest.exports)
    .filter(([, target]) => target.types)
    .map(([subpath, { types }]) => ({
      name: path.posix.join(manifest.name.slice(SCOPE.length), subpath),
      folder,
      types: path.join(folder, types),
    })),
);

/** The arguments with which pnpm packs every published package. It adds the root's LICENSE to each. */
export const packArguments = (destination) => [
  ...PACKAGES.map(({ manifest }) => `--filter=${manifest.name}`),
  'pack',
  `--pack-destination=${destination}`,
];

export const tarballName = ({ name, version }) => `${name.slice(1).replace('/', '-')}-${version}.tgz`;
