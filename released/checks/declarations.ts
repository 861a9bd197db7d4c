// Loads released and present declarations into one TypeScript program.
import path from 'node:path';
import ts from 'typescript';
import { RELEASED } from './fixtures.ts';

const OPTIONS = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  lib: ['lib.es2023.d.ts'],
  types: ['node'],
  strict: true,
};

/** Compiles files that are not on disk, as if they were in the folder of the fixtures. */
export function compile(sources: Record<string, string>) {
  const files = new Map(Object.entries(sources).map(([name, text]) => [path.join(RELEASED, name), text]));
  const host = ts.createCompilerHost(OPTIONS);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  host.fileExists = (file) => files.has(path.normalize(file)) || ts.sys.fileExists(file);
  host.readFile = (file) => files.get(path.normalize(file)) ?? ts.sys.readFile(file);
  const program = ts.createProgram([...files.keys()], OPTIONS, host);
  const fileNamed = (name: string) => program.getSourceFile(path.join(RELEASED, name)) as ts.SourceFile;
  const errors = Object.keys(sources)
    .map(fileNamed)
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
    .map((error) => ts.formatDiagnostic(error, host));
  return { checker: program.getTypeChecker(), fileNamed, errors };
}

const stemOf = (entryPoint: string) => entryPoint.replaceAll('/', '.');

/** A report as a declaration file, which imports from the other reports. */
export const declarationsIn = (report: string) =>
  `${report.split(/^```(?:ts)?$/m)[1]}\nexport {};`
    .replace(/^(?=class |const )/gm, 'declare ')
    .replace(/'@computer-exec\/(.+)'/g, (_, entryPoint) => `'./${stemOf(entryPoint)}.released.js'`);

export const isReleased = (symbol?: ts.Symbol) =>
  Boolean(symbol?.declarations?.some((node) => node.getSourceFile().fileName.endsWith('.released.d.ts')));

export interface Export {
  entryPoint: string;
  name: string;
  released: ts.Symbol;
  present?: ts.Symbol;
  isValue: boolean;
}

/** The reports show a class as a value even where only its type is exported. */
const EXPORTED_AS_TYPE = ['GrantSession'];

/** Pairs each released export with the present one of its name, given the text of both declaration files. */
export function pairExports(modules: { entryPoint: string; released: string; present: string }[]) {
  const sides = ['released', 'present'] as const;
  const nameOf = (entryPoint: string, side: string) => `${stemOf(entryPoint)}.${side}.d.ts`;
  const { checker, fileNamed, errors } = compile(
    Object.fromEntries(modules.flatMap((each) => sides.map((side) => [nameOf(each.entryPoint, side), each[side]]))),
  );
  const resolve = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  function exportsOf(file: string) {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(fileNamed(file)) as ts.Symbol);
    return new Map(symbols.map((symbol) => [symbol.name, resolve(symbol)]));
  }
  const exports = modules.flatMap(({ entryPoint }): Export[] => {
    const present = exportsOf(nameOf(entryPoint, 'present'));
    return [...exportsOf(nameOf(entryPoint, 'released'))].map(([name, released]) => {
      const isValue = Boolean(released.flags & ts.SymbolFlags.Value) && !EXPORTED_AS_TYPE.includes(name);
      return { entryPoint, name, released, present: present.get(name), isValue };
    });
  });
  return { checker, exports, errors };
}
