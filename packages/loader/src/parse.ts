import { type Expression, type Identifier, type Literal, type Node, type Pattern, type Program, parse } from 'acorn';
import { simple } from 'acorn-walk';
import type { ParsedModule, ParseResult, Position, SourceLanguage } from './module.ts';
import { findSites } from './sites.ts';
import { SourceProblem, stripTypes, tooDeep } from './strip-types.ts';

export { wrapSites } from './sites.ts';

/** 2025 is what the sandbox's engine runs. */
export type Edition = 2025 | 'latest';

const positionOf = ({ loc }: Node): Position => ({ line: loc?.start.line ?? 1, column: (loc?.start.column ?? 0) + 1 });

const nameOf = (node: Identifier | Literal) => (node.type === 'Identifier' ? node.name : String(node.value));

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => namesIn(part.type === 'Property' ? part.value : part));
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'RestElement':
      return namesIn(pattern.argument);
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    default:
      return [];
  }
}

function literalText(node: Expression): string | undefined {
  if (node.type === 'Literal' && typeof node.value === 'string') return node.value;
  if (node.type === 'TemplateLiteral' && node.expressions.length === 0)
    return node.quasis[0]?.value.cooked ?? undefined;
  return undefined;
}

function discardedCall(node: Expression): Expression | undefined {
  if (node.type === 'UnaryExpression' && node.operator === 'void') return discardedCall(node.argument);
  if (node.type === 'LogicalExpression') return discardedCall(node.right);
  if (node.type === 'ChainExpression') return discardedCall(node.expression);
  return node.type === 'CallExpression' || node.type === 'ImportExpression' ? node : undefined;
}

function isTypeScript(source: string): boolean {
  try {
    return stripTypes(source) !== source;
  } catch {
    return false;
  }
}

function syntaxTree(code: string, language: SourceLanguage, edition: Edition, openEnds: number[]): Program {
  try {
    const onInsertedSemicolon = (offset: number) => openEnds.push(offset);
    return parse(code, { ecmaVersion: edition, sourceType: 'module', locations: true, onInsertedSemicolon });
  } catch (error) {
    const { message, loc } = error as Error & { loc?: Position };
    if (!loc || message.startsWith('Not enough stack space')) throw tooDeep();
    const fix = language === 'js' && isTypeScript(code) ? ' The file holds TypeScript: rename it to .ts.' : '';
    throw new SourceProblem(`${message.replace(/ \(\d+:\d+\)$/, '')}.${fix}`, {
      line: loc.line,
      column: loc.column + 1,
    });
  }
}

function analyse(source: string, language: SourceLanguage, edition: Edition): ParsedModule {
  const stripped = language === 'ts' ? stripTypes(source) : source;
  const module: ParsedModule = { code: '', imports: [], exports: [], discardedCalls: [] };
  const addImport = (at: Expression, names: string[] = [], exportsAll = false) =>
    module.imports.push({ specifier: literalText(at), names, exportsAll, ...positionOf(at) });
  const addExports = (at: Node, names: string[]) => {
    for (const name of names) module.exports.push({ name, ...positionOf(at) });
  };

  // `import { type A } from 'a'` is left by the stripper as `import {} from 'a'`, which would still load the module.
  let copied = 0;
  const eraseIfOnlyTypes = ({ start, end, specifiers }: Node & { specifiers: unknown[] }): boolean => {
    const statement = stripped.slice(start, end);
    if (specifiers.length > 0 || statement === source.slice(start, end)) return false;
    module.code += `${stripped.slice(copied, start)};${statement.slice(1).replace(/./g, ' ')}`;
    copied = end;
    return true;
  };

  const openEnds: number[] = [];
  const tree = syntaxTree(stripped, language, edition, openEnds);
  module.sites = findSites(tree, openEnds);
  simple(tree, {
    ImportDeclaration(node) {
      if (eraseIfOnlyTypes(node)) return;
      const names = node.specifiers.flatMap((part) => {
        if (part.type === 'ImportNamespaceSpecifier') return [];
        return part.type === 'ImportSpecifier' ? nameOf(part.imported) : 'default';
      });
      addImport(node.source, names);
    },
    ExpressionStatement({ expression }) {
      const { end, loc } = discardedCall(expression) ?? {};
      if (end && loc) module.discardedCalls.push({ offset: end, line: loc.end.line, column: loc.end.column + 1 });
    },
    ImportExpression: (node) => addImport(node.source),
    ExportDefaultDeclaration: (node) => addExports(node, ['default']),
    ExportAllDeclaration(node) {
      addImport(node.source, [], !node.exported);
      if (node.exported) addExports(node, [nameOf(node.exported)]);
    },
    ExportNamedDeclaration(node) {
      const { declaration, specifiers, source: from } = node;
      if (from && eraseIfOnlyTypes(node)) return;
      if (from)
        addImport(
          from,
          specifiers.map((part) => nameOf(part.local)),
        );
      addExports(
        node,
        specifiers.map((part) => nameOf(part.exported)),
      );
      const declared = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [declaration];
      addExports(
        node,
        declared.flatMap((part) => namesIn(part?.id ?? null)),
      );
    },
  });
  module.code += stripped.slice(copied);
  return module;
}

/**
 * Strips the types and lists the imports and exports. Deeply nested source can break the stripper for every later
 * call, so run this in a process that you can throw away.
 */
export function parseModule(source: string, language: SourceLanguage, edition: Edition = 2025): ParseResult {
  try {
    return { module: analyse(source, language, edition) };
  } catch (error) {
    const problem = error instanceof RangeError ? tooDeep() : error;
    if (!(problem instanceof SourceProblem)) throw error;
    return { problem: { code: problem.code, message: problem.message, ...problem.position } };
  }
}
