import { parseModule } from '@computer-exec/loader/parse';
import { Engine, type EngineOptions } from './engine.ts';
import { optimiseEagerly } from './tiering.ts';

const OPERATIONS = 20;

const SOURCE = `
import type { ComputerScriptRun } from '@computer-exec/program-api';
interface Input { label?: string }
export const run: ComputerScriptRun = async ({ context: { program }, input, logger }) => {
  const { label = '' } = input as Input;
  for (let index: number = 0; index < ${OPERATIONS}; index++) {
    const { elements } = await program.observe();
    if (elements.filter((element) => element.label === label).length !== 1) throw new Error(\`No \${label}.\`);
  }
  logger.info('done');
  return { label };
};`;

/** Makes a throwaway run in an instance of its own, so that the real one finds the parser and the engine compiled. */
export async function warmUp(options: EngineOptions): Promise<void> {
  optimiseEagerly();
  const parsed = parseModule(SOURCE, 'ts');
  if ('problem' in parsed) throw new Error(parsed.problem.message);
  const engine = await Engine.create({
    ...options,
    maxHeapBytes: 11 * 1024 * 1024,
    maxStackBytes: 512 * 1024,
    write() {},
  });
  const script = { entry: 'a.ts', modules: [{ ...parsed.module, id: 'a.ts', resolved: {} }] };
  engine.start({ type: 'start', script, input: '{"label":"a"}', maxOutputBytes: 100, maxOutstandingOperations: 1 });
  engine.runTurn();
  for (let id = 1; id <= OPERATIONS; id++) {
    engine.receive(JSON.stringify({ type: 'resolve', id, value: { elements: [{ label: 'a', enabled: true }] } }));
    engine.runTurn();
  }
}
