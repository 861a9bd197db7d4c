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
} from '../index.ts';

test('a function gets four things, and must check its input', () => {
  expectTypeOf<ComputerScriptRun>().parameter(0).toEqualTypeOf<ComputerScriptRunOptions>();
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

test('a mock that was written in place for the released actions compiles, and a script can use the later ones', () => {
  const run: ComputerScriptRun = async ({ context: { program } }) => {
    await program.act({ kind: 'set_value', target: { label: 'Password' }, secret: 'PASSWORD' });
    await program.act({ kind: 'press', target: { label: 'Name' }, count: 3, modifiers: ['Mod'] });
    await program.act({ kind: 'navigate', to: 'back' });
  };
  type Program = Parameters<typeof run>[0]['context']['program'];
  const seen: unknown[] = [];
  const mock: Pick<Program, 'act'> = {
    async act(action) {
      seen.push('target' in action ? action.target.label : action.elementRef.length);
      if (action.kind === 'set_value') seen.push(action.value.length);
      return { applied: true };
    },
  };
  expectTypeOf(mock.act).toBeFunction();
});
