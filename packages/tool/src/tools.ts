import { type FormatOptions, Formatter, type ToolResult, type View } from '@computer-exec/formatter';
import {
  ComputerUseError,
  type ComputerUseErrorCode,
  type ComputerUseObservationOptions,
  failureOf,
  isComputerUseError,
  resolveLimits,
  type ScriptAction,
  validate,
} from '@computer-exec/program-api';
import { messageOf, quote } from '@computer-exec/utils';
import type { z } from 'zod';
import { DATA_PATHS } from './data/data-paths.ts';
import * as descriptions from './descriptions.ts';
import { moreTimeUpTo } from './more-time.ts';
import { ComputerScriptRunner, type ComputerScriptRunnerOptions } from './runner.ts';
import {
  actionArguments,
  execArguments,
  jsonSchemaOf,
  stateArguments,
  stopArguments,
  withoutNulls,
} from './schemas.ts';

const DEFAULT_MAX_TIMEOUT_MS = 120_000;

const REPORTING = { observeOnFailure: true, forText: true };

export interface ComputerTool {
  name: 'computer_exec' | 'computer_state' | 'computer_action' | 'computer_stop';
  description: string;
  /** JSON Schema, with an object at its root. */
  inputSchema: { type: 'object'; properties: Record<string, object>; required?: string[] };
  /** A failure resolves too, with `isError`. */
  execute(args?: unknown, signal?: AbortSignal): Promise<ToolResult>;
}

export interface ComputerToolsOptions extends ComputerScriptRunnerOptions, FormatOptions {
  /** The longest `timeoutMs` that a call may ask for. Default 120 s. */
  maxTimeoutMs?: number;
}

export interface ComputerTools {
  tools: ComputerTool[];
  /** The runner beneath the tools. */
  runner: ComputerScriptRunner;
  close(): Promise<void>;
}

export interface ToolsWithMemory extends ComputerTools {
  /** Call this when the model has lost earlier results, as in a new conversation. What was told once is told again. */
  forget(): void;
}

/** The tools for an agent host, as plain data. `computer_stop` is among them when the client has `stop`. */
export function createComputerTools(options: ComputerToolsOptions): ToolsWithMemory {
  const { client, maxTimeoutMs = Math.max(DEFAULT_MAX_TIMEOUT_MS, options.timeoutMs ?? 0) } = options;
  const { timeoutMs: cap } = resolveLimits({ timeoutMs: maxTimeoutMs });
  const formatter = new Formatter(options, { tellOnce: true });
  const runner = new ComputerScriptRunner({
    moreTime: moreTimeUpTo(cap),
    ...options,
    timeoutMs: Math.min(resolveLimits(options).timeoutMs, cap),
  });

  function define<Args>(
    name: ComputerTool['name'],
    description: string,
    schema: z.ZodType<Args>,
    run: (args: Args, signal?: AbortSignal) => Promise<ToolResult>,
  ): ComputerTool {
    const inputSchema = jsonSchemaOf(schema) as ComputerTool['inputSchema'];
    // They are still parsed, so that the runner can say what is missing.
    if (options.filesDir === undefined) for (const field of DATA_PATHS) delete inputSchema.properties[field];
    const invalid: ComputerUseErrorCode = name === 'computer_action' ? 'invalid_action' : 'invalid_input';
    return {
      name,
      description,
      inputSchema,
      async execute(args, signal) {
        try {
          return await run(validate(schema, withoutNulls(args ?? {}), invalid, `arguments for ${name}`), signal);
        } catch (error) {
          return formatter.failure(failureOf(error), withoutNulls(args ?? {}) as View);
        } finally {
          // A model does not see the result of a call that was cancelled.
          if (signal?.aborted) formatter.forget();
        }
      },
    };
  }

  const tools = [
    define('computer_exec', descriptions.exec(), execArguments(cap), async ({ scriptPath, input, ...rest }, signal) => {
      formatter.dropResult();
      return formatter.execution(
        await runner.execute(scriptPath, input, signal, { ...rest, ...REPORTING }),
        rest,
        true,
      );
    }),
    define('computer_state', descriptions.STATE, stateArguments, async ({ resultOffset, ...args }, signal) => {
      if (resultOffset !== undefined) return formatter.resultFrom(resultOffset);
      const observation = await runner.observe(signal, args as ComputerUseObservationOptions, REPORTING);
      return formatter.observation(observation, args.offset ?? (args.limit === undefined ? undefined : 0), args);
    }),
    define(
      'computer_action',
      descriptions.ACTION,
      actionArguments(),
      async ({ includeScreenshot, show, query, ...action }, signal) => {
        const view = { includeScreenshot, show, query };
        return formatter.action(await runner.act(action as ScriptAction, signal, { ...view, ...REPORTING }), view);
      },
    ),
  ];
  if (client.stop) {
    // This bypasses the call queue, because it must work while a script is running.
    tools.push(
      define('computer_stop', descriptions.STOP, stopArguments, async (_args, signal) => {
        try {
          await client.stop?.(signal);
        } catch (cause) {
          if (isComputerUseError(cause)) throw cause;
          const message = `The grant may still be in force: ${quote(messageOf(cause))}. Ask the person to stop it.`;
          throw new ComputerUseError('outcome_uncertain', message, { cause });
        }
        return formatter.stopped();
      }),
    );
  }
  return { tools, runner, close: () => runner.close(), forget: () => formatter.forget() };
}
