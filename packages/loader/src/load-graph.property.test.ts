import { mkdirSync, mkdtempSync, realpathSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { expect, inject, test, vi } from 'vitest';
import { loadGraph } from './load-graph.ts';
import { parseModule } from './parse.ts';

/** Every path whose content the loader asked the system for. */
const opened = vi.hoisted(() => []);
vi.mock('node:fs/promises', async (original) => {
  const fs = await original();
  const watched = ['open', 'opendir', 'readFile', 'readdir'].map((name) => [
    name,
    (file, ...rest) => {
      opened.push(file);
      return fs[name](file, ...rest);
    },
  ]);
  return { ...fs, ...Object.fromEntries(watched) };
});

const INSIDE = ['root', 'root/lib', 'root/lib/in ner', 'root/..up', 'root/folder.ts'];
const OUTSIDE = ['root-two', 'out', 'out/root'];
const STEMS = ['a', 'b', '..c', 'é', '😀', 'a b', '%2e%2e', 'x?y#z', 'back\\slash', `"'`, 'new\nline', '__proto__'];

/** Folders, files and links. Each unit of `flaws` makes it likelier that a name, place or path is one to refuse. */
function worldWith(flaws) {
  const mostly = (sound, weight, flawed) =>
    fc.oneof(
      { arbitrary: fc.constantFrom(...sound), weight },
      { arbitrary: fc.constantFrom(...flawed), weight: flaws },
    );
  // A way to write the path of the `to`th entry, perhaps by way of the `by`th.
  const route = fc.record({
    to: fc.nat(23),
    by: fc.nat(11),
    style: mostly(['direct', 'direct', 'through a link', 'by the top', 'doubled'], 7, [
      'detour',
      'detour',
      'absolute',
      'bare',
      'absent',
      'below',
      'nul',
    ]),
  });
  const imports = fc.array(fc.record({ route, form: fc.nat(2) }), { minLength: 1, maxLength: 3 });
  const folder = mostly(INSIDE, 5, OUTSIDE);
  const entry = fc.record({
    folder,
    stem: fc.constantFrom(...STEMS),
    extension: mostly(['.ts', '.js', '.mjs'], 12, ['', '.json', '.cjs', '.TS', '.ts.txt']),
    kind: fc.constantFrom('file', 'file', 'file', 'link', 'folder link'),
    leadsTo: route,
    linkedFolder: folder,
    imports,
    padding: fc.nat(200),
  });
  const limits = {
    maxModules: fc.integer({ min: 1, max: 8 }),
    maxFileBytes: fc.integer({ min: 150, max: 600 }),
    maxSourceBytes: fc.integer({ min: 300, max: 3000 }),
  };
  return fc.record({
    entries: fc.array(entry, { minLength: 2, maxLength: 12, size: 'max' }),
    mainImports: imports,
    start: fc.option(route, { freq: 2 }),
    rootIsLinked: fc.boolean(),
    limits: fc.oneof(fc.constant({}), fc.record(limits, { requiredKeys: [] })),
  });
}

const world = fc.oneof(worldWith(0), worldWith(1), worldWith(2));

const FORMS = [(text) => `import ${text};`, (text) => `export * from ${text};`, (text) => `() => import(${text});`];

/** Puts a world on disk below `top`. Returns its files by path, its links' targets, and the entry as it is written. */
function build(top, { entries, mainImports, start }) {
  const main = { folder: 'root', stem: 'main', extension: '.ts', kind: 'file', imports: mainImports, padding: 0 };
  const all = [main, ...entries].map((item, index) => ({
    ...item,
    at: path.join(top, item.folder, `${item.stem}${index}${item.extension}`),
  }));
  const pick = (items, index) => items[index % items.length];
  const folderLinks = all.filter(({ kind }) => kind === 'folder link');
  const modules = all.filter(({ kind }) => kind !== 'folder link');
  const folderOf = ({ linkedFolder }) => path.join(top, linkedFolder);

  function write(from, { style, by }, target) {
    const direct = (to, base = from) => `./${path.relative(base, to)}`;
    const link = pick(folderLinks, by);
    const other = pick(all, by).at;
    return {
      direct: direct(target),
      'through a link': link ? `${direct(link.at)}/${path.relative(folderOf(link), target)}` : direct(target),
      'by the top': `${direct(top)}/${path.relative(top, target)}`,
      doubled: direct(target).replaceAll('/', '/.//'),
      detour: `${direct(other)}/${path.relative(other, target)}`,
      absolute: target,
      bare: path.basename(target),
      absent: `${direct(target)}.absent.ts`,
      below: `${direct(target)}/`,
      nul: `${direct(target)}\0.ts`,
    }[style];
  }

  const files = new Map();
  const links = [];
  for (const name of [...INSIDE, ...OUTSIDE]) mkdirSync(path.join(top, name), { recursive: true });
  for (const { kind, at, leadsTo, linkedFolder, imports, padding } of all) {
    const from = path.dirname(at);
    if (kind === 'file') {
      const specifiers = imports.map(({ route }) => write(from, route, pick(modules, route.to).at));
      const lines = specifiers.map((specifier, index) => FORMS[imports[index].form](JSON.stringify(specifier)));
      const source = [...lines, `export const run = ${files.size}; //${'é'.repeat(padding)}`].join('\n');
      files.set(at, { source, specifiers });
      writeFileSync(at, source);
    } else {
      const target = kind === 'link' ? pick(modules, leadsTo.to).at : folderOf({ linkedFolder });
      const written = write(from, leadsTo, target).replace('\0', '');
      links.push({ from, written });
      symlinkSync(written, at);
    }
  }
  const scriptPath = start ? write(path.join(top, 'root'), start, pick(modules, start.to).at) : 'main0.ts';
  return { files, links, scriptPath };
}

const isBelow = (root, file) => `${file}/`.startsWith(`${root}/`);

function realPathOf(file) {
  try {
    return realpathSync.native(file);
  } catch {
    return undefined;
  }
}

/** The graph as the system itself resolves it, and for each fault in it the codes that would be true. */
function oracle(root, { files, scriptPath }, limits) {
  const { maxModules = 32, maxFileBytes = 2 ** 18, maxSourceBytes = 2 ** 19 } = limits;
  const codes = new Set();
  const refuse = (...reasons) => {
    for (const reason of reasons) codes.add(reason);
  };
  const graph = new Map();
  function visit(from, written) {
    // As in ES modules, the dots of a specifier are folded before any link is followed.
    const real = realPathOf(path.resolve(from, written));
    if (real === undefined) return refuse('script_not_found', 'import_refused', 'path_escape');
    if (!isBelow(root, real)) return refuse('path_escape');
    if (!/\.(ts|js|mjs)$/.test(real)) return refuse('import_refused');
    if (!statSync(real).isFile()) return refuse('script_not_found', 'source_limit');
    const id = real.slice(root.length + 1);
    if (graph.has(id)) return id;
    const { source, specifiers } = files.get(real);
    const module = { id, code: source, resolved: {} };
    graph.set(id, module);
    for (const specifier of specifiers) {
      if (!specifier.startsWith('./')) refuse('import_refused');
      else module.resolved[specifier] = visit(path.dirname(real), specifier);
    }
    return id;
  }
  const entry = scriptPath.includes('\n') ? refuse('script_not_found') : visit(root, scriptPath);
  const sizes = [...graph.values()].map(({ code }) => Buffer.byteLength(code));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (graph.size > maxModules || Math.max(...sizes) > maxFileBytes || total > maxSourceBytes) refuse('source_limit');
  return { entry, graph, codes };
}

/** Whether a link climbs out of an outside folder. That is refused, since the answer would show that it exists. */
function climbsFromOutside(root, { from, written }) {
  const steps = written.split('/');
  return steps.some((step, index) => {
    const start = path.isAbsolute(written) ? '' : `${from}/`;
    const place = step === '..' && realPathOf(`${start}${steps.slice(0, index).join('/')}`);
    return place && !isBelow(root, place) && !isBelow(place, root);
  });
}

async function check(top, { limits, rootIsLinked, ...plan }) {
  const root = path.join(top, 'root');
  const built = build(top, plan);
  symlinkSync('root', path.join(top, 'alias'));
  const scriptRoot = rootIsLinked ? path.join(top, 'alias') : root;
  const load = () =>
    loadGraph({ scriptRoot, scriptPath: built.scriptPath, parse: parseModule, limits }).catch((error) => error);
  const { entry, graph, codes } = oracle(root, built, limits);

  opened.length = 0;
  const outcome = await load();
  expect(opened.filter((file) => !isBelow(root, realPathOf(file) ?? file))).toEqual([]);
  if (outcome instanceof Error) {
    if (built.links.some((link) => climbsFromOutside(root, link))) codes.add('path_escape');
    expect([...codes], outcome.message).toContain(outcome.code);
    expect(outcome.message).not.toContain('\n');
  } else {
    expect([...codes]).toEqual([]);
    expect(outcome.entry).toBe(entry);
    expect(new Map(outcome.modules.map(({ id, code, resolved }) => [id, { id, code, resolved }]))).toEqual(graph);
    expect([opened.length, outcome.modules.length]).toEqual([graph.size, graph.size]);
  }

  for (const file of built.files.keys()) if (!isBelow(root, file)) rmSync(file);
  expect(await load(), 'the answer once the outside files are gone').toEqual(outcome);
}

test.runIf(process.platform === 'linux')(
  'any folder loads as the system resolves it, within the limits, and nothing outside the root is read or told of',
  () =>
    fc.assert(
      fc.asyncProperty(world, async (plan) => {
        const top = realpathSync(mkdtempSync(path.join(tmpdir(), 'loader-test-')));
        await check(top, plan).finally(() => rmSync(top, { recursive: true }));
      }),
      { numRuns: 100, ...inject('fuzz') },
    ),
);
