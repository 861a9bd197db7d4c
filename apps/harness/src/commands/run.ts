import { existsSync } from 'node:fs';
import path from 'node:path';
import { Formatter } from '@computer-exec/formatter';
import { isExecutionError } from '@computer-exec/program-api';
import { ComputerScriptRunner } from '@computer-exec/tool';
import { Desktop } from '../desktop.ts';
import { type DataOptions, openData } from '../input.ts';
import { type LimitOptions, moreTimeByFlag, splitLimits } from '../limit-options.ts';
import { assertWritable, type OutputOptions, printResult, saveScreenshot } from '../output.ts';
import { recordingIn } from '../record-option.ts';
import type { TargetOptions } from '../target.ts';
import { TraceFile } from '../trace-file.ts';
import { assertRoot } from '../usage.ts';

export interface RunOptions extends TargetOptions, OutputOptions, DataOptions, LimitOptions {
  root?: string;
  trusted?: boolean;
  trace?: string;
  record?: string;
}

export async function run(script: string, options: RunOptions): Promise<void> {
  const { root: scriptRoot = '.', trusted, screenshot } = options;
  const { limits } = splitLimits(options);
  assertRoot(scriptRoot);
  // A shell completes paths from the working directory, whatever the root is.
  const scriptPath =
    !existsSync(path.resolve(scriptRoot, script)) && existsSync(script) ? path.resolve(script) : script;
  const data = await openData(options);
  await assertWritable(screenshot);
  const record = recordingIn(options.record);

  const desktop = new Desktop(options);
  const trace = options.trace === undefined ? undefined : new TraceFile(options.trace);
  const runner = new ComputerScriptRunner({
    client: desktop.session.client,
    scriptRoot,
    ...limits,
    ...record,
    moreTime: moreTimeByFlag,
  });
  try {
    if (trace) for (const source of [desktop.session, runner]) source.onTrace(trace.write);
    if (trusted) for (const problem of await runner.allowlistProblems()) console.error(problem);
    // With --yes nobody is troubled, and the trace shows a script that cannot be loaded as a failed run.
    if (!options.yes) await runner.check(scriptPath, data.input, desktop.signal, { trusted });
    await desktop.grant();
    const execution = await runner.execute(scriptPath, undefined, desktop.signal, {
      openData: async () => data,
      trusted,
      includeScreenshot: screenshot !== undefined,
      observeOnFailure: true,
      forText: true,
    });
    await printResult(new Formatter(limits).execution(execution), options);
  } catch (error) {
    if (isExecutionError(error)) await saveScreenshot(error.observation?.screenshot, screenshot);
    throw error;
  } finally {
    await Promise.all([runner.close(), desktop.close()]);
    trace?.close();
  }
}
