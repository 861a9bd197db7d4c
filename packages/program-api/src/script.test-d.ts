import { expectTypeOf, test } from 'vitest';
import type {
  ComputerScriptProgram,
  ComputerScriptRun,
  ComputerScriptRunOptions,
  ComputerScriptSignal,
  ComputerUseAction,
  ComputerUseClient,
  ComputerUseObservation,
  SnapshotAction,
} from './index.ts';

async function pressByLabel(program: ComputerScriptProgram, label: string) {
  const snapshot = await program.observe();
  const matches = snapshot.elements.filter(
    (element) => element.label === label && element.enabled && !element.secure && element.actions.includes('press'),
  );
  if (matches.length !== 1) throw new Error(`Expected one pressable element named ${label}.`);
  await program.act({
    kind: 'press',
    snapshotId: snapshot.snapshotId,
    // biome-ignore lint/style/noNonNullAssertion: scripts are written this way, and must type-check
    elementRef: matches[0]!.ref,
  });
}

const run: ComputerScriptRun = async ({ context: { program }, input, logger, signal }) => {
  if (typeof input !== 'object' || input === null || !('label' in input) || typeof input.label !== 'string') {
    throw new Error('input.label must be a string.');
  }
  signal.throwIfAborted();
  await pressByLabel(program, input.label);
  logger.info('Pressed the requested element.');
  return { pressed: input.label };
};

test('a function gets four things, and must check its input', () => {
  expectTypeOf(run).parameter(0).toEqualTypeOf<ComputerScriptRunOptions>();
  expectTypeOf<keyof ComputerScriptRunOptions>().toEqualTypeOf<'context' | 'input' | 'logger' | 'signal'>();
  expectTypeOf<ComputerScriptRunOptions['input']>().toBeUnknown();
});

test('the signal is the portable part of AbortSignal', () => {
  expectTypeOf<AbortSignal>().toExtend<ComputerScriptSignal>();
  expectTypeOf<keyof ComputerScriptSignal>().toEqualTypeOf<'aborted' | 'throwIfAborted'>();
});

test('operations resolve to an observation or an acknowledgement', () => {
  expectTypeOf<ComputerScriptProgram['observe']>().returns.resolves.toEqualTypeOf<ComputerUseObservation>();
  expectTypeOf<ComputerScriptProgram['waitFor']>().returns.resolves.toEqualTypeOf<ComputerUseObservation>();
  expectTypeOf<ComputerScriptProgram['act']>().returns.resolves.toEqualTypeOf<{ applied: true }>();
});

test('an action needs its element and the fields of its kind', () => {
  expectTypeOf<{ kind: 'set_value'; target: { label: string }; value: string }>().toExtend<ComputerUseAction>();
  expectTypeOf<{ kind: 'set_value'; target: { label: string } }>().not.toExtend<ComputerUseAction>();
  expectTypeOf<{ kind: 'press'; elementRef: string }>().not.toExtend<ComputerUseAction>();
  expectTypeOf<{ kind: 'drag'; target: { label: string } }>().not.toExtend<ComputerUseAction>();
});

test('a client is never given a query to act on', () => {
  expectTypeOf<ComputerUseClient['act']>().parameter(0).toEqualTypeOf<SnapshotAction>();
});
