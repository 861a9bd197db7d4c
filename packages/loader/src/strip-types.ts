import { transformSync } from '@swc/wasm-typescript';
import type { Position, ProblemCode } from './module.ts';

export class SourceProblem extends Error {
  readonly position: Position;
  readonly code: ProblemCode;

  constructor(message: string, position: Position, code: ProblemCode = 'syntax_error') {
    super(message);
    this.code = code;
    this.position = position;
  }
}

const FIXES: [RegExp, string][] = [
  [/\benum\b/i, 'An enum is not erasable TypeScript. Use an object with `as const`, or a union of strings.'],
  [
    /parameter propert/i,
    'A parameter property is not erasable TypeScript. Declare the field and assign it in the constructor.',
  ],
  [
    /namespace|`module` keyword/i,
    'A namespace that holds values is not erasable TypeScript. Use an object or a module.',
  ],
  [
    /import equals|export assignment/i,
    '`import =` and `export =` are not erasable TypeScript. Use `import` and `export`.',
  ],
  [/angle.bracket/i, 'An angle-bracket assertion is not erasable TypeScript. Write `value as Type`.'],
];

const strip = (source: string) => transformSync(source, { mode: 'strip-only', module: true }).code;

/** Blanks out the types, so every line and column stays where it was. Throws a `SourceProblem`. */
export function stripTypes(source: string): string {
  try {
    return strip(source);
  } catch (thrown) {
    // The stripper reports a mistake as a plain object, and throws a real Error only when it has run out of stack.
    if (thrown instanceof Error) throw tooDeep();
    const { code, message = String(thrown), startLine = 1 } = Object(thrown) as Diagnostic;
    const fix = code === 'UnsupportedSyntax' ? FIXES.find(([pattern]) => pattern.test(message))?.[1] : undefined;
    throw new SourceProblem(fix ?? `${message.replace(/\.$/, '')}.`, {
      line: startLine,
      column: columnOf(Object(thrown), source),
    });
  }
}

/**
 * The stripper counts columns in terminal cells (four for a tab). To get a column in characters, this strips a copy of
 * the source in which every character is one cell wide.
 */
function columnOf({ message, startLine, startColumn = 0 }: Diagnostic, source: string): number {
  const narrow = source.replace(/^\uFEFF/, '').replace(/[^ -~\r\n]/g, (unit) => (/\s/.test(unit) ? ' ' : '_'));
  try {
    if (narrow !== source) strip(narrow);
  } catch (thrown) {
    const again: Diagnostic = Object(thrown);
    if (again.message === message && again.startLine === startLine) return (again.startColumn ?? 0) + 1;
  }
  return startColumn + 1;
}

export function tooDeep(): SourceProblem {
  return new SourceProblem(
    'The source is nested too deeply to parse. Flatten it.',
    { line: 1, column: 1 },
    'stack_limit',
  );
}

interface Diagnostic {
  code?: string;
  message?: string;
  startLine?: number;
  startColumn?: number;
}
