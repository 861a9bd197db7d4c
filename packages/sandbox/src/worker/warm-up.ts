import { parseModule } from '@computer-exec/loader/parse';
import type { ChildMessage } from '@computer-exec/supervisor/guest';
import { Engine, type EngineOptions } from './engine.ts';
import { markModule } from './mark-module.ts';
import { optimiseEagerly } from './tiering.ts';

const ROUNDS = 100;
/** V8 compiles regular expressions and hot functions only after repeated use. */
const PARSES = 3;

/** Varied, because V8 throws away optimised code that meets a kind of value which it has not seen. */
const observationOf = (length: number) => ({
  snapshotId: 's',
  elements: Array.from({ length }, (_, index) => ({
    ref: `e${index}`,
    role: 'button',
    label: `Row ${index}`,
    enabled: true,
    actions: ['press', 'focus'],
    ...(index % 2 === 0 && { bounds: { x: 0.5, y: index * 100, width: 10, height: 10 } }),
    ...(index % 3 === 0 && { secure: false }),
    ...(index % 5 === 4 && { context: '№'.padEnd(100) }),
  })),
});

/** Makes a throwaway run in an instance of its own, so that the real one finds the parser and the engine compiled. */
export async function warmUp(options: EngineOptions): Promise<void> {
  optimiseEagerly();
  for (let count = 1; count < PARSES; count++) parseModule(WARM_UP_SOURCE, 'ts');
  const parsed = parseModule(WARM_UP_SOURCE, 'ts');
  if ('problem' in parsed) throw new Error(parsed.problem.message);
  const unanswered: { id: number; name: string }[] = [];
  const engine = await Engine.create({
    ...options,
    maxHeapBytes: 11 * 1024 * 1024,
    maxStackBytes: 512 * 1024,
    write(line) {
      const message: ChildMessage = JSON.parse(line);
      if (message.type === 'turn') unanswered.push(...message.operations);
    },
  });
  const script = { entry: 'a.ts', modules: [{ ...markModule(parsed.module), id: 'a.ts', resolved: {} }] };
  const input = JSON.stringify({ label: 'Row 1', rounds: ROUNDS });
  engine.start({ type: 'start', script, input, maxOutputBytes: 1000, maxOutstandingOperations: 2 });
  engine.runTurn();
  for (const { id, name } of unanswered) {
    const value = name === 'act' ? { applied: true } : observationOf(id === 1 ? 1000 : 2);
    engine.receive(JSON.stringify({ type: 'resolve', id, value }));
    engine.runTurn();
  }
}
