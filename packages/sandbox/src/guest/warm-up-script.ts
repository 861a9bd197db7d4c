// The script that a spare child runs to warm up. V8 compiles the parser and the engine a function at a time, on first
// use, so this exercises the syntax that scripts commonly have.
import type { ComputerScriptProgram, ComputerScriptRun, ComputerUseElement } from '@computer-exec/program-api';

interface Input {
  readonly label: string;
  rounds?: number;
}

type Outcome = { kind: 'pressed' | 'missing'; at: [number, number] } | undefined;

const KINDS = ['pressed', 'missing'] as const;

function only<T extends object>(items: readonly T[], test: (item: T) => boolean): T | undefined {
  const found: T[] = items.filter(test);
  return found.length === 1 ? found[0] : undefined;
}

async function press(program: ComputerScriptProgram, label: string): Promise<Outcome> {
  const { snapshotId, elements } = await program.observe();
  const element = only(elements, (item: ComputerUseElement) => item.label === label && item.actions.includes('press'));
  if (!element?.enabled) throw new Error(`There is no ${label}.`);
  await program.act({ kind: 'press', snapshotId, elementRef: element.ref });
  return { kind: KINDS[0], at: [element.bounds?.x ?? -1, elements.indexOf(element) * 2 + 1] };
}

export const run: ComputerScriptRun = async ({ context: { program }, input, logger }) => {
  if (typeof input !== 'object' || input === null || !('label' in input)) return null;
  const { label, rounds = 1 } = input as Input;
  const outcomes = new Map<number, Outcome>();
  const counts: Record<string, number> = {};
  for (let round = 0; round < rounds; round++) {
    try {
      outcomes.set(round, await press(program, label.trim()));
    } catch (error: unknown) {
      logger.warn((error as Error).message);
    }
  }
  for (const [, outcome] of outcomes) {
    if (outcome && /^p\w+/i.test(outcome.kind)) counts[outcome.kind] = (counts[outcome.kind] ?? 0) + 1;
    else break;
  }
  while (outcomes.size > rounds) outcomes.clear();
  await Promise.all([program.waitFor({ label }), program.act({ kind: 'focus', target: { label } })]);
  const names = Object.keys(counts).map((name) => name.toLowerCase());
  logger.info(names.join(', '), counts);
  return { ...counts, total: [...outcomes.keys()].reduce((sum, round) => sum + round, 0), done: true };
};
