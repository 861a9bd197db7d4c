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

export function statementOf({ target, to, action: { kind, ...rest }, rewrittenTo, inDoubt }: RecordedStep): string {
  const call = `await program.act(${literal({ kind, target, to, ...rest })})`;
  if (inDoubt) return `${call}; // In doubt when it was recorded. Remove it if it had no effect.`;
  if (rewrittenTo === undefined) return `${call};`;
  return `${call}.catch((error) => { if (error.actual !== ${literal(rewrittenTo)}) throw error; });`;
}

export function functionOf(steps: readonly RecordedStep[]): string {
  return [
    "import type { ComputerScriptRun } from '@computer-exec/program-api';",
    '',
    'export const run: ComputerScriptRun = async ({ context: { program } }) => {',
    ...steps.map((step) => `  ${statementOf(step)}`),
    '};',
    '',
  ].join('\n');
}
