import type { AnyNode, Program } from 'acorn';
import { ancestor } from 'acorn-walk';
import type { Site } from './module.ts';

const isPattern = ({ type }: AnyNode) => type === 'ObjectPattern' || type === 'ArrayPattern';

const nameOf = (node: AnyNode): string =>
  node.type === 'MemberExpression' ? nameOf(node.property) : node.type === 'Identifier' ? node.name : '';

const makesError = (node: AnyNode) => node.type === 'NewExpression' && nameOf(node.callee).endsWith('Error');

/**
 * Finds the places where a failure would otherwise have no line, or another one. Inner sites come first. `openEnds` are
 * the offsets at which a statement ends without a semicolon.
 */
export function findSites(program: Program, openEnds: readonly number[]): Site[] {
  const sites: (Site & { assigns?: string })[] = [];
  const constants = new Set<string>();
  const add = (kind: Site['kind'], { start, end }: AnyNode, assigns?: string) =>
    sites.push({ kind, start, end, assigns });
  const addThrown = (value?: AnyNode) => {
    if (value && value.type !== 'SpreadElement' && !makesError(value)) add('thrown', value);
  };
  const addLoop = (_node: AnyNode, _state: unknown, path: AnyNode[]) => {
    // A label must stay directly before its loop.
    const outermost = path[path.slice(0, -1).findLastIndex(({ type }) => type !== 'LabeledStatement') + 1];
    if (outermost) add('loop', outermost);
  };

  ancestor(program, {
    ThrowStatement: ({ argument }) => addThrown(argument),
    CallExpression: (node) => nameOf(node.callee) === 'reject' && addThrown(node.arguments[0]),
    ForInStatement: addLoop,
    ForOfStatement: addLoop,
    VariableDeclarator: (node) => node.init && isPattern(node.id) && add('declarator', node),
    TryStatement: ({ block, handler }) => handler?.param && isPattern(handler.param) && add('try', block),
    SpreadElement: ({ argument }) => /^(Literal|ObjectExpression)$/.test(argument.type) && add('value', argument),
    YieldExpression: ({ delegate, argument }) => delegate && argument && add('value', argument),
    AssignmentExpression(node) {
      const { left, right } = node;
      const name = left.type === 'Identifier' ? left.name : undefined;
      // A function takes its name from a variable that it is assigned to directly.
      const isNamed = name !== undefined && /Function|Class/.test(right.type);
      if (right.loc?.start.line !== right.loc?.end.line && !isNamed) add('value', right, name);
      if (left.type !== 'MemberExpression') add('value', node, name);
    },
    UpdateExpression(node, _state, path) {
      const isOperand = /^(Binary|Logical|Unary|Await|Conditional)Expression$/.test(path.at(-2)?.type ?? '');
      if (!isOperand && node.argument.type === 'Identifier') add('value', node, node.argument.name);
    },
    ImportDeclaration(node) {
      for (const { local } of node.specifiers) constants.add(local.name);
    },
    Pattern(node, _state, path) {
      const owner = path.findLast(({ type }) => !/Pattern$|^(Identifier|RestElement|VariableDeclarator)$/.test(type));
      if (node.type === 'Identifier' && owner?.type === 'VariableDeclaration' && owner.kind === 'const')
        constants.add(node.name);
    },
  });
  // An assignment to a name needs help only if the name is a constant.
  const needed = sites.flatMap(({ assigns, ...site }) => (assigns === undefined || constants.has(assigns) ? site : []));
  // A line that cannot continue `n++` or `() => {}` could continue what is put after it.
  const ends = new Set(needed.map(({ end }) => end));
  return [...needed, ...openEnds.flatMap((end): Site[] => (ends.has(end) ? [{ kind: 'end', start: end, end }] : []))];
}

/** What to put before and after each kind of site. */
export type Wrappers = Partial<Record<Site['kind'], [before: string, after: string]>>;

/** Inserts text around the sites, and any other text at its offset. Lines stay where they were. */
export function wrapSites(
  code: string,
  sites: readonly Site[],
  wrappers: Wrappers,
  others: { offset: number; text: string }[] = [],
): string {
  const closers = sites.map(({ kind, end }) => ({
    offset: kind === 'try' ? end - 1 : end,
    text: wrappers[kind]?.[1] ?? '',
  }));
  const openers = sites.map(({ kind, start }) => ({ offset: start, text: wrappers[kind]?.[0] ?? '' })).reverse();
  const insertions = [...others, ...closers, ...openers].sort((a, b) => a.offset - b.offset);
  const pieces = insertions.map(({ offset, text }, index) => code.slice(insertions[index - 1]?.offset, offset) + text);
  return pieces.join('') + code.slice(insertions.at(-1)?.offset);
}
