import { oneLine } from '@computer-exec/utils';
import type { RecordedStep } from './protocol.ts';

/** A JSON value as one line of TypeScript. Strings are escaped, so their content cannot become code. */
export function literal(value: unknown): string {
  if (typeof value === 'string') return `'${oneLine(value.replace(/[\\']/g, '\\$&'))}'`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  const keyOf = (key: string) => (/^[a-z]\w*$/i.test(key) ? key : `[${literal(key)}]`);
  return fields.length > 0
    ? `{ ${fields.map(([key, field]) => `${keyOf(key)}: ${literal(field)}`).join(', ')} }`
    : '{}';
}

const RESULTS: Record<string, string> = { readText: 'text', readTable: 'table' };

function callOf({ target, to, action: { kind, ...rest }, windowIndex }: RecordedStep): string {
  if (kind in RESULTS || kind === 'waitFor') return `await program.${kind}(${literal(target)})`;
  if (windowIndex === undefined) return `await program.act(${literal({ kind, target, to, ...rest })})`;
  // A window's id may be another on the next run.
  return `await program.act({ kind: '${kind}', window: (await program.observe()).windows?.[${windowIndex}]?.id ?? '' })`;
}

/** `name` is the variable that takes what a reading gives. */
export function statementOf(step: RecordedStep, name = RESULTS[step.action.kind]): string {
  const call = callOf(step);
  if (name) return `const ${name} = ${call};`;
  if (step.inDoubt) return `${call}; // In doubt when it was recorded. Remove it if it had no effect.`;
  if (step.rewrittenTo === undefined) return `${call};`;
  return `${call}.catch((error) => { if (error.actual !== ${literal(step.rewrittenTo)}) throw error; });`;
}

/** A script in the language of its file's name. */
export function scriptOf(path: string, parameters: string, lines: readonly string[]): string {
  const head = path.endsWith('.ts')
    ? "import type { ScriptRun } from '@computer-exec/program-api';\n\nexport const run: ScriptRun"
    : "/** @type {import('@computer-exec/program-api').ScriptRun} */\nexport const run";
  return `${head} = async ({ ${parameters} }) => {\n${lines.map((line) => `  ${line}\n`).join('')}};\n`;
}

/** The function that repeats the steps, and returns what they read. */
export function functionOf(steps: readonly RecordedStep[], path = '.ts'): string {
  const names: string[] = [];
  const lines = steps.map((step) => {
    const stem = RESULTS[step.action.kind];
    if (!stem) return statementOf(step);
    const earlier = names.filter((name) => name.startsWith(stem)).length;
    names.push(earlier > 0 ? `${stem}${earlier + 1}` : stem);
    return statementOf(step, names.at(-1));
  });
  return scriptOf(
    path,
    'context: { program }',
    names.length > 0 ? [...lines, `return { ${names.join(', ')} };`] : lines,
  );
}
