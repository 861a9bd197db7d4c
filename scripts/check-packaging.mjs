// Uses the built packages as someone else would, in empty folders outside the checkout. Arguments choose checks by name.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { constants, setPriority, tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { ENTRY_POINTS, PACKAGES, packArguments, ROOT, readManifest, SCOPE, tarballName } from './workspace.mjs';

/** All that an install of one package may bring. None of it is browser, D-Bus or interface code. */
const CONTRACT = [`${SCOPE}program-api`, `${SCOPE}utils`, 'fastest-levenshtein', 'zod'];
const CLOSURES = {
  grants: CONTRACT,
  sandbox: [
    ...CONTRACT,
    `${SCOPE}loader`,
    `${SCOPE}processes`,
    `${SCOPE}supervisor`,
    'p-limit',
    'yocto-queue',
    '@swc/wasm-typescript',
    'acorn',
    'acorn-walk',
  ],
};

const scratch = await mkdtemp(path.join(tmpdir(), 'computer-exec-packaging-'));
const fixture = (name) => path.join(ROOT, 'scripts/packaging', name);

/** The user's environment, without what `npm run` or `pnpm run` added about this checkout. */
const environment = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache|userconfig)$)|NODE_PATH$)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(path.delimiter)
    .filter((folder) => !folder.endsWith(path.join('node_modules', '.bin')))
    .join(path.delimiter),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

async function run(cwd, command, args, env) {
  try {
    const options = { cwd, env: { ...environment, ...env }, timeout: 600_000, maxBuffer: 2 ** 26 };
    return (await promisify(execFile)(command, args, options)).stdout;
  } catch (error) {
    throw new Error(`${error.message}${error.stdout ?? ''}`);
  }
}
const node = (cwd, args, env) => run(cwd, process.execPath, args, env);
const pnpm = (...args) => run(ROOT, 'npx', ['--yes', readManifest(ROOT).packageManager, ...args]);

function shared(make) {
  let made;
  return () => (made ??= make());
}

async function project(name, manifest) {
  const folder = path.join(scratch, name);
  await mkdir(folder);
  await writeFile(path.join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module', ...manifest }));
  await cp(fixture('press.ts'), path.join(folder, 'press.ts'));
  return folder;
}

const packed = shared(async () => {
  const folder = path.join(scratch, 'packed');
  await pnpm(...packArguments(folder));
  const files = PACKAGES.map(({ manifest }) => [manifest.name, path.join(folder, tarballName(manifest))]);
  return { folder, files: Object.fromEntries(files) };
});

const installedTarballs = shared(async () => {
  const folder = await project('tarballs');
  await run(folder, 'npm', ['install', ...Object.values((await packed()).files)]);
  return folder;
});

/** A repository of the working tree, since a clone of the checkout would miss what is not yet committed. */
const repository = shared(async () => {
  const folder = path.join(scratch, 'repository');
  const identity = ['-c', 'user.name=check', '-c', 'user.email=check@example.invalid', '-c', 'commit.gpgSign=false'];
  const files = await run(ROOT, 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0').filter((name) => name && existsSync(path.join(ROOT, name))))
    await cp(path.join(ROOT, file), path.join(folder, file));
  await run(folder, 'git', ['init', '--initial-branch=main']);
  await run(folder, 'git', ['add', '--all']);
  await run(folder, 'git', [...identity, 'commit', '--no-verify', '--message=Snapshot']);
  return folder;
});

async function assertHostRuns(folder, host, { trusted = false } = {}) {
  const allowlist = { DOOMPI_COMPUTER_USE_SCRIPT_PATHS: path.join(folder, 'press.ts') };
  assert.deepEqual(JSON.parse(await node(folder, [host, ...(trusted ? ['--trusted'] : [])], allowlist)), {
    result: { hasNode: trusted },
    applied: [{ kind: 'press', role: 'button', label: 'Save' }],
  });
}

async function assertServes(folder, command) {
  const server = spawn(command, ['serve'], { cwd: folder, env: environment, stdio: 'pipe', timeout: 60_000 });
  const closed = once(server, 'close');
  try {
    const { value: address } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    assert.ok(address, '`computer-exec serve` printed no address.');
    for (const file of ['/', '/app.js', '/app.css']) {
      const response = await fetch(new URL(file, address));
      assert.ok(response.ok && (await response.text()), `\`computer-exec serve\` does not offer ${file}.`);
    }
  } finally {
    server.kill();
    await closed;
  }
}

/** `prefix` is what the libraries' names start with, and `harness` is where the command's package lies. */
async function assertInstallWorks(folder, { prefix, harness }) {
  const command = path.join(folder, 'node_modules/.bin/computer-exec');
  for (const part of ['sample', 'examples', 'dist/web']) {
    const [installed, built] = [path.join(folder, harness, part), path.join(ROOT, 'apps/harness', part)];
    assert.deepEqual(await readdir(installed), await readdir(built));
  }
  await cp(path.join(folder, harness, 'sample/order-supplies.ts'), path.join(folder, 'order-supplies.ts'));
  assert.match(await run(folder, command, ['run', 'order-supplies.ts', '--sample', '--yes']), /Laptop chargers/);
  await assertServes(folder, command);

  const host = await readFile(fixture('host.mjs'), 'utf8');
  await writeFile(path.join(folder, 'host.mjs'), host.replaceAll(SCOPE, prefix));
  await assertHostRuns(folder, 'host.mjs');
  await assertHostRuns(folder, 'host.mjs', { trusted: true });

  // These two need a peer that the host brings.
  const entries = ENTRY_POINTS.filter(({ name }) => !['hosts/ai-sdk', 'hosts/pi'].includes(name));
  await node(folder, ['--input-type=module', '-e', entries.map(({ name }) => `import '${prefix}${name}';`).join('')]);
  assert.ok(createRequire(path.join(folder, 'host.mjs')).resolve(`${prefix}sandbox/worker`));
}

const checks = {
  async git() {
    const [folder, source, store] = await Promise.all([project('git'), repository(), pnpm('store', 'path')]);
    const installing = run(folder, 'npm', ['install', `git+${pathToFileURL(source)}`], {
      // With the checkout's caches, the clone downloads and compiles nothing again.
      TURBO_CACHE_DIR: path.resolve(ROOT, process.env.TURBO_CACHE_DIR ?? '.turbo/cache'),
      npm_config_store_dir: path.dirname(store.trim()),
    });
    // This is the longest check, so whatever the others start from now on gives way to it.
    setPriority(constants.priority.PRIORITY_LOW);
    await installing;
    const harness = `node_modules/computer-exec/dist/node_modules/${SCOPE}harness`;
    await assertInstallWorks(folder, { prefix: 'computer-exec/', harness });
  },

  async tarballs() {
    await assertInstallWorks(await installedTarballs(), { prefix: SCOPE, harness: `node_modules/${SCOPE}harness` });
  },

  async bundle() {
    const installed = await installedTarballs();
    const host = await readFile(fixture('bundled-host.mjs'), 'utf8');
    async function bundle(folder, contents, options) {
      const outfile = path.join(folder, 'bundle.mjs');
      const stdin = { contents, resolveDir: installed };
      await build({ stdin, outfile, bundle: true, format: 'esm', platform: 'node', logLevel: 'silent', ...options });
      const worker = createRequire(path.join(installed, 'package.json')).resolve(`${SCOPE}sandbox/worker`);
      await cp(worker, path.join(folder, 'worker.cjs'));
      return outfile;
    }

    const alone = await project('bundle');
    await assertHostRuns(alone, await bundle(alone, host));

    const drivers = ['chromium', 'atspi'].map((name) => `export * as ${name} from '${SCOPE}driver-${name}';`).join('');
    const banner = { js: "const require = (await import('node:module')).createRequire(import.meta.url);" };
    await assertHostRuns(alone, await bundle(alone, drivers + host, { banner }));

    const external = [`${SCOPE}trusted-node`];
    await assertHostRuns(installed, await bundle(installed, host, { external }), { trusted: true });
  },

  async closure() {
    const { files } = await packed();
    for (const [short, allowed] of Object.entries(CLOSURES)) {
      const name = SCOPE + short;
      const overrides = Object.fromEntries(Object.entries(files).map(([other, file]) => [other, `file:${file}`]));
      const folder = await project(short, { dependencies: { [name]: overrides[name] }, overrides });
      await run(folder, 'npm', ['install']);
      const { packages } = JSON.parse(await readFile(path.join(folder, 'package-lock.json'), 'utf8'));
      const installed = Object.keys(packages).map((location) => location.split('node_modules/').at(-1));
      const extra = installed.filter((other) => other && other !== name && !allowed.includes(other));
      assert.ok(extra.length === 0, `Installing ${name} also brings ${extra.join(', ')}.`);
      await node(folder, ['--input-type=module', '-e', `import '${name}';`]);
    }
  },

  async lint() {
    await node(ROOT, [fixture('lint-tarballs.mjs'), (await packed()).folder]);
  },

  async api() {
    await node(ROOT, ['scripts/api.mjs', '--check']);
  },

  async changesets() {
    const folder = path.join(scratch, 'release');
    await run(scratch, 'git', ['clone', await repository(), folder]);
    await symlink(path.join(ROOT, 'node_modules'), path.join(folder, 'node_modules'));
    const [{ manifest: first }] = PACKAGES;
    await writeFile(path.join(folder, '.changeset/trial.md'), `---\n'${first.name}': patch\n---\n\nA trial.\n`);
    await node(folder, ['node_modules/@changesets/cli/bin.js', 'version']);
    const versions = PACKAGES.map((each) => readManifest(path.join(folder, path.relative(ROOT, each.folder))).version);
    assert.equal(new Set(versions).size, 1, 'A release leaves the packages with different versions.');
    assert.notEqual(versions[0], first.version);
  },
};

async function attempt(name) {
  const started = performance.now();
  try {
    assert.ok(Object.hasOwn(checks, name), `The checks are: ${Object.keys(checks).join(', ')}.`);
    await checks[name]();
    console.log(`ok      ${name} (${((performance.now() - started) / 1000).toFixed(1)} s)`);
  } catch (error) {
    console.error(`FAILED  ${name}\n${error.message}`);
    process.exitCode = 1;
  }
}

await Promise.all((process.argv.length > 2 ? process.argv.slice(2) : Object.keys(checks)).map(attempt));
await rm(scratch, { recursive: true, force: true });
