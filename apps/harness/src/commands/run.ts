import { existsSync } from 'node:fs';
import path from 'node:path';
import { isExecutionError } from '@computer-exec/program-api';
import { ComputerScriptRunner } from '@computer-exec/tool';
import { Desktop } from '../desktop.ts';
import { readInput } from '../input.ts';
import { assertWritable, formatter, type OutputOptions, printResult, saveScreenshot } from '../output.ts';
import type { TargetOptions } from '../target.ts';
import { TraceFile } from '../trace-file.ts';
import { assertRoot } from '../usage.ts';

export interface RunOptions extends TargetOptions, OutputOptions {
  input?: string;
  inputFile?: string;
  root?: string;
  trusted?: boolean;
  timeoutMs?: number;
  trace?: string;
}

export async function run(script: string, options: RunOptions): Promise<void> {
  const { root: scriptRoot = '.', trusted, timeoutMs, screenshot } = options;
  assertRoot(scriptRoot);
  // A shell completes paths from the working directory, whatever the root is.
  const scriptPath =
    !existsSync(path.resolve(scriptRoot, script)) && existsSync(script) ? path.resolve(script) : script;
  const input = await readInput(options);
  await assertWritable(screenshot);

  const desktop = new Desktop(options);
  const trace = options.trace === undefined ? undefined : new TraceFile(options.trace);
  const runner = new ComputerScriptRunner({ client: desktop.session.client, scriptRoot, timeoutMs });
  try {
    if (trace) for (const source of [desktop.session, runner]) source.onTrace(trace.write);
    if (trusted) for (const problem of await runner.allowlistProblems()) console.error(problem);
    await desktop.grant();
    const execution = await runner.execute(scriptPath, input, desktop.signal, {
      trusted,
      includeScreenshot: screenshot !== undefined,
      observeOnFailure: true,
    });
    await printResult(formatter.execution(execution), options);
  } catch (error) {
    if (isExecutionError(error)) await saveScreenshot(error.observation?.screenshot, screenshot);
    throw error;
  } finally {
    await Promise.all([runner.close(), desktop.close()]);
    trace?.close();
  }
}
