import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const { resolve } = createRequire(import.meta.url);
const domains = ['browser', 'js'].flatMap(
  (part) => JSON.parse(readFileSync(resolve(`devtools-protocol/json/${part}_protocol.json`), 'utf8')).domains,
);
const capital = (name) => name[0].toUpperCase() + name.slice(1);

/** Commands and events as `Page.enable`, and fields by their declared type, as `Page.EnableRequest.field`. */
const deprecated = new Set(
  domains.flatMap(({ domain, commands = [], events = [], types = [], deprecated: whole }) => {
    const fields = (type, list = []) => list.filter((one) => one.deprecated).map(({ name }) => `${type}.${name}`);
    return [
      ...[...commands, ...events].filter((one) => whole || one.deprecated).map(({ name }) => name),
      ...commands.flatMap(({ name, parameters }) => fields(`${capital(name)}Request`, parameters)),
      ...commands.flatMap(({ name, returns }) => fields(`${capital(name)}Response`, returns)),
      ...events.flatMap(({ name, parameters }) => fields(`${capital(name)}Event`, parameters)),
      ...types.flatMap(({ id, properties }) => fields(id, properties)),
    ].map((name) => `${domain}.${name}`);
  }),
);
const lastWords = new Set([...deprecated].map((name) => name.split('.').at(-1)));

function deprecatedUses(files: string[]): string[] {
  const options = { module: ts.ModuleKind.NodeNext, strict: true, types: [], lib: ['lib.es2023.d.ts'] };
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const found = new Set<string>();

  /** The type that has the field which this name reads or writes. */
  function ownerOf(name: ts.Identifier) {
    const { parent } = name;
    if (ts.isPropertyAccessExpression(parent) && parent.name === name)
      return checker.getTypeAtLocation(parent.expression);
    if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name)
      return checker.getTypeAtLocation(parent.parent);
    return ts.isObjectLiteralExpression(parent.parent) ? checker.getContextualType(parent.parent) : undefined;
  }
  function namesOf(node: ts.Node): string[] {
    if (ts.isStringLiteralLike(node)) return [node.text];
    if (!ts.isIdentifier(node) || !lastWords.has(node.text)) return [];
    const declarations = ownerOf(node)?.getNonNullableType().getProperty(node.text)?.declarations ?? [];
    return declarations.map(({ parent }) => `${parent.parent?.parent?.name?.text}.${parent.name?.text}.${node.text}`);
  }
  function visit(node: ts.Node): void {
    for (const name of namesOf(node))
      if (deprecated.has(name)) found.add(`${basename(node.getSourceFile().fileName)}: ${name}`);
    ts.forEachChild(node, visit);
  }
  for (const file of files) visit(program.getSourceFile(file));
  return [...found].sort();
}

test('the source uses no deprecated part of the protocol', () => {
  const packages = fileURLToPath(new URL('../..', import.meta.url));
  const sources = ts.sys
    .readDirectory(packages, ['.ts'], ['**/*.test.ts'], ['*/src/**/*'])
    .filter((file) => /\/(browser|confirmers)\/src\/|\/driver-chromium\/src\/(?!page\/|watcher\/)/.test(file));
  expect(deprecatedUses([...sources, fileURLToPath(new URL('pages/deprecated.ts', import.meta.url))])).toEqual([
    // These show that each kind of use is found.
    'deprecated.ts: Network.Request.postData',
    'deprecated.ts: Page.GetLayoutMetricsResponse.visualViewport',
    'deprecated.ts: Page.clearGeolocationOverride',
    'deprecated.ts: Runtime.AddBindingRequest.executionContextId',
  ]);
});
